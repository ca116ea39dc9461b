use harness::{Device, Lms, Tab, assert_says};
use push_your_luck::Overrides;
use solver::{Puzzle, PuzzleQuery, Reply, Request};

use super::{Expert, choose};
use crate::hand_in::{paste, refusals, scores};

const TEN: &str = "game=greed&preset=tavern&task=puzzles&graded=10&pace=instant";

fn set_of(seed: &str) -> Vec<Puzzle> {
    let (game, rules) = ("greed".into(), Overrides::preset("tavern"));
    let query = PuzzleQuery { game, rules, seed: seed.into(), count: 10, practice: None };
    let Reply::Puzzles(found) = Expert::default().ask(Request::Puzzles(query)) else { panic!() };
    found.puzzles
}

/// Gets the puzzles right up to number `right`, and the rest wrong.
fn answer(tab: &mut Tab, places: std::ops::Range<usize>, right: usize) {
    for (place, puzzle) in set_of("w").iter().enumerate().take(places.end).skip(places.start) {
        assert_eq!(tab.settle().page.one("h1").text(), format!("Puzzle {} of 10", place + 1));
        assert!(tab.page.all(".hint").is_empty());
        choose(tab, &puzzle.advice.options[usize::from(place >= right)]);
    }
    tab.settle();
}

fn score(tab: &Tab) -> String {
    tab.page.one(".assignment-score").one("b").text()
}

#[test]
fn the_score_is_the_share_right_and_the_answers_come_only_at_the_end() {
    let mut tab = Tab::open(&format!("{TEN}&seed=w"));
    answer(&mut tab, 0..4, 7);
    assert_says(&tab.reload().settle().press("back").text(), "puzzles answered: 4 of 10");
    assert!(!tab.can("See the answers"));
    answer(tab.press("continue"), 4..10, 7);
    assert_eq!(score(&tab), "70.0");
    assert_says(&tab.press("See the answers").reload().settle().text(), "7 of 10 right");
    assert_says(&tab.press("Puzzle 8: wrong").text(), "costs");
    assert_eq!(tab.press("next").page.one("h1").text(), "Puzzle 9 of 10");
}

#[test]
fn the_teacher_gets_the_same_score_from_the_link_and_from_the_file() {
    let mut tab = Tab::open(&format!("{TEN}&seed=w"));
    answer(&mut tab, 0..10, 6);
    let link = tab.fill("name", "Ann").press("copy-hand-in").copied().unwrap().to_string();
    let file = tab.press("save-hand-in").downloaded().1;
    let mut teacher = paste(&format!("{link}\n{file}"));
    assert_eq!(scores(teacher.reload().settle()), ["60.0"]);
    assert_says(&teacher.text(), "puzzles: 10");
    assert_says(&teacher.press("Answers of Ann").settle().text(), "6 of 10 right");

    let forged = file.replacen("\"moves\":[\"", "\"moves\":[\"x", 1);
    assert_says(&refusals(&paste(&forged)), "answer to puzzle 1 is not a move");
}

#[test]
fn without_a_seed_each_student_and_each_attempt_has_its_own_set() {
    let first = |tab: &mut Tab| {
        let table = tab.settle().page.one(".board-place").text();
        tab.press("bank").settle();
        table
    };
    let options = "game=greed&task=puzzles&graded=1";
    let (mut ann, mut bo) = (Tab::open(options), Tab::open(options));
    let (anns, bos) = (first(&mut ann), first(&mut bo));
    let again = first(ann.press("try-again"));
    assert!(anns != bos || anns != again);
}

#[test]
fn an_answer_given_in_one_tab_cannot_be_given_again_in_another() {
    let mut tab = Tab::open(&format!("{TEN}&seed=w"));
    let mut other = Tab::open_on(&tab.device, &format!("{TEN}&seed=w"));
    other.settle();
    answer(&mut tab, 0..1, 0);
    choose(&mut other, &set_of("w")[0].advice.options[0]);
    answer(&mut other, 1..10, 10);
    assert_eq!(score(&other), "90.0");
}

#[test]
fn a_platform_keeps_the_answers_between_launches_and_gets_the_score() {
    let lms = Lms::default();
    let launch = || {
        lms.leave();
        Tab::open_on(&Device::default().on(&lms), &format!("{TEN}&seed=w"))
    };
    answer(&mut launch(), 0..5, 8);
    answer(&mut launch(), 5..10, 8);
    assert_says(&launch().settle().text(), "has recorded 80.0");
}

#[test]
fn the_teachers_page_sets_puzzles_unless_told_otherwise_and_tries_them_first() {
    let mut tab = Tab::open("view=teach");
    let link = |tab: &mut Tab| tab.settle().press("copy-link").copied().unwrap().to_string();
    assert_says(&link(tab.fill("graded", "true")), "task=puzzles");
    assert!(!link(tab.reload()).contains("opponents"));
    assert_says(&link(tab.press("Whole games").reload()), "opponents=timid");
    assert!(!link(&mut Tab::open("view=teach&graded=30")).contains("task"));

    let rules = r#"{"dice":3,"one":0,"five":0,"target":500}"#;
    let mut tab = Tab::open(&format!("view=teach&game=greed&rules={rules}&task=puzzles&graded=5"));
    assert_says(&tab.settle().alerts().concat(), "do not give so many puzzles");
    assert!(!tab.can("copy-link"));
}
