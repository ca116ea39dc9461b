//! What each version of each format wrote. Every release must open these files whole:
//! add a folder for a new version, and never edit an old one.

use harness::{Device, Lms, Tab, assert_says};
use play::records;
use play::screens::profiles::Export;
use play::store::{FinishedGame, OldGame, OldProfile, Preferences, Profile, SavedGame, format};
use push_your_luck::{Game, GameId, Move, greed};
use serde_json::{Map, Value};

use super::{games_of, listed};
use crate::assignment::{DICE, count};

macro_rules! fixture {
    ($name:literal) => {
        include_str!(concat!("../../fixtures/v1/", $name))
    };
}

/// A folder of samples.
#[derive(Clone, Copy)]
pub struct Samples(&'static str);

pub const V1: Samples = Samples("v1");
pub const V2: Samples = Samples("v2");

impl Samples {
    pub fn text(self, name: &str) -> String {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../fixtures");
        std::fs::read_to_string(format!("{folder}/{}/{name}", self.0)).unwrap()
    }

    pub fn object(self, name: &str) -> Map<String, Value> {
        serde_json::from_str(&self.text(name)).unwrap()
    }
}

/// A record file, and the replay link and the challenge link of the same game.
const GAMES: [(&str, &str); 2] = [
    (fixture!("greed.json"), fixture!("greed-links.txt")),
    (fixture!("ten-and-a-half.json"), fixture!("ten-and-a-half-links.txt")),
];

/// With preferences, an unfinished game of each kind, and the profiles of a guest and of Ann.
pub fn device() -> Device {
    device_with(V1, &["storage.json"])
}

pub fn device_with(samples: Samples, files: &[&str]) -> Device {
    let device = Device::default();
    for (key, value) in files.iter().flat_map(|file| samples.object(file)) {
        device.put(key, value.to_string());
    }
    device
}

/// Whether `read` has everything that `written` has. A later release may add more.
pub fn holds(read: &Value, written: &Value) -> bool {
    match (read, written) {
        (_, Value::Object(fields)) => fields.iter().all(|(name, field)| holds(&read[name], field)),
        (Value::Array(read), Value::Array(written)) => {
            read.len() == written.len() && read.iter().zip(written).all(|(a, b)| holds(a, b))
        }
        (Value::Number(read), Value::Number(written)) => read.as_f64() == written.as_f64(),
        _ => read == written,
    }
}

#[track_caller]
fn assert_holds(read: impl serde::Serialize, written: &str) {
    let read = serde_json::to_value(read).unwrap();
    assert!(
        holds(&read, &serde_json::from_str(written).unwrap()),
        "{read} lacks part of {written}"
    );
}

fn persons_keeps(game: &Game) -> Vec<greed::Dice> {
    let mut keeps = Vec::new();
    play::moves::walk(game, |_, referee, played| {
        if let (Move::Greed(greed::Move::Keep(dice)), Some(seat)) = (played, referee.chooser()) {
            keeps.extend(referee.players()[seat].computer.is_none().then_some(dice));
        }
    });
    keeps
}

#[test]
fn record_files_and_their_links_open() {
    for (file, links) in GAMES {
        let game = records::read(file).unwrap();
        assert!(game.is_over());
        assert_holds(game.record(), file);
        let [replay, challenge] = links.lines().collect::<Vec<_>>()[..] else { panic!("{links}") };
        assert_eq!(records::read(replay).as_ref(), Ok(&game));

        let mut tab = Tab::open(challenge.split_once('?').unwrap().1);
        for kept in persons_keeps(&game) {
            tab.play_until("keep").pick(kept.faces()).make_move();
        }
        assert_eq!(tab.play_to_end().records()[0].moves, game.record().moves);
    }
}

#[test]
fn an_exported_profile_and_the_first_storage_become_the_same_file() {
    let imported = |samples: Samples| {
        let mut tab = Tab::open("");
        tab.press("profiles").open_file("ann.json", &samples.text("profile.json"));
        tab.device
    };
    let (old, new) = (V1.object("profile.json"), V2.object("profile.json"));
    assert!(holds(&new["games"], &old["games"]));
    assert!(holds(&new["profile"]["earlier"][0]["totals"], &old["profile"]["earlier"]));
    for device in [imported(V1), imported(V2), device()] {
        assert_holds(Export::of(&games_of(&device, "Ann")), &V2.text("profile.json"));
    }
}

#[test]
fn everything_in_storage_is_read_whole() {
    let files = [V1.object("storage.json"), V2.object("storage.json"), V2.object("database.json")];
    for (key, value) in files.into_iter().flatten() {
        let key = key.trim_start_matches("push-your-luck:").trim_start_matches("outbox:");
        let (text, data) = (value.to_string(), value["data"].to_string());
        match key.split(':').next().unwrap() {
            "preferences" => assert_holds(format::decode::<Preferences>(key, &text).ok(), &data),
            "game" => assert_holds(format::decode::<SavedGame>(key, &text).ok(), &data),
            "person" => assert_holds(format::decode::<Profile>(key, &text).ok(), &data),
            "finished" => assert_holds(format::decode::<FinishedGame>(key, &text).ok(), &data),
            "profile" => assert_holds(format::decode::<OldProfile>(key, &text).ok(), &data),
            "played" => assert_holds(format::decode::<OldGame>(key, &text).ok(), &data),
            // See the test of the teacher's table.
            "hand-in" => {}
            other => panic!("no test reads `{other}`"),
        }
    }
}

#[test]
fn the_second_storage_is_in_use_with_its_merged_profile_and_its_outbox() {
    let device = device_with(V2, &["storage.json", "database.json"]);
    assert_eq!(listed(&device), ["Ann 5 games", "Bo 1 game"]);
    let mut tab = Tab::open_on(&device, "");
    assert!(tab.press("continue").play_to_end().alerts().is_empty());
    assert_eq!(listed(&device), ["Ann 5 games", "Bo 2 games"]);
}

#[test]
fn a_returning_player_finds_it_all_in_use() {
    let mut tab = Tab::open_on(&device(), "");
    assert_eq!(tab.page.attribute("lang"), Some("zh-Hans"));
    assert_eq!(tab.page.attribute("data-pace"), Some("fast"));
    assert_says(&tab.press("language").press("setup").text(), "Rules: Tavern");
    tab.press("back");
    for _ in GameId::ALL {
        tab.press("continue").play_to_end().press("leave");
    }
    assert!(!tab.can("continue"));
    assert_eq!(
        tab.press("profiles").page.texts("data-action=profile"),
        ["Guest 1 game", "Ann 6 games"]
    );
    assert!(tab.alerts().is_empty());
}

#[test]
fn a_teachers_table_opens_with_its_marks() {
    for device in [device_with(V1, &["gradebook.json"]), device_with(V2, &["database.json"])] {
        let mut tab = Tab::open_on(&device, "view=teach");
        let (_, csv) = tab.press("Mark hand-ins").press("save-csv").downloaded();
        assert!(csv.lines().eq(fixture!("gradebook.csv").lines()), "{csv}");
        let (_, csv) = tab.press("language").press("save-csv").downloaded();
        assert_says(&csv, "贪婪骰子 · 目标分：1000");
        assert_says(&csv, "粘贴的内容第 2 行");
    }
}

#[test]
fn a_hand_in_opens_from_its_link_and_its_file() {
    for text in [fixture!("hand-in-link.txt"), fixture!("hand-in.json")] {
        let mut tab = Tab::open("view=teach");
        tab.press("Mark hand-ins").open_file("work", text).settle().press("save-csv");
        let row = "1,张三,3,9,35.1,1,,Greed · Target score: 1000 · Timid · choices: 9 · seed “class”,work";
        assert_eq!(tab.downloaded().1.lines().nth(1), Some(row));
    }
}

#[test]
fn an_assignment_carries_on_from_the_device_and_from_a_platform() {
    let query = format!("{DICE}&graded=9");
    let device = device_with(V1, &["course.json"]);
    let lms = Lms::with(&[("cmi.suspend_data", fixture!("suspend-data.txt"))]);
    assert_eq!(count(&Tab::open_on(&Device::default().on(&lms), &query)), "1/9 choices");
    let mut tab = Tab::open_on(&device, &query);
    assert_eq!(count(tab.press("continue")), "1/9 choices");
    let text = tab.press("back").text();
    assert_says(&text, "Attempt 2");
    assert_says(&text, "number 1, which scored 35.1");
    assert_says(&Tab::open_on(&device, "view=teach").text(), "https://school.example/dice/?game");
}

#[test]
fn the_players_being_built_in_the_lab_open() {
    let device = device_with(V1, &["lab.json"]);
    for (game, code) in [("greed", "[200, 200, 450, 1000,"), ("ten-and-a-half", "total < 6.5")] {
        let mut tab = Tab::open_on(&device, &format!("view=lab&game={game}"));
        let own = if game == "greed" { "My sliders" } else { "My code" };
        tab.press("Build a player").press("One limit").press(own);
        let (name, entry) = tab.press("download").downloaded();
        assert_eq!(name, "Ann.js");
        assert_says(&entry, code);
    }
}

#[test]
fn a_players_versions_and_a_tournaments_files_open() {
    let mut tab = Tab::open_on(&device_with(V2, &["lab.json"]), "view=lab&game=greed");
    tab.press("Build a player").press("My code 2");
    assert_eq!(tab.controls("code")[0].attribute("value"), Some("turnPoints < 450"));
    assert!(tab.press("Sliders").can("My sliders 2"));
    let entries = tab.press("Tournament").page.texts(".lab-entry");
    assert_eq!(entries, ["Bo The file is empty.", "Ann"]);
}

#[test]
fn a_profile_with_stars_daily_games_and_puzzles_is_read_whole() {
    let mut tab = Tab::open("");
    tab.press("profiles").open_file("ann.json", &V2.text("progress.json")).settle();
    let games = games_of(&tab.device, "Ann");
    assert!(!games.profile.progress.is_empty());
    assert_holds(Export::of(&games), &V2.text("progress.json"));
}
