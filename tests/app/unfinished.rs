//! Every unfinished game can be reached from Home, and none ends by a slip.

use harness::{Device, Tab, assert_says};

fn begin(device: &Device, options: &str) {
    let mut tab = Tab::open_on(device, &format!("{options}&pace=instant&coach=off"));
    tab.play_until("bank").press("bank").settle();
}

#[test]
fn home_tells_games_apart_by_scores_rules_and_date_and_lists_them_all() {
    let device = Device::default();
    for preset in ["standard", "five-dice", "farkle", "family", "tavern"] {
        begin(&device, &format!("game=greed&preset={preset}&seed=a&opponents=timid"));
        device.pass(86_400_000);
    }
    let mut home = Tab::open_on(&device, "coach=off");
    assert_eq!(home.page.all(".unfinished").len(), 3);
    let rows = home.press("show-all").page.texts(".unfinished");
    assert_says(&rows[0], "Tavern · 2023-11-18");
    assert_says(&rows[4], "Standard · 2023-11-14");
    let total = home.page.all(".unfinished-scores")[4].texts("b")[0].clone();
    assert!(total.parse::<u32>().unwrap() >= 300, "{}", rows[4]);
    assert_says(&home.press_nth("continue", 4).text(), &total);
}

#[test]
fn the_player_is_told_when_the_oldest_game_makes_room() {
    let device = Device::default();
    let start = |seed: usize| {
        let mut tab = Tab::open_on(&device, &format!("game=greed&seed={seed}&coach=off"));
        tab.press("roll").alerts()
    };
    assert!((0..200).all(|seed| start(seed).is_empty()));
    assert_says(&start(200).concat(), "so the oldest was removed");
}

fn between_hands(device: &Device) -> Tab {
    let mut tab = Tab::open_on(device, "game=ten-and-a-half&seed=a&pace=instant&coach=off");
    tab.play_until("leave");
    tab
}

#[test]
fn leave_is_not_where_stand_was() {
    let tab = between_hands(&Device::default());
    assert_eq!(tab.page.one(".buttons").texts("button"), ["Another hand"]);
}

#[test]
fn leaving_a_card_game_can_be_undone_and_then_leaves_no_trace() {
    let finished = |mut tab: Tab| tab.play_to_end().records().last().map(|&it| it.clone());
    let device = Device::default();
    let mut tab = between_hands(&device);
    let before = tab.text();
    assert!(tab.press("leave").settle().is_over());
    assert_eq!(tab.press("undo").settle().text(), before);
    assert!(!device.contents().keys().any(|key| key.contains("finished")));
    assert_eq!(tab.reload().settle().text(), before);
    assert_eq!(finished(tab), finished(between_hands(&Device::default())));
}
