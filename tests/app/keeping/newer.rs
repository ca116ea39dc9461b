//! Data from a newer release is left exactly as it is, however little of it is new.

use serde_json::{Value, json};

use super::QUICK;
use super::fixtures::{self, V1, V2};
use crate::assignment::DICE;
use harness::{Device, Tab};

/// Each adds one thing to a stored value, if the value has a place for it.
const ADDITIONS: [fn(&mut Value) -> Option<()>; 7] = [
    |value| add(value, "", "version", json!(3)),
    |value| add(value, "/data", "colour", json!("red")),
    |value| add(value, "/data/record", "clock", json!(30)),
    |value| add(value, "/data/record", "game", json!("pig")),
    |value| {
        let mut add = |place| add(value, place, "lastChance", json!(true));
        add("/data/record/rules").or_else(|| add("/data/games/0/rules"))
    },
    |value| {
        let places =
            ["/data/record/players/0", "/data/games/0/seats/1", "/data/earlier/0/opponents/0/0"];
        places.iter().find_map(|place| add(value, place, "computer", json!("oracle")))
    },
    |value| add(value, "/data/record/players/0", "avatar", json!(7)),
];

fn add(value: &mut Value, place: &str, field: &str, new: Value) -> Option<()> {
    value.pointer_mut(place)?.as_object_mut()?.insert(field.into(), new);
    Some(())
}

/// Reads and writes every kind of value. Returns all the alerts that were shown.
fn use_everything(device: &Device) -> String {
    let mut player = Tab::open_on(device, &format!("lang=en&coach=off&{QUICK}"));
    player.press("settings").press("Fast").press("close-settings");
    player.press("setup").fill("name", "Ann").press("start").play_to_end().press("profile");
    let mut teacher = Tab::open_on(device, "view=teach&lang=en");
    teacher.press("Mark hand-ins");
    if teacher.can("clear-table") {
        teacher.press("clear-table");
    }
    let mut lab = Tab::open_on(device, "view=lab&game=greed&lang=en");
    lab.press("Build a player").press("One limit");
    let student = Tab::open_on(device, &format!("{DICE}&graded=9&lang=en"));
    [player, teacher, lab, student].map(|tab| tab.alerts().concat()).concat()
}

#[test]
fn a_new_version_field_game_rule_or_player_is_never_damage() {
    let devices: [fn() -> Device; 2] = [
        || {
            fixtures::device_with(
                V1,
                &["storage.json", "gradebook.json", "course.json", "lab.json"],
            )
        },
        || fixtures::device_with(V2, &["storage.json", "database.json"]),
    ];
    for (device, addition) in devices.into_iter().flat_map(|it| ADDITIONS.map(|add| (it, add))) {
        let (device, mut newer) = (device(), Vec::new());
        for texts in [&*device.storage, device.database.texts()] {
            for text in texts.borrow_mut().values_mut() {
                let mut value = serde_json::from_str(text).unwrap();
                if addition(&mut value).is_some() {
                    *text = value.to_string();
                    newer.push(text.clone());
                }
            }
        }
        let alerts = use_everything(&device);
        assert!(alerts.contains("newer version") && !alerts.contains("damaged"), "{alerts}");
        let contents = device.contents();
        for text in newer {
            let found = contents.iter().find(|(_, stored)| **stored == text);
            assert!(found.is_some_and(|(key, _)| !key.contains("damaged")), "{text}");
        }
    }
}

#[test]
fn a_hand_in_with_a_new_rule_or_player_is_left_out_of_the_table_and_in_the_database() {
    for (old, new) in [(r#""rules":{"#, r#""rules":{"lastChance":true,"#), ("timid", "oracle")] {
        let record =
            serde_json::from_str::<Value>(&V1.text("hand-in.json")).unwrap()["records"][0].take();
        let game =
            play::packed::pack_as(play::packed::REPLAY, &record.to_string().replace(old, new));
        let (key, mut row) = V1.object("gradebook.json").into_iter().next().unwrap();
        row["data"]["games"] = json!([game]);
        let device = Device::default();
        device.database.texts().borrow_mut().insert(key[15..].into(), row.to_string());
        let before = device.contents();

        let mut tab = Tab::open_on(&device, "view=teach");
        assert!(!tab.press("Mark hand-ins").can("remove"));
        assert!(tab.alerts().concat().contains("newer version"));
        assert_eq!(device.contents(), before);
    }
}
