//! A throw keeps its secret until it lands, and a touch in haste only hurries it.

use harness::{Tab, assert_says};
use play::context::Effect;

fn table(seed: u32, query: &str) -> Tab {
    Tab::open(&format!("coach=off&game=greed&seed={seed}&{query}"))
}

fn is_in_air(tab: &Tab) -> bool {
    ["data-stage=air", "data-stage=tense"].iter().any(|stage| !tab.page.all(stage).is_empty())
}

/// All that a player can read, hear, feel or press, and how long it lasts.
fn impression(tab: &Tab) -> String {
    let usable = tab.page.all("data-action").into_iter().filter(|it| it.control.is_some());
    let usable = Vec::from_iter(usable.map(|control| control.label()));
    let felt = tab.effects.iter().filter_map(|effect| match effect {
        Effect::Sound { sound, ms } => Some(format!("{sound:?} {ms}")),
        Effect::Buzz(ms) => Some(ms.to_string()),
        _ => None,
    });
    let moods = tab.page.all("data-mood").into_iter().map(|face| face.attribute("data-mood"));
    let (felt, moods) = (Vec::from_iter(felt), Vec::from_iter(moods));
    let ms = tab.timer.map(|(_, ms)| ms);
    format!("{:?}", (tab.text(), tab.announcements(), usable, felt, moods, ms))
}

#[test]
fn while_the_dice_fly_the_table_is_the_same_whatever_they_will_show() {
    for query in ["", "preset=farkle"] {
        let mut tabs = Vec::from_iter((0..40).map(|seed| table(seed, query)));
        let flying = Vec::from_iter(tabs.iter_mut().map(|tab| impression(tab.press("roll"))));
        assert!(tabs.iter().all(is_in_air));
        assert!(flying.iter().all(|it| *it == flying[0]), "{flying:#?}");
        tabs.iter_mut().for_each(|tab| _ = tab.tick());
        assert_ne!(impression(&tabs[0]), impression(&tabs[1]));
    }
}

#[test]
fn the_last_die_takes_longer_when_much_is_at_stake() {
    let second_throw = |seed| {
        let mut tab = table(seed, "");
        let points = tab.play_until("bank").page.one(".figure").text().parse::<u32>().unwrap();
        (points >= 500, tab.press("roll").timer.unwrap().1)
    };
    let mut times = Vec::from_iter((0..20).map(second_throw));
    times.sort_unstable();
    times.dedup();
    assert_eq!(times, [(false, 700), (true, 1300)]);
}

#[test]
fn hurrying_shortens_the_wait_and_makes_no_move() {
    for query in ["game=greed", "game=ten-and-a-half&opponents=timid"] {
        let [mut patient, mut hasty] = [(); 2].map(|()| Tab::open(&format!("seed=a&{query}")));
        while patient.make_move() {
            hasty.make_move();
            while hasty.can("hurry") {
                hasty.press("hurry");
            }
            assert_eq!(hasty.settle().text(), patient.settle().text());
        }
        assert!(hasty.waited_ms < patient.waited_ms / 10);
    }
}

#[test]
fn one_press_picks_all_that_score() {
    let mut tab = Tab::open("coach=off&game=greed&preset=farkle&seed=a");
    tab.press("roll").settle().press("keep-all");
    assert_eq!(tab.page.one(".figure").text(), "300");
    assert_eq!(tab.page.one(".throw").all("aria-pressed=true").len(), 5);
    assert!(!tab.can("keep-all"));
}

#[test]
fn the_screen_stays_awake_only_during_a_game() {
    let is_awake = |tab: &Tab| {
        tab.effects.iter().rev().find_map(|effect| match effect {
            Effect::StayAwake(is_wanted) => Some(*is_wanted),
            _ => None,
        })
    };
    let mut tab = Tab::open(r#"coach=off&rules={"target":500}"#);
    assert_eq!(is_awake(&tab), None);
    assert_eq!(is_awake(tab.press("play")), Some(true));
    assert_eq!(is_awake(tab.press("roll").settle().press("back")), Some(false));
    assert_eq!(is_awake(tab.press("play").play_to_end()), Some(false));
}

#[test]
fn the_referee_takes_names_only_until_the_first_throw() {
    let mut tab = Tab::open("coach=off");
    tab.press("play").press("names").fill("name", "Ann").press("start");
    assert_says(&tab.text(), "IDs: 1 Ann, 2 Timid, 3 Calculator");
    assert!(!Tab::open("coach=off").press("play").press("roll").settle().can("names"));
}
