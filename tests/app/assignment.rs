//! A visit with `graded`, without a learning platform.

use harness::{Device, Tab, assert_says};
use play::context::Effect;
use push_your_luck::{Record, Step};
use solver::{Reply, Request, Service};

pub const DICE: &str =
    r#"game=greed&opponents=timid&rules={"target":1000}&seed=class&pace=instant"#;

pub fn count(tab: &Tab) -> String {
    tab.page.texts("h1").remove(0)
}

/// The first seat's accuracy at each choice, from the review that any game can have.
fn accuracies(record: Record) -> Vec<f64> {
    let mut service = Service::default();
    service.begin(Ok(Request::Review(record)));
    loop {
        if let Step::Done(Reply::Review(review)) = service.step() {
            let own = review.choices.iter().filter(|choice| choice.seat == 0);
            return own.map(|choice| choice.accuracy).collect();
        }
    }
}

#[test]
fn the_score_is_the_mean_accuracy_of_exactly_the_choices_that_were_set() {
    let keeping = r#"preset=farkle&rules={"target":500}&opponents=master&seed=k"#;
    for table in [DICE, keeping, "game=ten-and-a-half&opponents=steady&seed=c"] {
        let mut tab = Tab::open(&format!("{table}&graded=13"));
        while !tab.play_to_end().can("See your score") {
            tab.press("Next game");
        }
        let records: Vec<Record> = tab.records().into_iter().cloned().collect();
        assert!(records.len() > 1, "{table}");
        let all: Vec<f64> = records.into_iter().flat_map(accuracies).collect();
        let mean = all[..13].iter().sum::<f64>() / 13.0;
        assert!(mean < 99.0, "a cautious player errs");
        assert!((tab.finish_assignment() - mean).abs() <= 0.05, "{table}");
    }
}

#[test]
fn graded_is_thirty_unless_it_is_a_number_within_the_limit() {
    assert_eq!(count(&Tab::open("graded")), "0/30 choices");
    assert_eq!(count(&Tab::open("graded= １２ ")), "0/12 choices");
    for bad in ["0", "501", "2.5", "many"] {
        let mut tab = Tab::open(&format!("graded={bad}"));
        assert_says(&tab.alerts().concat(), "“graded” cannot be");
        assert_eq!(count(tab.press("use-defaults")), "0/30 choices");
    }
}

#[test]
fn help_is_closed_until_the_attempt_ends() {
    let query = format!("{DICE}&coach=always&graded=12");
    let mut tab = Tab::open(&query);
    while tab.make_move() {
        assert!(tab.request.is_none() && !tab.can("hint"));
    }
    assert!(!tab.can("review") && !tab.can("share") && !tab.can("profile"));
    assert!(tab.records()[0].coach_seen.is_empty());

    let replay = play::packed::pack(tab.records()[0]);
    assert_eq!(
        Tab::open_on(&tab.device, &format!("{query}&replay={replay}")).press("continue").screen(),
        "graded-table"
    );

    let lab = Tab::open_on(&tab.device, &format!("{query}&view=lab"));
    assert_eq!(lab.screen(), "assignment");
    assert_says(&lab.alerts().concat(), "open when the attempt ends");

    tab.finish_assignment();
    assert_eq!(Tab::open_on(&tab.device, &format!("{query}&view=lab")).screen(), "lab");
    assert_eq!(tab.press("review").settle().screen(), "review");
    tab.press("back").press("try-again");
    assert!(!tab.play_to_end().can("review"));
}

#[test]
fn reloading_and_leaving_change_neither_the_games_nor_the_score() {
    let query = format!("{DICE}&graded=9");
    let undisturbed = Tab::open(&query).finish_assignment();
    let mut tab = Tab::open(&query);
    for step in 0.. {
        if !tab.make_move() {
            tab.press("again");
        }
        let before = count(&tab);
        if before == "9/9 choices" {
            break;
        } else if step % 2 == 0 {
            tab.reload();
        } else {
            tab.press("back").press("continue");
        }
        assert_eq!(count(&tab), before);
    }
    // Even before the solver has answered.
    tab.reload().press("continue");
    assert_eq!(tab.finish_assignment(), undisturbed);
}

#[test]
fn a_random_seed_comes_back_after_a_reload() {
    let mut tab = Tab::open("game=ten-and-a-half&graded=5&pace=instant");
    let dealt = tab.settle().text();
    tab.reload();
    assert_eq!(tab.settle().text(), dealt);
}

#[test]
fn a_choice_made_in_one_tab_cannot_be_made_again_in_another() {
    let mut first = Tab::open(&format!("{DICE}&graded=9"));
    first.play_until("bank");
    let mut second = Tab::open_on(&first.device, &format!("{DICE}&graded=9"));
    first.press("bank").settle();
    second.settle().press("roll").settle();
    assert_says(&second.alerts().concat(), "another tab");
    assert_eq!(second.text(), first.text());
}

#[test]
fn assignments_and_free_play_keep_apart() {
    let mut graded = Tab::open(&format!("{DICE}&graded=9"));
    graded.play_until("bank").press("bank").settle();
    let other = |query: &str| Tab::open_on(&graded.device, &format!("{DICE}&{query}"));
    assert_eq!(count(other("graded=9&lang=en&coach=off").press("continue")), "1/9 choices");
    assert_eq!(count(&other("graded=10")), "0/10 choices");
    assert_eq!(other("locked").text(), Tab::open(&format!("{DICE}&locked")).text());
}

#[test]
fn it_can_be_finished_with_storage_denied() {
    let device = Device::default();
    device.is_denied.set(true);
    let query = format!("{DICE}&graded=9");
    let mut tab = Tab::open_on(&device, &query);
    assert_says(&tab.alerts().concat(), "nothing is saved");
    assert_eq!(tab.finish_assignment(), Tab::open(&query).finish_assignment());
}

#[test]
fn a_damaged_attempt_is_set_aside() {
    let mut tab = Tab::open(&format!("{DICE}&graded=9"));
    tab.play_until("bank");
    for text in tab.device.storage.borrow_mut().values_mut() {
        *text = text.replace(r#""moves":"#, r#""moves":99"#);
    }
    tab.reload();
    assert_says(&tab.alerts().concat(), "set aside");
    assert!(tab.device.storage.borrow().values().any(|text| text.contains(r#""moves":99"#)));
}

#[test]
fn a_second_attempt_has_new_luck_and_the_next_student_starts_afresh() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=c&graded=2&pace=instant");
    let first_deal = tab.settle().text();
    tab.finish_assignment();
    tab.fill("name", "Ann").press("try-again");
    assert_ne!(tab.settle().text(), first_deal);
    tab.finish_assignment();

    assert_eq!(tab.press("next-student").settle().text(), first_deal);
    tab.finish_assignment();
    assert_says(&tab.press("copy-hand-in").alerts().concat(), "Type your name");
}

#[test]
fn rules_without_a_choice_are_pointed_out() {
    let tab = Tab::open(r#"game=greed&graded&rules={"dice":3,"one":0,"five":0}"#);
    assert_says(&tab.alerts().concat(), "no real choices");
}

#[test]
fn the_table_says_what_is_scored_until_the_first_choice() {
    let mut tab = Tab::open("game=ten-and-a-half&graded=30&seed=c");
    assert_says(&tab.settle().text(), "the accuracy of 30 choices, not on winning");
    assert!(!tab.play_until("stand").press("stand").text().contains("not on winning"));
}

#[test]
fn the_page_is_told_when_help_closes_and_opens() {
    let told = |tab: &Tab| -> Vec<bool> {
        let help = |effect: &Effect| match effect {
            Effect::HelpOpen(is_open) => Some(*is_open),
            _ => None,
        };
        tab.effects.iter().filter_map(help).collect()
    };
    let mut tab = Tab::open("game=ten-and-a-half&graded=2&seed=c");
    tab.finish_assignment();
    assert_eq!(told(&tab), [false, true]);
    tab.reload();
    assert_eq!(told(tab.press("try-again")), [true, false]);
}

/// The options in the link that the teacher's page gives now.
fn link_of(teacher: &mut Tab) -> String {
    teacher.press("copy-link").copied().unwrap().split_once('?').unwrap().1.into()
}

#[test]
fn each_assignment_that_a_teacher_sets_has_its_own_score() {
    let (lesson, student) = ("view=teach&game=ten-and-a-half&graded=2", Device::default());
    let mut teacher = Tab::open(lesson);
    let first = link_of(&mut teacher);
    Tab::open_on(&student, &first).finish_assignment();
    assert_eq!(link_of(teacher.reload()), first);
    assert_eq!(Tab::open_on(&student, &first).press("continue").screen(), "assignment");

    let in_another_tab = link_of(&mut Tab::open_on(&teacher.device, lesson));
    teacher.device.pass(7 * 86_400_000);
    for link in [in_another_tab, link_of(teacher.reload())] {
        assert_eq!(count(&Tab::open_on(&student, &link)), "0/2 choices");
    }
}

#[test]
fn two_hosted_copies_of_an_assignment_are_apart_unless_the_link_is_of_the_first_release() {
    for (id, in_the_copy) in [("&assignment=a", "graded-table"), ("", "assignment-whose")] {
        let (mut device, link) = (Device::default(), format!("game=ten-and-a-half&graded=2{id}"));
        Tab::open_on(&device, &link).finish_assignment();
        for (page, screen) in [("games/", "assignment-whose"), ("copy/index.html", in_the_copy)] {
            device.page.address = format!("https://example.org/{page}");
            assert_eq!(Tab::open_on(&device, &link).screen(), screen);
        }
    }
}
