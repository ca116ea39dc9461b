//! Every route opens its screen again, wherever the element is.

use std::collections::BTreeSet;

use classroom::Classroom;
use harness::{Device, Tab};
use play::app::Site;
use ui::Route;

const CARDS: &str = "game=ten-and-a-half&opponents=steady&seed=c&pace=instant";

// These stand in place of a press.
const FINISH: &str = "play to the end";
const FOLLOW: &str = "follow the link that was copied";
const TYPE_ADDRESS: &str = "say where the game is hosted";

/// A route as it begins, and the options and presses that lead to it.
const WAYS: &[(&str, &str, &[&str])] = &[
    ("setup/greed", "", &["setup"]),
    ("house-rules/greed", "", &["setup", "house-rules", "Tavern"]),
    ("rules/greed/tavern", "", &["setup", "house-rules", "Tavern", "done", "rules"]),
    ("rule-sets/greed", "", &["rule-sets"]),
    ("setup/real-dice", "", &["real-dice"]),
    ("score/new", "view=score", &[]),
    ("score/", "view=score", &["bust", "face"]),
    ("open-record", "", &["open-record"]),
    ("game", "coach=off", &["play"]),
    ("ladder", "", &["ladder"]),
    ("player", "", &["ladder", "player"]),
    ("game/PYL1", "pace=instant", &["ladder", "play", FINISH]),
    ("daily", "", &["today"]),
    ("versus/PYL1", "pace=instant", &["today", "play", FINISH, "again", "versus"]),
    ("challenge/PYL1", CARDS, &[FINISH, "share", "challenge", FOLLOW]),
    ("puzzles/greed/standard/mixed/PYL1", "", &["puzzles", "roll"]),
    ("graded-puzzles", "game=greed&seed=c&task=puzzles&graded=5", &["roll"]),
    ("answers/PYLA1", "game=greed&seed=c&task=puzzles&graded=1", &["roll", "review"]),
    ("game/", "coach=off", &["play", "roll"]),
    ("game/PYL1", CARDS, &[FINISH]),
    ("game/", CARDS, &[FINISH, "again"]),
    ("share/PYL1", CARDS, &[FINISH, "share"]),
    ("review/PYL1", CARDS, &[FINISH, "review", "Steady"]),
    ("retry/PYL1", CARDS, &[FINISH, "review", "retry"]),
    ("profiles", CARDS, &[FINISH, "back", "profiles"]),
    ("profile/", CARDS, &[FINISH, "profile", "History"]),
    ("graded", "game=ten-and-a-half&seed=c&graded=5", &["stand"]),
    ("whose", "game=ten-and-a-half&seed=c&graded=5", &["stand", "back", "whose"]),
    ("lab/ten-and-a-half/best", "view=lab&game=ten-and-a-half", &["Best play"]),
    ("lab/ten-and-a-half/odds", "view=lab&game=ten-and-a-half", &[]),
    ("teach/lesson", "view=teach", &["Farkle", "Add Master"]),
    ("teach/mark", "view=teach", &["Mark hand-ins"]),
    ("exercise/task/greed", "view=exercise", &[]),
    (
        "exercise/set-up/ten-and-a-half/hand",
        "view=teach",
        &["exercise", "Ten and a Half", "total: add up cards"],
    ),
    ("qr/", "view=teach", &[TYPE_ADDRESS, "show-qr"]),
];

fn follow(device: &Device, options: &str, presses: &[&str]) -> Tab {
    let mut tab = Tab::open_on(device, options);
    for &press in presses {
        match press {
            FINISH => tab.play_to_end(),
            FOLLOW => {
                let link = tab.copied().unwrap().to_string();
                tab.visit(&link)
            }
            TYPE_ADDRESS => tab.fill("address", "https://example.org/hosted/"),
            _ => tab.settle().press(press),
        };
    }
    tab.settle();
    tab
}

fn place(tab: &Tab) -> (&'static str, usize, String, String) {
    (tab.screen(), tab.app.depth(), tab.page.one("h1").text(), tab.text())
}

fn screens_under(tab: &mut Tab) -> Vec<&'static str> {
    (0..tab.app.depth()).map(|_| tab.press("back").screen()).collect()
}

#[test]
fn every_route_is_tried_here() {
    let tried = BTreeSet::from_iter(WAYS.iter().map(|way| Route::parse(way.0).name().to_string()));
    let known = BTreeSet::from_iter(Classroom.routes().iter().map(|entry| entry.name.to_string()));
    assert_eq!(tried, known);
}

#[test]
fn a_reload_opens_the_same_screen_over_the_same_screens() {
    for &(route, options, presses) in WAYS {
        let under = screens_under(&mut follow(&Device::default(), options, presses));
        for device in [Device::default(), Device::framing(), Device::embedding()] {
            let (mut tab, page) = (follow(&device, options, presses), &device.page);
            let before = place(&tab);
            assert_eq!(place(tab.reload().settle()), before, "{route} on {page:?}");
            assert_eq!(screens_under(&mut tab), under, "{route} on {page:?}");
            assert!(!page.is_embedded || tab.device.history.writes() == 0, "{route} on {page:?}");
        }
    }
}

#[test]
fn the_address_alone_opens_the_screen_in_another_tab() {
    for &(route, options, presses) in WAYS {
        let tab = follow(&Device::default(), options, presses);
        let address = tab.address();
        assert!(address.contains(&format!("#/{route}")), "{route} is not in {address}");
        // A game that has had no move is known only to its own tab.
        if route != "game" {
            let mut other = Tab::open_on(&tab.device, "");
            assert_eq!(other.visit(&address).settle().screen(), tab.screen(), "{route}");
            assert_eq!(other.address(), address);
        }
    }
}

#[test]
fn an_embedded_or_framed_element_never_writes_its_hosts_history() {
    for device in [Device::framing(), Device::embedding()] {
        let mut tab = follow(&device, &format!("{CARDS}&lang=en"), &[FINISH, "share", "challenge"]);
        tab.press("settings").press("language").reload().press("back").press("back");
        assert_eq!((tab.screen(), tab.device.history.writes()), ("home", 0));
    }
}

/// To the element, a reload looks the same as a student coming back to the lesson.
#[test]
fn from_home_an_embedded_element_starts_again_with_its_hosts_game() {
    for device in [Device::framing(), Device::embedding()] {
        assert_eq!(follow(&device, CARDS, &["back"]).reload().screen(), "table");
    }
}

#[test]
fn a_hosts_own_changes_of_address_leave_the_screen_alone() {
    let mut tab = follow(&Device::embedding(), "", &["setup", "house-rules"]);
    for address in ["#chapter-2", "#/profiles", "#game=greed"] {
        assert_eq!(tab.visit(address).screen(), "house-rules");
    }
    assert_eq!(tab.browser_back().reload().screen(), "house-rules");
}
