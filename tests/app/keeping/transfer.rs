//! Export and import.

use harness::{DatabaseState, Device, Tab, assert_says};
use play::screens::profiles::Export;
use play::store::Totals;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::games::{any_damage, damage, greed, seeded};
use super::{add_games, exported_games, fixtures, open_profile};

fn exported(name: &str, games: usize) -> String {
    let device = Device::default();
    add_games(&device, name, games);
    open_profile(&device, name).press("export").downloaded().1
}

fn import(device: &Device, file: &str) -> Tab {
    let mut tab = Tab::open_on(device, "");
    tab.press("profiles").open_file("profile.json", file);
    tab
}

/// A file's `earlier`, with these fields in both games' totals.
fn earlier(fields: &Value) -> Value {
    let mut totals = serde_json::to_value(Totals::default()).unwrap();
    totals.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    json!([{"id": "0123456789abcdef", "totals": [totals, totals]}])
}

/// Opens every part of the first profile in the list.
fn look_through(tab: &mut Tab) {
    tab.press("profile");
    for (game, fairness) in
        [("Greed", "Are the dice fair?"), ("Ten and a Half", "Are the cards fair?")]
    {
        tab.press(game).press("History").press(fairness).press("Results");
    }
}

#[test]
fn a_profile_moves_to_another_device_whole() {
    let (file, device) = (exported("小明 / Ming", 3), Device::default());
    let mut tab = import(&device, &format!("\u{feff}{file}\r\n"));
    assert_says(&tab.text(), "Imported “小明 / Ming”. Games: 3.");
    let again = tab.press("profile").press("export").downloaded();
    assert_eq!(again, ("profile-小明 Ming-2023-11-14.json".into(), file));
}

#[test]
fn an_import_overwrites_nothing_unasked() {
    let (file, device) = (exported("ANN", 3), Device::default());
    add_games(&device, "Ann", 2);
    let before = device.contents();
    let mut tab = import(&device, &file);
    assert_says(&tab.alerts()[0], "Games here: 2. Games in the file: 3.");
    tab.press("cancel");
    assert_eq!(device.contents(), before);

    import(&device, &file).press("keep-both");
    import(&device, &file).press("keep-both");
    assert_eq!(["Ann", "Ann 2", "Ann 3"].map(|name| exported_games(&device, name)), [2, 3, 3]);
    import(&device, &file).press("replace");
    assert_eq!(exported_games(&device, "Ann"), 3);
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let (file, device) = (exported("Ann", 10), Device::default());
    add_games(&device, "Ann", 2);
    let before = device.contents();
    device.database.state.set(DatabaseState::Full);
    assert_says(&import(&device, &file).press("replace").text(), "“Ann” was not imported");
    assert_eq!(device.contents(), before);
}

#[test]
fn a_refused_profile_names_the_game_and_the_cause() {
    let file: Value = serde_json::from_str(&exported("Ann", 2)).unwrap();
    for (field, value, cause) in [
        ("/games/1/record/moves/0", json!("bank"), "Game 2: Move 1, “bank”"),
        ("/games/0/record/moves", json!([]), "Game 1: It is not finished"),
        ("/games/1/record/moves/2", json!(3), "Game 2: Move 3, “3”, is refused"),
        ("", json!({"name": "package"}), "not a file that this game saved"),
        ("/games/0/seat", json!(2), "“seat” is out of range"),
        ("/games/0/accuracy", json!(101), "“accuracy” is out of range"),
        ("/games/0/endedAt", json!(1e300), "“endedAt” is out of range"),
        ("/games/0/id", json!("me"), "“id” cannot be “me”"),
        (
            "/profile/earlier",
            earlier(&json!({"ownLuck": [[1e18, -1]]})),
            "“earlier” are out of range",
        ),
        ("/profile/name", json!("x".repeat(101)), "up to 100 characters"),
        ("/version", json!(3), "format version 3"),
        ("", json!(greed("Ann", "a").record()), "one game's record"),
    ] {
        let (mut edited, device) = (file.clone(), Device::default());
        *edited.pointer_mut(field).unwrap() = value;
        assert_says(&import(&device, &edited.to_string()).alerts()[0], cause);
        assert!(device.contents().is_empty());
    }
    let mut tab = Tab::open("");
    tab.press("open-record").open_file("a.json", &file.to_string());
    assert_says(&tab.alerts()[0], "a whole profile");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_profile_is_refused_or_can_be_looked_through(how in any_damage(), is_old: bool) {
        let samples = if is_old { fixtures::V1 } else { fixtures::V2 };
        let file = damage(&samples.text("profile.json"), &how);
        let mut tab = import(&Device::default(), &file);
        match Export::read(&file).and_then(|mut export| export.check_games(0..usize::MAX)) {
            Ok(()) => look_through(&mut tab),
            Err(_) => prop_assert!(!tab.alerts().is_empty() && tab.device.contents().is_empty()),
        }
    }
}

#[test]
fn totals_at_the_edge_of_their_range_can_be_looked_through_and_added_to() {
    let mut file: Value = serde_json::from_str(&exported("Ann", 1)).unwrap();
    let (most, least) = (u32::MAX, i32::MIN);
    let totals = json!({
        "games": [most, most, most], "hands": [most, 0, 0], "bests": vec![least; 9],
        "opponents": [[{"computer": "timid"}, [most, most, most]]],
        "ownLuck": vec![[999_999_999, 1]; 14], "othersLuck": [[0, 5]],
    });
    file["profile"]["earlier"] = earlier(&totals);
    look_through(&mut import(&Device::default(), &file.to_string()));
}

#[test]
fn what_an_import_said_goes_once_the_player_moves_on() {
    let device = Device::default();
    add_games(&device, "Ann", 1);
    assert_eq!(import(&device, "{").alerts().len(), 1);
    assert_eq!(import(&device, "{").fill("name", "B").alerts(), [""; 0]);
    assert_eq!(import(&device, "{").press("profile").press("back").alerts(), [""; 0]);
}
