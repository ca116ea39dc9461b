//! Samples of what came with real dice, named rule sets, puzzle assignments and the exercise.

use harness::{Tab, assert_says};

use super::fixtures::{V2, device_with};
use crate::hand_in::{paste, scores};
use crate::real_dice::{enter, totals};

#[test]
fn a_familys_rules_people_and_unfinished_game_open() {
    let device = device_with(V2, &["family.json"]);
    let mut tab = Tab::open_on(&device, "");
    assert_says(&tab.settle().text(), "Rules: Grandma's");
    assert_eq!(totals(enter(tab.press("continue"), "2346 bank")), ["1850", "0"]);
    assert_says(&Tab::open_on(&device, "view=score").text(), "Ann");
    assert_eq!(tab.alerts(), [""; 0]);
}

#[test]
fn a_record_of_real_dice_replays() {
    let game = play::records::read(&V2.text("real-dice.json")).unwrap();
    assert!(game.record().real_dice && game.has_totals() && game.is_over());
}

#[test]
fn the_marks_of_an_exercise_open() {
    let mut tab = Tab::open_on(&device_with(V2, &["exercise-marks.json"]), "view=exercise");
    let (_, csv) = tab.press("Mark hand-ins").press("save-csv").downloaded();
    assert_says(&csv, "2026001,100.0,100.0,100.0");
    assert_says(&csv, "pays 300 for three 1s");
}

#[test]
fn a_hand_in_of_puzzles_keeps_its_score() {
    for name in ["puzzle-hand-in.json", "puzzle-hand-in-link.txt"] {
        assert_eq!(scores(paste(&V2.text(name)).settle()), ["60.0"]);
    }
}
