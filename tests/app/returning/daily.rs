use harness::{Device, Tab, assert_says};
use push_your_luck::Record;

use super::{DAY_MS, Expert, QUICK, device, open, play_as};

fn play(device: &Device, game: usize) -> Tab {
    let mut tab = open(device, "daily");
    tab.press_nth("play", game).play_to_end().press("See the result").settle();
    tab
}

fn record(tab: &Tab) -> Record {
    tab.records()[0].clone()
}

fn home_says(device: &Device) -> String {
    Tab::open_on(device, "").controls("today")[0].text()
}

fn games_in_history(device: &Device) -> String {
    open(device, "profiles").settle().controls("profile")[0].text()
}

#[test]
fn it_is_the_same_for_everyone_until_midnight() {
    let device = device();
    let first = record(&play(&device, 0));
    assert_eq!((first.seed.as_deref(), first.number), (Some("daily 2026-12-30"), Some(1)));
    let options = format!("{QUICK}&view=daily&preset=farkle&opponents=master&seed=x&number=2");
    let mut other = Tab::open_on(&super::device(), &options);
    assert_says(&other.text(), "No. 30 · 30 December");
    assert_eq!(record(other.press("play").play_to_end()), first);
    device.pass(DAY_MS);
    assert_ne!(record(&play(&device, 0)).moves, first.moves);
}

#[test]
fn home_shows_whether_it_is_done_and_the_streak_counts_days_in_a_row() {
    let device = device();
    play(&device, 1);
    assert_says(&home_says(&device), "1 of 2 done");
    assert_says(&play(&device, 0).text(), "Streak: 1");
    assert_says(&home_says(&device), "Done");
    device.pass(DAY_MS);
    assert_says(&home_says(&device), "Not done yet");
    assert_says(&open(&device, "daily").text(), "Streak: 1");
    assert_says(&play(&device, 1).text(), "Streak: 2");

    device.pass(2 * DAY_MS);
    let mut tab = open(&device, "daily");
    assert_says(&tab.text(), "Streak: 0");
    assert_says(&tab.text(), "January 2027");
    tab.press("earlier");
    assert_eq!(tab.page.texts("data-done=2"), ["30 Greed, Ten and a Half"]);
    assert_eq!(tab.page.texts("data-done=1"), ["31 Ten and a Half"]);
    assert_eq!(tab.page.one(".calendar").one("ol").attribute("--first"), Some("2"));
}

#[test]
fn a_replay_changes_neither_the_result_nor_the_history() {
    let device = device();
    let mut tab = play(&device, 0);
    let (result, history) = (tab.text(), games_in_history(&device));
    assert_eq!(tab.press("replay").page.one("h1").text(), "No. 30 again");
    Expert::default().play_to_end(&mut tab);
    assert_ne!(tab.records()[0], tab.records()[1]);
    assert_eq!(tab.press("again").settle().text(), result);
    assert_eq!(games_in_history(&device), history);
}

#[test]
fn the_attempt_cannot_be_begun_again_by_leaving_discarding_or_a_second_tab() {
    let device = device();
    let (mut tab, mut early) = (open(&device, "daily"), open(&device, "daily"));
    early.press("play").settle();
    let before = tab.press("play").play_until("bank").text();
    assert_eq!(tab.press("back").press("Continue").settle().text(), before);
    let home = Tab::open_on(&device, "");
    assert_says(&home.page.one(".unfinished").text(), "Daily No. 30");
    assert!(!home.can("discard"));

    let mut copy = open(&device, "daily");
    copy.press("Continue").settle();
    tab.press("bank");
    for other in [&mut early, &mut copy] {
        assert_says(&other.play_to_end().alerts().concat(), "does not count");
    }
    assert_says(&home_says(&device), "Not done yet");
    tab.play_to_end();
    assert_says(&home_says(&device), "1 of 2 done");
}

#[test]
fn the_card_game_cannot_be_left_while_ahead() {
    let mut tab = open(&device(), "daily");
    assert!(!tab.press_nth("play", 1).play_until("again").can("leave"));
}

#[test]
fn a_second_person_has_an_attempt_of_their_own() {
    let mut tab = play(&device(), 0);
    assert_eq!(play_as(&mut tab, "Bo").controls("replay").len(), 0);
    assert_eq!(tab.press("player").press("Guest").settle().controls("replay").len(), 1);
}

#[test]
fn best_play_is_level_with_master_in_both_games() {
    for game in 0..2 {
        let mut tab = open(&device(), "daily");
        Expert::default().play_to_end(tab.press_nth("play", game));
        assert_says(&tab.press("again").settle().text(), "Level with Master, on the same luck.");
        assert_says(&tab.press("versus").settle().text(), "you chose the same");
    }
}

#[test]
fn the_pasted_result_tells_no_throw_and_no_score() {
    let mut tab = play(&device(), 0);
    let text = tab.press("copy-result").copied().unwrap().to_string();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(lines[0], "Push Your Luck · Greed No. 30");
    assert_eq!(lines.last(), Some(&"https://example.org/games/index.html?view=daily"));
    assert_says(&text, "Master on the same luck");
    let with_figures = lines[1..].iter().filter(|line| line.contains(|c: char| c.is_ascii_digit()));
    assert!(with_figures.into_iter().all(|line| line.starts_with("Accuracy ")), "{text}");
    assert!(text.contains('🟩') && lines.len() <= 8, "{text}");
}
