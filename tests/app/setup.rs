//! The home screen and a game's menu.

use harness::{Device, Tab, assert_says};

fn kinds(tab: &Tab) -> Vec<String> {
    tab.page.all(".kinds").iter().map(|kinds| kinds.one("aria-pressed=true").label()).collect()
}

#[test]
fn one_press_leads_from_home_to_the_first_move() {
    assert!(Tab::open("").press_nth("play", 0).can("roll"));
    assert!(Tab::open("coach=off&seed=a").press_nth("play", 1).settle().can("hit"));
}

#[test]
fn a_discarded_game_is_gone_unless_that_is_undone() {
    let mut tab = Tab::open("coach=off&seed=a");
    let table = tab.press("play").play_until("bank").text();
    assert!(!tab.press("back").press("discard").can("continue"));
    tab.press("restore").reload();
    assert_eq!(tab.press("continue").text(), table);
    tab.press("back").press("discard").reload();
    assert!(!tab.can("continue") && !tab.can("restore"));
}

#[test]
fn seats_can_be_added_and_removed_within_each_games_limits() {
    for (game, least, most) in [(0, 2, 8), (1, 1, 5)] {
        let mut tab = Tab::open("");
        tab.press_nth("setup", game);
        while tab.can("add-seat") {
            tab.press("add-seat");
        }
        assert_eq!(kinds(&tab).len(), most);
        while tab.can("remove") {
            tab.press("remove");
        }
        assert_eq!(kinds(&tab).len(), least);
        assert_eq!(tab.press("start").screen(), "table");
    }
}

#[test]
fn people_and_computers_sit_in_any_order() {
    let mut tab = Tab::open("");
    tab.press("setup").fill("name", "Ann").press_nth("move-up", 1);
    tab.seat(2, "Person").fill_nth("name", 1, "Bo").seat(0, "Reckless");
    assert_eq!(kinds(&tab), ["Reckless", "Person", "Person"]);
    tab.press("start");
    assert_eq!(tab.page.texts("bdi"), ["Reckless", "Ann", "Bo"]);
    assert_eq!(tab.page.texts(".id"), ["1", "2", "3"]);
}

#[test]
fn a_computer_is_introduced_with_its_stars_and_how_it_thinks() {
    let text = Tab::open("").press("setup").text();
    assert_says(&text, "2 of 5 stars Banks at the first chance.");
    assert_says(&text, "4 of 5 stars Gets the most per turn");
}

#[test]
fn the_last_seats_are_remembered_unless_the_link_names_opponents() {
    let device = Device::default();
    Tab::open_on(&device, "").press("setup").press_nth("remove", 1).press("start");
    assert_eq!(kinds(Tab::open_on(&device, "").press("setup")), ["Person", "Calculator"]);
    let mut linked = Tab::open_on(&device, "opponents=steady");
    assert_eq!(kinds(linked.press("setup")), ["Person", "Steady"]);
}

#[test]
fn a_name_past_the_limit_is_explained_and_kept_for_mending() {
    let mut tab = Tab::open("");
    let name = "名".repeat(101);
    tab.press("setup").fill("name", &name);
    assert_says(&tab.alerts().concat(), "up to 100 characters");
    assert_eq!(tab.controls("name")[0].attribute("value"), Some(&*name));
    assert!(!tab.can("start"));
    assert!(tab.fill("name", &"名".repeat(100)).can("start"));
}

#[test]
fn home_offers_to_continue_only_an_unfinished_game() {
    let mut tab = Tab::open(r#"coach=off&seed=a&rules={"target":500}"#);
    assert!(!tab.can("continue"));
    let before = tab.press("play").play_until("bank").text();
    assert_eq!(tab.press("back").press("continue").text(), before);
    assert!(!tab.play_to_end().press("leave").can("continue"));
}

#[test]
fn a_table_of_computers_plays_itself_out() {
    let mut tab = Tab::open("coach=off&seed=a&pace=instant");
    tab.press("setup").seat(0, "Steady").press("start").settle();
    assert!(tab.is_over());
    assert_eq!(tab.records().len(), 1);
}

#[test]
fn a_rule_set_starts_at_one_press_and_becomes_the_usual_one() {
    let mut tab = Tab::open("coach=off");
    assert_says(&tab.press("rule-sets").press_nth("play", 2).text(), "10000");
    assert_says(&tab.press("back").text(), "Farkle");
}

#[test]
fn trying_a_rule_set_leaves_typed_rules_alone() {
    let mut tab = Tab::open("coach=off");
    tab.press("setup").press("house-rules").fill("target", "4500").press("done").press("back");
    tab.press("rule-sets").press_nth("play", 1).press("back").reload();
    assert_says(&tab.press("play").text(), "4500");
}
