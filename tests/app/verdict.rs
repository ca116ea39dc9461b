//! The verdict at the end of a game, and its picture.

use harness::{Tab, assert_says};
use play::context::Effect;

const DUEL: &str = r#"coach=off&game=greed&opponents=timid&rules={"target":1000}"#;
const CARDS: &str = "coach=off&game=ten-and-a-half&opponents=steady";

#[test]
fn the_ending_and_the_review_agree() {
    for (query, seed) in [DUEL, CARDS].into_iter().flat_map(|it| (0..4).map(move |n| (it, n))) {
        let mut tab = Tab::open(&format!("{query}&seed={seed}"));
        let sentence = tab.play_to_end().page.one(".brief-sentence").text();
        let figures = tab.page.one(".brief").texts("dd");
        assert_eq!(tab.announcements().last(), Some(&sentence));
        let review = tab.press("review").settle().text();
        figures
            .iter()
            .chain([&sentence])
            .for_each(|part| assert_says(&review, part.trim_end_matches("/100")));
    }
}

#[test]
fn without_the_solver_the_ending_does_not_claim_to_be_working() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a&pace=instant"));
    while !tab.is_over() {
        tab.press(if tab.can("bank") { "bank" } else { "roll" });
    }
    let waiting = tab.page.one(".verdict-place").text();
    tab.solve_or_give_up(0);
    assert_ne!(tab.page.one(".verdict-place").text(), waiting);
    assert!(tab.page.all(".brief").is_empty() && tab.can("again"));
}

#[test]
fn an_assignment_gives_no_verdict_while_it_runs() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=a&graded=100");
    assert!(tab.play_to_end().page.all(".verdict-place").is_empty());
}

#[test]
fn the_shared_picture_comes_with_a_link_to_the_game() {
    let mut tab = Tab::open(&format!("{DUEL}&seed=a"));
    tab.play_to_end().press("share").settle().press("share-picture");
    let shared = tab.effects.iter().find_map(|effect| match effect {
        Effect::ShareLink { link, picture: Some(_) } => Some(link.as_str()),
        _ => None,
    });
    assert_says(shared.unwrap(), "replay=");
    assert_eq!(shared, tab.copied());
}
