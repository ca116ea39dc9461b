//! The clauses of docs/faults.md that are not about any one screen.

use harness::{Device, Tab, assert_says};
use play::app::Message;
use play::files::OpenedFile;
use play::packed;
use serde_json::{Value, json};

const SAVED: &str = "push-your-luck:game:given";

/// A device whose one saved game has `seed` and has got as far as `moves`.
fn with_saved(game: &str, rules: &Value, moves: &[&str], seed: &str) -> Device {
    let players = json!([{"name": "Ann"}, {"computer": "timid"}]);
    let record =
        json!({"version": 1, "game": game, "rules": rules, "players": players, "moves": moves});
    let data = json!({"origin": "", "savedAt": 0, "seed": seed, "number": 1, "record": record});
    let device = Device::default();
    let text = json!({"version": 1, "data": data}).to_string();
    device.storage.borrow_mut().insert(SAVED.into(), text);
    device
}

#[test]
fn the_page_and_the_coach_are_the_same_whatever_luck_is_to_come() {
    for (game, rules, moves, onward) in [
        ("greed", json!({"target": 1000}), &["throw 444623"][..], "roll"),
        ("ten-and-a-half", json!("hole-card"), &["card 9H", "card 8D"], "stand"),
    ] {
        let [one, other] = ["one", "other"].map(|seed| {
            let mut tab = Tab::open_on(&with_saved(game, &rules, moves, seed), "coach=always");
            tab.press("continue").settle().page.one(".hint");
            let all = tab.page.descendants().into_iter();
            let page: Vec<_> = all.map(|it| (it.attributes.clone(), it.own_text.clone())).collect();
            (page, tab.press(onward).settle().text())
        });
        assert_eq!(one.0, other.0);
        assert_ne!(one.1, other.1, "the two seeds bring the same luck");
    }
}

#[test]
fn a_saved_game_with_an_illegal_move_is_set_aside_and_play_goes_on() {
    let device = with_saved("greed", &json!({}), &["bank"], "a");
    let damaged = device.storage.borrow()[SAVED].clone();
    let mut tab = Tab::open_on(&device, "coach=off");
    if tab.can("continue") {
        tab.press("continue");
    }
    assert_says(&tab.alerts().concat(), "set aside");
    assert!(!tab.can("continue") && tab.press("play").make_move());
    assert!(device.storage.borrow().values().any(|text| *text == damaged));
}

#[test]
fn computers_at_cards_can_be_skipped_to_the_same_end() {
    let after_standing = || {
        let mut tab = Tab::open("game=ten-and-a-half&seed=b&coach=off&opponents=reckless,steady");
        tab.settle().press("stand");
        while !tab.can("skip") {
            assert!(tab.tick(), "a skip is never offered");
        }
        tab
    };
    assert_eq!(after_standing().press("skip").text(), after_standing().settle().text());
}

#[test]
fn a_tournaments_tables_open_in_a_spreadsheet_with_every_name_as_text() {
    let mut tab = Tab::open("view=lab&game=ten-and-a-half");
    let (_, code) =
        tab.press("Build a player").fill("player-name", "a").press("download").downloaded();
    let entry = |name: &str| OpenedFile { name: format!("{name}.js"), text: Ok(code.clone()) };
    tab.press("Tournament").send(Message::Files(["=1+1", "@王五"].map(entry).into()));
    let tables = tab.settle().controls("csv").len();
    assert!(tables > 0);
    for table in 0..tables {
        let (_, csv) = tab.press_nth("csv", table).downloaded();
        assert!(csv.starts_with('\u{feff}') && csv.ends_with("\r\n"));
        for name in ["=1+1", "@王五"] {
            assert_says(&csv, name);
            assert_eq!(csv.matches(name).count(), csv.matches(&format!("'{name}")).count());
        }
    }
}

#[test]
fn a_short_hand_in_cannot_stand_for_endless_games() {
    let read = |text: &str| {
        let mut tab = Tab::open("view=teach");
        tab.press("Mark hand-ins").fill("paste", text).press("add");
        (tab.page.all("bdi").len(), tab.page.texts(".gradebook-refusals").concat())
    };
    // The first throw wins, so a game takes one move and no choice.
    let rules = json!({"dice": 3, "target": 500, "one": 10_000, "entryRule": "throw-bank"});
    let table = |moves: &[&str]| json!({"version": 1, "game": "greed", "rules": rules, "players": [{}, {}], "moves": moves});
    let link = |table: Value, moves: usize| {
        let tape = json!({"moves": moves, "choices": "1".repeat(2000)});
        let link = json!({"name": "Ann", "graded": 2, "attempt": 1, "table": table, "seed": "a", "tape": tape});
        packed::pack_as(packed::HAND_IN, &link.to_string())
    };
    assert_eq!(read(&link(table(&[]), 20)), (1, String::new()));
    assert_says(&read(&link(table(&[]), 5000)).1, "has been changed");
    assert_says(&read(&link(table(&["throw 234"]), 20)).1, "has been changed");

    let records = vec![table(&["throw 123"]); 1001];
    let file = json!({"version": 1, "name": "Ann", "graded": 2, "attempt": 1, "records": records});
    assert_says(&read(&file.to_string()).1, "more than 1000 games");
}
