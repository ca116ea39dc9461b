//! Deleting or replacing a profile can be undone.

use harness::{Device, Tab, assert_says};

use super::{add_games, exported_games, listed, open_profile, rename};

/// Ann has five games, of which two came from a merge.
fn anns_device() -> Device {
    let device = Device::default();
    add_games(&device, "Ann", 3);
    add_games(&device, "Annie", 2);
    rename(&device, "Annie", "Ann");
    device
}

#[test]
fn a_deleted_profile_comes_back_exactly() {
    let device = anns_device();
    let before = device.contents();
    let mut tab = open_profile(&device, "Ann");
    tab.press("delete").press("confirm");
    assert_eq!(listed(&device), [""; 0]);
    assert_says(&tab.press("undo").text(), "Ann 5 games");
    assert_eq!(device.contents(), before);
}

#[test]
fn undo_is_offered_only_until_the_player_goes_elsewhere() {
    let mut tab = open_profile(&anns_device(), "Ann");
    assert!(tab.press("delete").press("confirm").can("undo"));
    assert!(!tab.press("back").can("undo"));
}

#[test]
fn a_pasted_export_is_imported_and_a_replaced_profile_comes_back() {
    let elsewhere = Device::default();
    elsewhere.pass(60_000);
    add_games(&elsewhere, "Ann", 1);
    let text = open_profile(&elsewhere, "Ann")
        .press("export")
        .page
        .one(".offer")
        .one("textarea")
        .attribute("value")
        .unwrap()
        .to_string();

    let device = anns_device();
    let mut tab = Tab::open_on(&device, "");
    tab.press("profiles").press("toggle-paste").fill("paste", &text).press("import-pasted");
    tab.press("replace");
    assert_eq!(exported_games(&device, "Ann"), 1);
    assert!(!tab.press("undo").text().contains("Imported"));
    assert_eq!(exported_games(&device, "Ann"), 5);
}
