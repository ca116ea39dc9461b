//! An assignment on a learning platform. The browser tests do the same under a real runtime.

use harness::{Device, Lms, Tab, assert_says};
use play::app::Message;

use crate::assignment::{DICE, count};

pub const STATUS: &str = "cmi.core.lesson_status";
pub const SCORE: &str = "cmi.core.score.raw";
const CREDIT: &str = "cmi.core.credit";
const MODE: &str = "cmi.core.lesson_mode";
const NAME: &str = "cmi.core.student_name";

/// On a computer that has never seen the learner, and that stores nothing.
fn launch(lms: &Lms, query: &str) -> Tab {
    lms.leave();
    let device = Device::default().on(lms);
    device.is_denied.set(true);
    Tab::open_on(&device, query)
}

/// Unlike Moodle, some platforms give credit for a finished activity too.
fn reopening_for_credit(status: &str, score: &str) -> Lms {
    Lms::with(&[(STATUS, status), (SCORE, score), (MODE, "normal"), (CREDIT, "credit")])
}

pub fn short() -> String {
    format!("{DICE}&graded=9")
}

#[test]
fn a_package_that_is_opened_and_not_played_stays_incomplete() {
    let lms = Lms::with(&[(NAME, "张, 三")]);
    assert_says(&launch(&lms, &short()).settle().text(), "张, 三");
    assert_eq!([lms.get(STATUS), lms.get(SCORE)], ["incomplete", ""]);
}

#[test]
fn every_choice_is_committed_and_the_score_with_the_last() {
    let (lms, mut made) = (Lms::with(&[]), 0);
    while lms.get(STATUS) != "completed" {
        assert_eq!(lms.get(SCORE), "");
        let mut tab = launch(&lms, &short());
        let before = count(&tab);
        assert_eq!(before, format!("{made}/9 choices"));
        while count(tab.settle()) == before {
            if !tab.make_move() {
                tab.press("again");
            }
        }
        assert_eq!(tab.alerts(), [""; 0]);
        made += 1;
    }
    assert_eq!(made, 9);
    assert_eq!(lms.get(SCORE).parse(), Ok(Tab::open(&short()).finish_assignment()));
}

#[test]
fn a_finished_game_is_committed_at_once() {
    let (lms, query) = (Lms::with(&[]), format!("{DICE}&graded=30"));
    let mut tab = launch(&lms, &query);
    tab.play_to_end();
    let mut resumed = launch(&lms, &query);
    assert_eq!(resumed.settle().text(), tab.press("again").settle().text());
}

#[test]
fn a_worse_attempt_never_lowers_the_recorded_score_and_a_better_one_raises_it() {
    let lms = reopening_for_credit("passed", "99.5");
    let mut tab = launch(&lms, &format!("{}&pass=100", short()));
    assert!(tab.finish_assignment() < 99.5);
    assert_says(&tab.text(), "has recorded 99.5");
    tab.press("try-again").make_move();
    assert_eq!([lms.get(STATUS), lms.get(SCORE)], ["passed", "99.5"]);

    let lms = reopening_for_credit("completed", "9");
    let score = launch(&lms, &short()).finish_assignment();
    assert!(score > 9.0);
    assert_eq!(lms.get(SCORE).parse(), Ok(score));
}

#[test]
fn a_score_is_only_sent_until_a_later_visit_shows_it_recorded() {
    let lms = Lms::with(&[]);
    let mut tab = launch(&lms, &short());
    let score = tab.finish_assignment();
    assert_says(&tab.text(), &format!("{score:.1} was sent"));
    assert!(!tab.text().contains("recorded") && tab.can("copy-hand-in"));

    let next = launch(&lms, &short());
    assert_says(&next.text(), &format!("has recorded {score:.1}"));
    assert!(!next.text().contains("Nothing has been sent") && !next.can("send-again"));
    assert!(next.can("copy-hand-in"));
}

#[test]
fn a_zero_before_any_attempt_is_not_a_recorded_score() {
    let mut tab = launch(&Lms::with(&[(SCORE, "0")]), &short());
    assert!(!tab.press("back").text().contains("recorded"));
}

#[test]
fn practice_does_not_pass_a_student_whom_the_platform_has_failed() {
    let lms = Lms::with(&[(STATUS, "failed"), (SCORE, "1")]);
    let mut tab = launch(&lms, &format!("{}&pass=2", short()));
    assert!(tab.finish_assignment() > 2.0);
    assert_says(&tab.text(), "below the pass mark");
    assert!(!tab.can("copy-hand-in"));
}

#[test]
fn nothing_is_written_without_credit_or_outside_the_normal_mode() {
    let finished = Lms::with(&[]);
    launch(&finished, &short()).finish_assignment();
    let others = [(CREDIT, "no-credit"), (MODE, "review"), (MODE, "browse")];
    for lms in [finished].into_iter().chain(others.map(|value| Lms::with(&[value]))) {
        let before = (lms.sets(), lms.commits());
        let mut tab = launch(&lms, &short());
        tab.finish_assignment();
        assert_says(&tab.text(), "for practice");
        assert_says(&tab.press("try-again").alerts().concat(), "is not sent");
        tab.finish_assignment();
        tab.send(Message::Reconnected);
        assert!(tab.can("copy-hand-in") || tab.text().contains("has recorded"));
        assert_eq!((lms.sets(), lms.commits()), before);
    }
}

#[test]
fn the_best_attempt_can_still_be_handed_in_on_a_later_visit() {
    let lms = Lms::with(&[(NAME, "Ann")]);
    let mut tab = launch(&lms, &short());
    let mut best = tab.finish_assignment();
    loop {
        match tab.press("try-again").finish_assignment() {
            score if score < best => break,
            score => best = score,
        }
    }
    assert_says(&launch(&lms, &short()).text(), &format!("which scored {best:.1}"));
}

#[test]
fn a_pass_mark_decides_the_status_and_the_platforms_own_comes_first() {
    let score = Tab::open(&short()).finish_assignment();
    let (under, over) = (score.floor().to_string(), (score.floor() + 1.0).to_string());
    let exactly = score.to_string();
    for (pass, mastery, status, line) in [
        (&under, "", "passed", "reaches the pass mark"),
        (&over, "", "failed", "below the pass mark"),
        (&over, &exactly, "passed", "reaches the pass mark"),
    ] {
        let lms = Lms::with(&[("cmi.student_data.mastery_score", mastery)]);
        let mut tab = launch(&lms, &format!("{}&pass={pass}", short()));
        tab.finish_assignment();
        assert_eq!(lms.get(STATUS), status);
        assert_says(&tab.text(), line);
    }
}

#[test]
fn each_choice_of_each_attempt_is_a_row_and_their_mean_is_the_score() {
    let lms = Lms::with(&[]);
    let mut tab = launch(&lms, &short());
    tab.play_until("bank").press("bank").settle();
    assert_eq!(lms.column("id"), [""; 0], "the best move would be help");
    let scores = [tab.finish_assignment(), tab.press("try-again").finish_assignment()];
    let ids = lms.column("id");
    assert_eq!(ids.len(), 18);
    assert_eq!([&ids[0], &ids[9]], ["attempt1-game1-choice1", "attempt2-game2-choice1"]);
    assert_eq!(lms.column("student_response"), ["bank"; 18]);
    let results = Vec::from_iter(lms.column("result").iter().map(|it| it.parse::<f64>().unwrap()));
    for (rows, score) in results.chunks(9).zip(scores) {
        assert!((rows.iter().sum::<f64>() / 9.0 - score).abs() <= 0.1);
    }
    for (best, result) in lms.column("correct_responses.0.pattern").iter().zip(results) {
        assert!(if best == "bank" { result == 100.0 } else { best == "roll" && result < 100.0 });
    }

    let lms = Lms::with(&[]);
    launch(&lms, &format!("{}&interactions=off", short())).finish_assignment();
    assert_eq!((lms.get(STATUS), lms.column("id").len()), ("completed".into(), 0));
}

#[test]
fn the_longest_assignment_fits_the_platforms_limits() {
    let lms = Lms::with(&[]);
    launch(&lms, "game=ten-and-a-half&graded=500&seed=c&pace=instant").finish_assignment();
    assert_eq!(lms.column("type"), ["fill-in"; 500]);
}

#[test]
fn learners_who_share_a_computer_do_not_share_an_attempt() {
    let device = Device::default().on(&Lms::with(&[]));
    Tab::open_on(&device, &short()).finish_assignment();
    let next = device.on(&Lms::with(&[]));
    assert_eq!(count(&Tab::open_on(&next, &short())), "0/9 choices");
}

#[test]
fn progress_from_another_assignment_or_damaged_is_not_taken_up() {
    let lms = Lms::with(&[("cmi.suspend_data", "undefined")]);
    launch(&lms, &short()).play_until("bank").press("bank");
    assert_eq!(count(&launch(&lms, "game=ten-and-a-half&graded=9")), "0/9 choices");
}
