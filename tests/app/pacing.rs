//! How long the table takes, counted from the timers that it asks for, and what stale ones do.

use harness::Tab;
use play::app::Message;

/// What a person takes to read the table and press.
const PRESS_MS: u32 = 1500;

fn throws(tab: &Tab) -> u32 {
    tab.records()[0].moves.iter().filter(|played| played.starts_with("throw")).count() as u32
}

/// The table of seed `a`, as the first computer's turn begins.
fn computers_turn(query: &str) -> Tab {
    let mut tab = Tab::open(&format!("coach=off&game=greed&seed=a&{query}"));
    tab.play_until("bank").press("bank");
    while !tab.can("skip") {
        assert!(tab.tick());
    }
    tab
}

#[test]
fn a_computers_throw_takes_under_a_second_with_its_share_of_banks_and_busts() {
    let (mut ms, mut count) = (0, 0);
    for seed in 0..5 {
        let mut tab = Tab::open(&format!("coach=off&seed={seed}"));
        tab.press("setup").seat(0, "Steady").press("start").settle();
        (ms, count) = (ms + tab.waited_ms, count + throws(&tab));
    }
    assert!((500..900).contains(&(ms / count)), "{} ms a throw", ms / count);
}

#[test]
fn a_default_game_takes_under_three_minutes() {
    for game in ["greed", "ten-and-a-half"] {
        let length = |seed| {
            let mut tab = Tab::open(&format!("coach=off&game={game}&seed={seed}"));
            let presses = std::iter::from_fn(|| tab.make_move().then_some(PRESS_MS)).sum::<u32>();
            presses + tab.waited_ms
        };
        let mut lengths: Vec<u32> = (0..10).map(length).collect();
        lengths.sort_unstable();
        assert!(lengths[8] < 180_000, "nine games of {game} in ten: {lengths:?}");
    }
}

#[test]
fn the_pace_changes_the_waits_and_nothing_else() {
    let games = ["instant", "fast", "normal", "slow"].map(|pace| {
        let mut tab = Tab::open(&format!(
            r#"coach=off&game=greed&seed=a&pace={pace}&rules={{"target":500}}"#
        ));
        (tab.play_to_end().waited_ms, tab.records()[0].clone())
    });
    assert_eq!(games[0].0, 0);
    assert!(games.windows(2).all(|pair| pair[0].0 < pair[1].0 && pair[0].1 == pair[1].1));
}

#[test]
fn a_computers_turn_can_be_skipped_or_sped_up_to_the_same_end() {
    let watched = computers_turn("").settle().text();
    assert_eq!(computers_turn("").press("skip").text(), watched);

    let mut hurried = computers_turn("pace=slow");
    hurried.press("settings").press("Instant").tick();
    assert_eq!(hurried.text(), watched);
}

#[test]
fn no_move_is_offered_until_the_table_has_caught_up() {
    for query in ["game=greed&preset=farkle", "game=ten-and-a-half&opponents=timid"] {
        let mut tab = Tab::open(&format!("coach=off&{query}&seed=a"));
        for _ in 0..20 {
            tab.make_move();
            while tab.timer.is_some() {
                for name in ["roll", "bank", "keep", "hit", "stand", "again"] {
                    assert!(!tab.can(name), "{name} in: {}", tab.text());
                }
                tab.tick();
            }
        }
    }
}

#[test]
fn a_timer_does_nothing_once_its_table_is_left_covered_or_replaced() {
    let departures: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press("back"),
        |tab| _ = tab.press("show-rules"),
        |tab| _ = tab.visit("#game=ten-and-a-half&seed=b"),
    ];
    for depart in departures {
        let mut tab = computers_turn("");
        let (stale, _) = tab.timer.unwrap();
        depart(&mut tab);
        let state = |tab: &Tab| (tab.page.text(), tab.device.storage.borrow().clone());
        let before = state(&tab);
        tab.send(Message::Timer(stale));
        assert_eq!(state(&tab), before);
    }
}

#[test]
fn a_computers_turn_goes_on_after_the_rules_a_visit_home_or_a_reload() {
    let watched = computers_turn("").settle().text();
    assert_eq!(computers_turn("").press("show-rules").press("back").settle().text(), watched);
    assert_eq!(computers_turn("").press("back").press("continue").settle().text(), watched);
    let mut reloaded = computers_turn("");
    reloaded.reload();
    assert_eq!(reloaded.settle().text(), watched);
}
