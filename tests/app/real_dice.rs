//! Keeping the score for people who throw real dice.

use harness::{Device, Tab, assert_says};
use play::context::Effect;

const SCORE: &str = "view=score&game=greed";
const SHORT: &str = r#"view=score&game=greed&rules={"target":1000}"#;

/// Digits are faces, `=350` is a typed total, and any other word is a button.
#[track_caller]
pub fn enter<'a>(tab: &'a mut Tab, script: &str) -> &'a mut Tab {
    for word in script.split(' ') {
        if let Some(total) = word.strip_prefix('=') {
            tab.fill("total", total).press("enter-total");
        } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
            word.bytes().for_each(|digit| _ = tab.press_nth("face", usize::from(digit - b'1')));
        } else {
            tab.press(word);
        }
    }
    tab
}

pub fn totals(tab: &Tab) -> Vec<String> {
    tab.page.one(".score-totals").children.iter().map(|line| line.one("b").text()).collect()
}

fn profile_of_guest(device: &Device, section: &str) -> String {
    Tab::open_on(device, "view=profiles")
        .settle()
        .press("profile")
        .settle()
        .press(section)
        .settle()
        .text()
}

#[test]
fn the_referee_scores_the_faces_and_a_face_means_throwing_on() {
    let mut tab = Tab::open(SCORE);
    assert_eq!(totals(&tab), ["0", "0"]);
    assert_says(&enter(&mut tab, "444123").text(), "500 this turn");
    assert_eq!(totals(enter(&mut tab, "53 bank 111234 roll 155")), ["550", "1200"]);
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::StayAwake(true))));
}

#[test]
fn all_that_scores_is_kept_unless_the_player_picks_less() {
    let farkle = || Tab::open(&format!("{SCORE}&preset=farkle"));
    assert_eq!(totals(enter(&mut farkle(), "152346 bank")), ["150", "0"]);
    let mut tab = farkle();
    enter(&mut tab, "152346").press_nth("keep", 1);
    assert_eq!(totals(enter(&mut tab, "22234 bank")), ["300", "0"]);
}

#[test]
fn totals_are_read_as_people_type_them_and_checked() {
    let mut tab = Tab::open(SCORE);
    assert_eq!(totals(enter(&mut tab, "=１，０００ =Bust =+350 bust")), ["1350", "0"]);
    for (typed, cause) in
        [("=325", "multiple of 50"), ("=lots", "multiple of 50"), ("=999950", "up to 100000")]
    {
        assert_says(&enter(&mut tab, typed).alerts().concat(), cause);
    }
    assert_says(&enter(&mut tab, "=50 =250").alerts().concat(), "300");
    assert_eq!(totals(&tab), ["1400", "0"]);
}

#[test]
fn three_busts_bring_the_penalty() {
    let mut tab = Tab::open(&format!("{SCORE}&preset=zilch"));
    assert_says(&enter(&mut tab, "=800 =300 bust =300 bust =300").text(), "Busts in a row: 2");
    assert_eq!(totals(enter(&mut tab, "bust")), ["300", "900"]);
    assert_says(&tab.text(), "−500");
}

#[test]
fn undo_takes_back_one_entry_at_a_time_even_after_a_reload() {
    let mut tab = Tab::open(&format!("{SCORE}&preset=farkle"));
    let mut seen = Vec::new();
    for word in "1 5 2 3 4 6 bank =400 2 2 3 3 4 6 1".split(' ') {
        seen.push(tab.text());
        enter(&mut tab, word);
    }
    for before in seen.iter().rev() {
        assert_eq!(tab.reload().press("undo").text(), *before);
    }
    assert!(!tab.can("undo") && !Tab::open_on(&tab.device, "").can("continue"));
}

#[test]
fn a_flat_battery_loses_not_even_half_a_throw() {
    let mut tab = Tab::open(SCORE);
    let before = enter(&mut tab, "=500 441").text();
    assert_eq!(Tab::open_on(&tab.device, SCORE).text(), before);
    assert_eq!(Tab::open_on(&tab.device, "").press("continue").text(), before);
    assert_eq!(Tab::open_on(&tab.device, "game=greed").screen(), "table");
}

#[test]
fn a_second_tab_keeps_the_same_score() {
    let mut first = Tab::open(SCORE);
    enter(&mut first, "=500");
    enter(&mut Tab::open_on(&first.device, SCORE), "=600");
    assert_eq!(totals(enter(&mut first, "444123 bank")), ["1000", "600"]);
    assert_eq!(Tab::open_on(&first.device, "").controls("continue").len(), 1);
}

#[test]
fn any_turn_can_be_corrected_and_the_correction_undone() {
    let mut tab = Tab::open(SCORE);
    enter(&mut tab, "=500 =600 152346 bank =300 444123");
    // The latest round comes first.
    tab.press_nth("correct", 3);
    assert_eq!(totals(enter(&mut tab, "=650")), ["650", "950"]);
    assert_says(&tab.text(), "Bank 500");

    // Without that turn the first player is not in, and 150 gets nobody in.
    tab.press_nth("correct", 2).press("bust");
    assert_eq!(totals(&tab), ["0", "950"]);
    assert_says(&tab.text(), "also changed a later turn: Player 1, round 2.");
    assert_eq!(totals(tab.press("undo")), ["650", "950"]);
    assert_says(&tab.text(), "The correction was taken back.");
}

#[test]
fn undo_goes_back_through_entries_and_corrections_in_the_order_they_were_made() {
    let mut tab = Tab::open(SCORE);
    enter(&mut tab, "=500 =400 =200 bust =350").press_nth("correct", 4);
    enter(&mut tab, "=800").press_nth("correct", 1);
    assert_eq!(totals(enter(&mut tab, "=250 =600")), ["1100", "1400"]);
    for expected in [["1100", "800"], ["1050", "800"], ["1050", "400"], ["700", "400"]] {
        assert_eq!(totals(tab.reload().press("undo")), expected);
    }
}

#[test]
fn turns_that_a_mistaken_correction_voided_come_back_when_it_is_corrected() {
    // The first leaves the player out, and the second ends the game.
    for mistake in ["=0", "=5000"] {
        let mut tab = Tab::open(SCORE);
        enter(&mut tab, "=500 =400 152346 bank =50").press_nth("correct", 2);
        assert_ne!(totals(enter(&mut tab, mistake))[0], "650");
        let first_turn = tab.reload().controls("correct").len().saturating_sub(2);
        assert_eq!(totals(enter(tab.press_nth("correct", first_turn), "=500")), ["650", "450"]);
    }
}

#[test]
fn a_turn_under_way_is_named_when_it_is_voided_and_comes_back_too() {
    let mut tab = Tab::open(SCORE);
    enter(&mut tab, "=500 =400 111234").press_nth("correct", 0);
    assert_says(&enter(&mut tab, "=5000").text(), "also changed 2 later turns");
    tab.reload().press_nth("correct", 0);
    assert_eq!(totals(enter(&mut tab, "=550 bank")), ["1550", "400"]);
}

#[test]
fn a_voided_turn_that_was_then_corrected_keeps_its_correction() {
    let mut tab = Tab::open(SCORE);
    enter(&mut tab, "=500 =400 =200 =50").press_nth("correct", 2);
    enter(&mut tab, "=0").press_nth("correct", 0);
    enter(&mut tab, "=0").press_nth("correct", 2);
    assert_eq!(totals(enter(&mut tab, "=500")), ["500", "450"]);
}

#[test]
fn a_correction_that_ends_the_game_can_be_undone_after_a_reload() {
    let mut tab = Tab::open(SCORE);
    enter(&mut tab, "=350 =400 =500 =600").press_nth("correct", 2);
    assert_says(&enter(&mut tab, "=3500").text(), "Player 1 wins");
    assert_eq!(totals(tab.reload().press("undo")), ["850", "1000"]);
}

#[test]
fn a_correction_that_lifts_a_later_penalty_says_so() {
    let mut tab = Tab::open("view=score&game=greed&preset=zilch");
    enter(&mut tab, "=1000 bust bust bust bust bust bust").press_nth("correct", 3);
    assert_says(&enter(&mut tab, "=500").text(), "also changed a later turn");
}

#[test]
fn one_press_settles_an_argument() {
    let mut tab = Tab::open(SCORE);
    assert_says(&tab.press("master").text(), "Master needs the dice");
    assert_says(&enter(&mut tab, "1115 worth").text(), "1050 points");
    assert_says(&tab.text(), "Three 1s");
    assert_says(&enter(&mut tab, "23 master").settle().text(), "Best");
}

#[test]
fn master_looks_back_after_a_bank_or_a_bust() {
    for turn in ["111523 bank", "111523 23"] {
        let mut tab = Tab::open(SCORE);
        let text = enter(&mut tab, turn).press("master").settle().text();
        assert_says(&text, "just now?");
        assert_says(&text, "Best");
        assert_eq!(tab.browser_back().screen(), "score");
    }
}

#[test]
fn a_game_of_entered_throws_ends_with_the_verdict_and_tests_the_dice() {
    let mut tab = Tab::open(SHORT);
    let text = enter(&mut tab, "333246 bank 444123 23 111234 bank").settle().text();
    assert_says(&text, "Luckiest: Player 1.");
    assert_says(&text, "Played best: Player 1.");
    assert!(tab.records()[0].real_dice && tab.records()[0].version == 2);
    assert_says(&profile_of_guest(&tab.device, "History"), "Real dice");
    let fairness = profile_of_guest(&tab.device, "Are the dice fair?");
    assert_says(&fairness, "Your real dice: 20 thrown");
    assert_eq!(fairness.matches("thrown").count(), 1, "{fairness}");
}

#[test]
fn typed_totals_get_no_verdict_and_do_not_test_the_dice() {
    let mut tab = Tab::open(SHORT);
    assert_says(
        &enter(&mut tab, "333246 bank bust =800").settle().text(),
        "nobody can tell who was lucky",
    );
    assert!(!tab.can("review"));
    assert_says(&profile_of_guest(&tab.device, "Are the dice fair?"), "No throws");
    let mut history = Tab::open_on(&tab.device, "view=profiles");
    history.settle().press("profile").settle().press("History").press("review");
    assert_says(&history.settle().text(), "nobody can tell who was lucky");
}

#[test]
fn a_win_by_a_slip_of_the_finger_leaves_the_profiles_again() {
    let mut tab = Tab::open(SHORT);
    assert_says(
        &profile_of_guest(&enter(&mut tab, "=5000").settle().device, "History"),
        "Won with 5000",
    );
    tab.reload().settle().press("undo").settle();
    assert_eq!(totals(&tab), ["0", "0"]);
    assert!(!Tab::open_on(&tab.device, "view=profiles").settle().can("profile"));
}

#[test]
fn the_family_is_remembered_and_a_rematch_passes_on_the_first_seat() {
    let mut tab = Tab::open("");
    tab.press("real-dice").press("add-seat");
    ["Ann", "Bo", "Cy"]
        .into_iter()
        .enumerate()
        .for_each(|(seat, name)| _ = tab.fill_nth("name", seat, name));
    enter(tab.press("start"), "=5000 again");
    let names = |tab: &Tab| tab.page.one(".score-totals").texts("bdi");
    assert_eq!(names(tab.reload()), ["Bo", "Cy", "Ann"]);
    assert_eq!(
        names(Tab::open_on(&tab.device, "").press("real-dice").press("start")),
        ["Bo", "Cy", "Ann"]
    );
}
