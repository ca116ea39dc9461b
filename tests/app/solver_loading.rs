//! The solver is warmed up unasked, and may stall, fail and come back.

use harness::{Tab, assert_says};
use play::app::Message;
use solver::{News, Reply};

/// Master chooses as soon as the person stands.
const CARDS: &str = "game=ten-and-a-half&opponents=master&lang=en&seed=a&pace=instant";

fn stall(tab: &mut Tab) {
    let (ticket, _) = tab.request.as_ref().unwrap();
    tab.send(Message::Solver { ticket: *ticket, news: News::Stalled });
}

fn fail(tab: &mut Tab) {
    let (ticket, _) = tab.request.take().unwrap();
    tab.send(Message::Solver { ticket, news: News::Reply(Reply::Unavailable) });
}

fn come_back(tab: &mut Tab) {
    tab.send(Message::Solver { ticket: 0, news: News::Available });
}

#[test]
fn a_table_warms_the_solver_up_unless_nobody_can_need_it() {
    assert!(Tab::open("game=greed").request.is_some());
    assert!(Tab::open("game=greed&coach=off&opponents=master").request.is_some());
    assert!(Tab::open("game=greed&coach=off").request.is_none());
    assert!(Tab::open("").request.is_none());
}

#[test]
fn trouble_is_reported_only_once_someone_waits() {
    let mut tab = Tab::open(CARDS);
    stall(&mut tab);
    assert!(tab.alerts().is_empty());
    fail(&mut tab);
    assert!(tab.alerts().is_empty());
    fail(tab.press("hint"));
    assert_says(&tab.alerts().concat(), "solver could not start");
}

#[test]
fn a_stall_names_the_network_and_ends_with_the_reply() {
    let mut tab = Tab::open(CARDS);
    stall(tab.press("stand"));
    assert_says(&tab.alerts().concat(), "network");
    assert_says(&tab.text(), "Master is waiting for the network");
    assert!(tab.settle().alerts().is_empty());
    assert!(tab.can("again"));
}

#[test]
fn the_player_can_go_on_and_master_plays_again_when_the_solver_is_back() {
    let mut tab = Tab::open(CARDS);
    stall(tab.press("stand"));
    tab.press("go-on");
    assert!(tab.request.is_none() && tab.can("again"));
    assert_says(&tab.alerts().concat(), "Master plays as Calculator");

    come_back(&mut tab);
    assert!(tab.alerts().is_empty());
    tab.press("again").press("stand");
    assert_says(&tab.text(), "Master is working out");
}

#[test]
fn a_review_that_failed_fills_in_when_the_solver_is_back() {
    let mut tab = Tab::open(r#"game=greed&rules={"target":500}&seed=a&pace=instant"#);
    fail(tab.play_to_end().press("review"));
    assert!(tab.can("ask-again"));
    come_back(&mut tab);
    assert!(tab.settle().can("moment"));
}

#[test]
fn a_game_that_master_missed_a_choice_of_is_not_counted_as_his() {
    let opponent = |tab: &mut Tab| {
        let played = tab.play_to_end().records()[0].players[1].computer.unwrap();
        (played.id(), tab.press("profile").page.texts("bdi").pop().unwrap())
    };
    assert_eq!(opponent(&mut Tab::open(CARDS)), ("master", "Master".into()));

    let mut tab = Tab::open(CARDS);
    fail(tab.press("stand"));
    // The solver is back for the rest, and the page is reloaded in between.
    assert_says(&tab.reload().play_to_end().text(), "counts as a game against Calculator");
    assert_eq!(opponent(&mut tab), ("calculator", "Calculator".into()));
    assert_says(&tab.press("back").press("again").text(), "Master");
}
