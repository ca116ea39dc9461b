//! Nothing that is typed or picked is lost by Back or by a reload.

use harness::{Tab, assert_says};

fn values(tab: &Tab, field: &str) -> Vec<String> {
    tab.controls(field).iter().map(|it| it.attribute("value").unwrap_or_default().into()).collect()
}

#[test]
fn every_text_field_is_kept() {
    let ways: [(&str, &[&str], &str); 9] = [
        ("", &["setup"], "name"),
        ("", &["open-record"], "paste"),
        ("", &["profiles"], "name"),
        ("", &["profiles", "toggle-paste"], "paste"),
        ("view=teach", &["Mark hand-ins"], "paste"),
        ("view=teach&graded=30", &[], "choices"),
        ("view=teach&graded=30", &[], "pass"),
        ("view=teach&graded=30", &[], "attempts"),
        ("view=teach&graded=30", &[], "heading"),
    ];
    for (options, presses, field) in ways {
        let mut tab = Tab::open(options);
        presses.iter().for_each(|name| _ = tab.press(name));
        tab.fill(field, "half a thought").reload();
        assert_eq!(values(&tab, field), ["half a thought"], "{options} {presses:?} {field}");
    }
}

#[test]
fn seats_are_kept_until_the_game_starts() {
    let mut tab = Tab::open("");
    tab.press("setup").press("add-seat").fill_nth("name", 0, "Ann").fill_nth("name", 1, "Bo");
    assert_eq!(values(tab.press("back").press("setup"), "name"), ["Ann", "Bo"]);
    assert_eq!(values(tab.press("back").press_nth("setup", 1), "name"), [""], "the other game");
    assert_says(&tab.press("back").press("setup").press("start").text(), "Bo");
}

#[test]
fn picked_dice_are_kept_for_their_throw_only() {
    let picked = |tab: &Tab| tab.page.one(".screen").all("aria-pressed=true").len();
    let mut tab = Tab::open("game=greed&preset=farkle&seed=a&pace=instant&coach=off");
    tab.play_until("keep").make_move();
    let (count, shown) = (picked(&tab), tab.text());
    assert!(count > 0);
    assert_eq!(tab.reload().settle().text(), shown);
    assert_eq!(picked(&tab), count);
    tab.play_until("roll").press("roll").play_until("keep").reload();
    assert_eq!(picked(&tab), 0);
}
