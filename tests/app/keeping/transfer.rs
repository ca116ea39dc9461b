//! Export and import.

use harness::{Device, Tab, assert_says};
use play::screens::profiles::{Book, Export};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::games::{any_damage, damage, greed, seeded};
use super::{fixtures, keep_games, open_profile, store};

fn exported(name: &str, games: usize) -> String {
    let device = Device::default();
    keep_games(&device, name, games);
    open_profile(&device, name).press("export").downloaded().1
}

fn import(device: &Device, file: &str) -> Tab {
    let mut tab = Tab::open_on(device, "");
    tab.press("profiles").open_file("profile.json", file);
    tab
}

fn games_of(device: &Device, name: &str) -> usize {
    Book::open(&store(device), name).entries.len()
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
    keep_games(&device, "Ann", 2);
    let before = device.storage.borrow().clone();
    let mut tab = import(&device, &file);
    assert_says(&tab.alerts()[0], "Games here: 2. Games in the file: 3.");
    tab.press("cancel");
    assert_eq!(*device.storage.borrow(), before);

    import(&device, &file).press("keep-both");
    import(&device, &file).press("keep-both");
    assert_eq!(["Ann", "Ann 2", "Ann 3"].map(|name| games_of(&device, name)), [2, 3, 3]);
    import(&device, &file).press("replace");
    assert_eq!(games_of(&device, "Ann"), 3);
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let (file, device) = (exported("Ann", 10), Device::default());
    keep_games(&device, "Ann", 2);
    let before = device.storage.borrow().clone();
    device.room.set(before.values().map(String::len).sum::<usize>() + file.len() / 2);
    assert_says(&import(&device, &file).press("replace").text(), "“Ann” was not imported");
    assert_eq!(*device.storage.borrow(), before);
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
        ("/games", json!(vec![&file["games"][0]; 201]), "up to 200 records"),
        ("/profile/earlier/0/ownLuck", json!([[1e18, -1]]), "“earlier” are out of range"),
        ("/profile/name", json!("x".repeat(101)), "up to 100 characters"),
        ("/version", json!(2), "format version 2"),
        ("", json!(greed("Ann", "a").record()), "one game's record"),
    ] {
        let (mut edited, device) = (file.clone(), Device::default());
        *edited.pointer_mut(field).unwrap() = value;
        assert_says(&import(&device, &edited.to_string()).alerts()[0], cause);
        assert!(device.storage.borrow().is_empty());
    }
    let mut tab = Tab::open("");
    tab.press("open-record").open_file("a.json", &file.to_string());
    assert_says(&tab.alerts()[0], "a whole profile");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_profile_is_refused_or_can_be_looked_through(how in any_damage()) {
        let file = damage(fixtures::PROFILE, &how);
        let mut tab = import(&Device::default(), &file);
        match Export::read(&file) {
            Ok(_) => look_through(&mut tab),
            Err(_) => prop_assert!(!tab.alerts().is_empty() && tab.device.storage.borrow().is_empty()),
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
    file["profile"]["earlier"] = json!([totals, totals]);
    look_through(&mut import(&Device::default(), &file.to_string()));
}

#[test]
fn what_an_import_said_goes_once_the_player_moves_on() {
    let device = Device::default();
    keep_games(&device, "Ann", 1);
    assert_eq!(import(&device, "{").alerts().len(), 1);
    assert_eq!(import(&device, "{").fill("name", "B").alerts(), [""; 0]);
    assert_eq!(import(&device, "{").press("profile").press("back").alerts(), [""; 0]);
}
