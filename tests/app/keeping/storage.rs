//! Reloads, two tabs, and storage that is denied, full or damaged.

use harness::{Device, Tab, assert_says};
use proptest::prelude::*;

use super::games::{any_damage, damage, seeded};
use super::{QUICK, add_games, fixtures, open_profile};

const GAMES: [&str; 2] = ["game=greed&rules={\"target\":500}", "game=ten-and-a-half&preset=folk"];

fn stored_under(device: &Device, kind: &str) -> Vec<String> {
    let storage = device.storage.borrow();
    let is_kind = |key: &String| key.starts_with(&format!("push-your-luck:{kind}"));
    storage.iter().filter(|(key, _)| is_kind(key)).map(|(_, text)| text.clone()).collect()
}

#[test]
fn a_reload_before_an_outcome_is_shown_undoes_nothing() {
    for game in GAMES {
        // The seed is random, so only storage can bring the same luck back.
        let mut tab = Tab::open(game);
        while tab.make_move() {
            let copy = Device::default();
            copy.storage.borrow_mut().clone_from(&tab.device.storage.borrow());
            let mut reloaded = Tab::open_on(&copy, game);
            assert_eq!(reloaded.settle().text(), tab.settle().text());
        }
    }
}

#[test]
fn denied_or_full_storage_never_stops_play_and_is_told_once() {
    let (denied, full) = (Device::default(), Device::default());
    denied.is_denied.set(true);
    full.room.set(400);
    for device in [denied, full] {
        let mut tab = Tab::open_on(&device, &format!("game=greed&seed=a&{QUICK}"));
        assert_eq!(tab.play_to_end().alerts().len(), 1);
        assert_says(&tab.alerts()[0], "blocked or full");
        tab.press("dismiss").press("again").play_to_end().press("share").press("save-record");
        assert_eq!(tab.press("back").press("profile").alerts(), [""; 0]);
    }
}

#[test]
fn damaged_data_is_set_aside_and_the_rest_still_opens() {
    for kind in ["preferences", "game:", "profile:", "played:"] {
        for spoil in [|text: &str| text[..20].to_string(), |text: &str| text.replace("data", "dat")]
        {
            let device = fixtures::device();
            let mut storage = device.storage.borrow_mut();
            let text = storage.iter_mut().rfind(|(key, _)| key[15..].starts_with(kind)).unwrap().1;
            *text = spoil(text);
            let spoiled = text.clone();
            drop(storage);

            let mut tab = Tab::open_on(&device, "lang=en");
            tab.press("profiles").press("profile").press("back").press_nth("profile", 1);
            assert_eq!(tab.alerts().len(), 1, "{kind}");
            assert_says(&tab.alerts()[0], "set aside");
            assert_eq!(stored_under(&device, "damaged:"), [spoiled]);
            assert!(Tab::open_on(&device, "").press("profiles").alerts().is_empty());
        }
    }
}

#[test]
fn an_illegal_stored_game_is_set_aside() {
    let device = Device::default();
    add_games(&device, "Ann", 2);
    let mut storage = device.database.texts().borrow_mut();
    let text = storage.values_mut().next().unwrap();
    *text = text.replacen("throw ", "throw 1", 1);
    let spoiled = text.clone();
    drop(storage);
    let mut tab = open_profile(&device, "Ann");
    assert_says(&tab.alerts()[0], "set aside");
    assert_eq!(tab.press("History").controls("review").len(), 1);
    assert!(
        device.contents().iter().any(|(key, text)| key.starts_with("damaged:") && *text == spoiled)
    );
    assert!(open_profile(&device, "Ann").alerts().is_empty());
}

#[test]
fn two_tabs_keep_each_others_games() {
    let (device, options) = (Device::default(), "game=ten-and-a-half&pace=instant");
    let mut first = Tab::open_on(&device, options);
    first.make_move();
    // It takes up the same saved game, and from there on each tab has its own.
    let mut second = Tab::open_on(&device, options);
    first.make_move();
    second.play_until("hit").press("hit").settle();
    assert_eq!(stored_under(&device, "game:").len(), 2);

    let mut watcher = Tab::open_on(&device, "");
    first.play_to_end();
    watcher.press("profiles").press("profile");
    second.play_to_end();
    watcher.settle().press("export");
    assert_eq!(watcher.downloaded().1.matches("endedAt").count(), 2);
    assert!(stored_under(&device, "game:").is_empty());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_damage_to_storage_stops_play(which in any::<prop::sample::Index>(), how in any_damage()) {
        let device = fixtures::device();
        let place = which.index(device.storage.borrow().len());
        if let Some(text) = device.storage.borrow_mut().values_mut().nth(place) {
            *text = damage(text, &how);
        }
        let mut tab = Tab::open_on(&device, "lang=en&coach=off");
        if tab.can("continue") && tab.press("continue").screen() == "table" {
            tab.press("back");
        }
        tab.press("profiles").fill("name", "Ann").press("open-profile").press("History").press("play");
        prop_assert_eq!(tab.press("start").screen(), "table");
    }
}
