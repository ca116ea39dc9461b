//! A profile is not its name, a game is the same game anywhere, and tabs see each other's changes.

use super::{add_games, exported_games, listed, open_profile, rename};
use harness::{DatabaseState, Device, Tab, assert_says};

const TABLE: &str = r#"pace=instant&coach=off&seed=a&rules={"target":2000}"#;

fn start_as(device: &Device, name: &str) -> Tab {
    let mut tab = Tab::open_on(device, TABLE);
    tab.press("setup").fill("name", name).press("start");
    tab
}

#[test]
fn a_rematch_continue_and_remembered_seats_follow_a_rename() {
    for name in ["Ann", ""] {
        let device = Device::default();
        let mut unfinished = start_as(&device, name);
        unfinished.press("roll");
        let mut tab = start_as(&device, name);
        tab.play_to_end().press("profile").press("rename").fill("name", "Anna").press("confirm");
        tab.press("back").press("again").play_to_end().press("leave");
        assert_says(&tab.page.one(".unfinished").text(), "Anna");
        tab.press("continue").play_to_end().press("leave");
        tab.press("play").play_to_end();
        assert_eq!(listed(&device), ["Anna 4 games"]);
        assert!(tab.records()[1..].iter().all(|record| record.players[0].name == "Anna"));
    }
}

#[test]
fn remembered_seats_of_two_people_follow_a_rename() {
    let mut tab = Tab::open(TABLE);
    tab.press("setup").fill("name", "Ann").seat(1, "Person").fill_nth("name", 1, "Bo");
    tab.press("start").play_to_end();
    rename(&tab.device, "Bo", "Bob");
    tab.press("leave").press("play").play_to_end();
    assert_eq!(listed(&tab.device), ["Ann 2 games", "Bob 2 games"]);
}

#[test]
fn todays_game_carries_on_after_a_rename() {
    let mut tab = Tab::open("pace=instant&coach=off");
    tab.press("today").press("play").make_move();
    let table = tab.settle().page.texts(".die");
    rename(&tab.device, "", "Ann");
    assert_eq!(tab.press("back").press("Continue").settle().page.texts(".die"), table);
    assert!(!tab.play_to_end().press("leave").can("continue"));
    assert_eq!(listed(&tab.device), ["Ann 1 game"]);
}

#[test]
fn a_game_in_play_follows_a_merge_in_another_tab_and_not_the_freed_name() {
    let device = Device::default();
    add_games(&device, "Bo", 2);
    let mut tab = start_as(&device, "Ann");
    tab.press("roll");
    rename(&device, "Ann", "Bo");
    open_profile(&device, "Ann");
    assert_eq!(tab.play_to_end().press("profile").page.one("h1").text(), "Bo");
    assert_eq!(listed(&device), ["Ann 0 games", "Bo 3 games"]);
}

#[test]
fn an_export_that_is_kept_beside_its_profile_and_then_merged_counts_once() {
    let device = Device::default();
    add_games(&device, "Ann", 3);
    let mut tab = open_profile(&device, "Ann");
    let (_, file) = tab.press("export").downloaded();
    tab.press("back").open_file("ann.json", &file).press("keep-both");
    assert_eq!(listed(&device), ["Ann 3 games", "Ann 2 3 games"]);
    rename(&device, "Ann 2", "Ann");
    assert_eq!(listed(&device), ["Ann 3 games"]);
    assert_eq!(exported_games(&device, "Ann"), 3);

    open_profile(&device, "Ann").press("delete").press("confirm");
    assert!(device.database.texts().borrow().is_empty());
}

#[test]
fn an_import_knows_its_profile_under_a_new_name() {
    let device = Device::default();
    add_games(&device, "Ann", 1);
    let (_, file) = open_profile(&device, "Ann").press("export").downloaded();
    rename(&device, "Ann", "Anna");
    let mut tab = Tab::open_on(&device, "");
    assert_says(&tab.press("profiles").open_file("ann.json", &file).alerts()[0], "“Anna”");
    tab.press("keep-both");
    assert_eq!(listed(&device), ["Ann 1 game", "Anna 1 game"]);
}

#[test]
fn renaming_in_two_tabs_at_once_leaves_each_game_once() {
    let device = Device::default();
    add_games(&device, "Ann", 3);
    let mut tabs = ["Anna", "Annie"].map(|name| {
        let mut tab = open_profile(&device, "Ann");
        tab.press("rename").fill("name", name);
        tab
    });
    for tab in &mut tabs {
        tab.press("confirm");
    }
    assert_eq!(listed(&device), ["Annie 3 games"]);
    assert_eq!(tabs[0].settle().page.one("h1").text(), "Annie");
}

#[test]
fn home_the_list_and_a_profile_show_what_another_tab_does() {
    let device = Device::default();
    let (mut profile, mut home) = (open_profile(&device, "Ann"), Tab::open_on(&device, TABLE));
    let mut list = Tab::open_on(&device, "");
    list.press("profiles");
    profile.press("History");

    let mut table = start_as(&device, "Ann");
    table.press("roll");
    assert!(home.settle().can("continue"));
    table.play_to_end();
    assert!(!home.settle().can("continue"));
    assert_eq!(list.settle().page.texts("data-action=profile"), ["Ann 1 game"]);
    assert_eq!(profile.settle().controls("review").len(), 1);

    table.press("profile").press("delete").press("confirm");
    assert_eq!(profile.settle().screen(), "profile-list");
    assert!(!list.settle().can("profile"));
}

#[test]
fn a_review_that_ends_after_its_game_was_deleted_does_not_bring_it_back() {
    let device = Device::default();
    add_games(&device, "Ann", 1);
    let mut reviewing = open_profile(&device, "Ann");
    open_profile(&device, "Ann").press("delete").press("confirm");
    assert!(reviewing.solve());
    assert!(device.database.texts().borrow().is_empty());
}

#[test]
fn nothing_gives_way_to_an_import_or_to_a_clock_that_was_set_back() {
    let (device, other) = (Device::default(), Device::default());
    add_games(&device, "Ann", 20);
    add_games(&other, "Bo", 450);
    let (_, file) = open_profile(&other, "Bo").press("export").downloaded();
    device.room.set(5000);
    let mut tab = Tab::open_on(&device, "");
    assert_says(&tab.press("profiles").open_file("bo.json", &file).text(), "Importing “Bo”");
    assert_says(&tab.settle().text(), "Games: 450.");
    device.now.set(1e12);
    start_as(&device, "Bo").play_to_end();
    assert_eq!(listed(&device), ["Ann 20 games", "Bo 451 games"]);

    let mut tab = open_profile(&device, "Bo");
    assert_eq!(tab.press("History").controls("review").len(), 50);
    assert_eq!(tab.press("Show older games (401)").controls("review").len(), 100);
}

#[test]
fn a_profile_shows_no_figures_and_no_export_until_every_page_is_read() {
    let device = Device::default();
    add_games(&device, "Ann", 150);
    device.database.state.set(DatabaseState::Slow);
    let mut tab = open_profile(&device, "Ann");
    while !tab.can("export") {
        assert_says(&tab.text(), "Reading the games");
        assert!(tab.let_database_answer());
    }
    assert_says(&tab.text(), "Games 150");
}

#[test]
fn a_tab_that_closes_before_the_database_answers_loses_no_game() {
    let device = Device::default();
    device.database.state.set(DatabaseState::Slow);
    start_as(&device, "Ann").play_to_end();
    assert!(device.database.texts().borrow().is_empty());
    device.database.state.set(DatabaseState::Working);
    assert_eq!(listed(&device), ["Ann 1 game"]);
    assert!(!device.storage.borrow().keys().any(|key| key.contains("outbox")));
}

#[test]
fn without_a_database_play_goes_on_and_the_player_is_told_once() {
    for state in [DatabaseState::Denied, DatabaseState::Full] {
        let device = Device::default();
        device.database.state.set(state);
        let mut tab = start_as(&device, "Ann");
        assert_eq!(tab.play_to_end().alerts().len(), 1);
        assert_says(&tab.alerts()[0], "storage for history is blocked or full");
        tab.press("dismiss").press("again").play_to_end().press("profile").settle();
        assert_says(&tab.text(), "over the last 2 games");
        assert_eq!(tab.alerts(), [""; 0]);
        assert_eq!(listed(&device), ["Ann 2 games"]);

        tab.press("delete").press("confirm");
        assert_eq!(listed(&device), [""; 0]);
    }
}

#[test]
fn games_outlive_a_host_page_that_clears_local_storage() {
    let device = Device::default();
    add_games(&device, "Ann", 2);
    device.storage.borrow_mut().clear();
    add_games(&device, "Ann", 1);
    assert_eq!(listed(&device), ["Ann 3 games"]);
}

#[test]
fn the_end_of_a_game_still_knows_its_profile_after_a_rename_and_a_reload() {
    let device = Device::default();
    let mut tab = start_as(&device, "Ann");
    tab.play_to_end();
    rename(&device, "Ann", "Anna");
    assert_eq!(tab.reload().press("profile").reload().page.one("h1").text(), "Anna");
    tab.press("back").press("again").play_to_end();
    assert_eq!(listed(&device), ["Anna 2 games"]);
}
