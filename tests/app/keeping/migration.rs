//! Moving version 1's history out of `localStorage`, whatever happens meanwhile.

use serde_json::{Value, json};

use super::fixtures::{self, V1, V2};
use super::{exported_games, listed, open_profile, rename};
use harness::{DatabaseState, Device, Tab, assert_says};

const ALL: [&str; 4] = ["storage.json", "gradebook.json", "course.json", "lab.json"];

fn old_device() -> Device {
    fixtures::device_with(V1, &ALL)
}

fn old_history(device: &Device) -> Vec<String> {
    let is_old = |key: &&String| {
        ["played:", "profile:", "hand-in:"].iter().any(|kind| key[15..].starts_with(kind))
    };
    device.storage.borrow().keys().filter(is_old).cloned().collect()
}

fn hand_ins(device: &Device) -> Vec<String> {
    Tab::open_on(device, "view=teach&lang=en").press("Mark hand-ins").page.texts("bdi")
}

/// Writes as the first release does when `name` finishes a game.
fn finish_in_old_tab(device: &Device, name: &str, ended_at: u64) {
    let mut game =
        serde_json::from_str::<Value>(&V1.text("profile.json")).unwrap()["games"][1].take();
    (game["endedAt"], game["record"]["players"][0]["name"]) = (json!(ended_at), json!(name));
    let (old_tab, key) = (device.another_tab(), name.to_lowercase());
    for (kind, data) in
        [("profile".into(), json!({"name": name})), (format!("played:{ended_at:015}-0"), game)]
    {
        old_tab.put(
            format!("push-your-luck:{kind}:{key}"),
            json!({"version": 1, "data": data}).to_string(),
        );
    }
}

#[test]
fn it_writes_the_samples_of_version_2() {
    let device = old_device();
    assert!(Tab::open_on(&device, "").alerts().is_empty());
    assert_eq!(old_history(&device), [""; 0]);
    for (key, text) in device.database.texts().borrow().iter() {
        let written = serde_json::from_str(text).unwrap();
        assert!(fixtures::holds(&written, &V2.object("database.json")[key]), "{text}");
    }
    assert_eq!(device.database.texts().borrow().len(), 5);
}

#[test]
fn what_has_not_changed_shape_stays_where_an_old_tab_can_use_it() {
    let device = old_device();
    let mut before = device.storage.borrow().clone();
    before.retain(|key, _| !old_history(&device).contains(key));
    Tab::open_on(&device, "").press("profiles");
    assert!(before.iter().all(|(key, text)| device.storage.borrow().get(key) == Some(text)));

    Tab::open_on(&device, "").press("language");
    assert_says(&device.storage.borrow()["push-your-luck:preferences"], r#"{"version":1,"#);
}

#[test]
fn stopping_after_any_write_loses_and_doubles_nothing() {
    let whole = old_device();
    Tab::open_on(&whole, "");
    let writes = usize::MAX - whole.writes_left.get();
    assert!(writes >= 10);
    for allowed in 0..writes {
        let device = old_device();
        device.writes_left.set(allowed);
        Tab::open_on(&device, "");
        device.writes_left.set(usize::MAX);
        assert!(Tab::open_on(&device, "").alerts().is_empty());
        assert_eq!(device.contents(), whole.contents(), "after {allowed} writes");
    }
}

#[test]
fn two_tabs_that_migrate_at_once_agree() {
    let (whole, device) = (old_device(), old_device());
    Tab::open_on(&whole, "");
    device.database.state.set(DatabaseState::Slow);
    let mut tabs = [(); 2].map(|()| Tab::open_on(&device, ""));
    while tabs.iter_mut().filter_map(|tab| tab.let_database_answer().then_some(())).count() > 0 {}
    assert_eq!(device.contents(), whole.contents());
}

#[test]
fn the_same_old_data_coming_back_adds_nothing() {
    let device = old_device();
    let old = device.storage.borrow().clone();
    Tab::open_on(&device, "");
    let once = device.contents();
    device.storage.borrow_mut().extend(old);
    Tab::open_on(&device, "");
    assert_eq!(device.contents(), once);
}

#[test]
fn an_old_tabs_games_arrive_at_once_and_follow_a_rename() {
    let device = old_device();
    rename(&device, "Ann", "Anna");
    open_profile(&device, "Bo");
    let mut tab = Tab::open_on(&device, "lang=en");
    tab.press("profiles");
    for (name, ended_at) in [("Ann", 1), ("Bo", 2), ("Cy", 3), ("Ann", 4)] {
        finish_in_old_tab(&device, name, ended_at);
    }
    let all = ["Guest 1 game", "Anna 6 games", "Bo 1 game", "Cy 1 game"];
    assert_eq!(tab.settle().page.texts("data-action=profile"), all);
    assert_eq!(old_history(&device), [""; 0]);
}

#[test]
fn a_game_that_an_old_tab_ends_during_the_move_is_not_lost() {
    let device = old_device();
    device.database.state.set(DatabaseState::Slow);
    let mut tab = Tab::open_on(&device, "");
    finish_in_old_tab(&device, "Ann", 1);
    tab.let_database_answer();
    drop(tab);
    device.database.state.set(DatabaseState::Working);
    assert_eq!(listed(&device), ["Guest 1 game", "Ann 5 games"]);
}

#[test]
fn without_a_database_the_old_history_stays_in_use_and_moves_later() {
    for state in [DatabaseState::Denied, DatabaseState::Full] {
        let device = old_device();
        device.database.state.set(state);
        for _ in 0..2 {
            assert_eq!(listed(&device), ["Guest 1 game", "Ann 4 games"]);
            assert_eq!(exported_games(&device, "Ann"), 2);
            assert_eq!(hand_ins(&device), ["Ann", "(no name)"]);
            device.database.state.set(DatabaseState::Working);
        }
        assert_eq!(old_history(&device), [""; 0]);
    }
}

#[test]
fn it_finishes_when_local_storage_is_full_to_the_last_byte() {
    let device = old_device();
    device.room.set(device.storage.borrow().values().map(String::len).sum());
    Tab::open_on(&device, "");
    assert_eq!(old_history(&device), [""; 0]);
    assert_eq!(listed(&device), ["Guest 1 game", "Ann 4 games"]);
}

#[test]
fn an_old_export_holds_the_same_games_as_the_old_storage() {
    let device = old_device();
    let mut tab = Tab::open_on(&device, "lang=en");
    tab.press("profiles").open_file("ann.json", &V1.text("profile.json")).press("keep-both");
    rename(&device, "Ann 2", "Ann");
    assert_eq!(listed(&device), ["Guest 1 game", "Ann 4 games"]);
}

#[test]
fn an_old_unfinished_game_follows_its_profile() {
    let device = old_device();
    rename(&device, "Ann", "Anna");
    Tab::open_on(&device, "").press("continue").play_to_end();
    assert_eq!(listed(&device), ["Guest 1 game", "Anna 5 games"]);
}
