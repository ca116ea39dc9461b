//! What the Greed table shows and offers.

use harness::{Tab, assert_says};

/// The first of a run of seeds whose opening throw, once shown, satisfies `wanted`.
fn after_first_throw(query: &str, wanted: impl Fn(&Tab) -> bool) -> Tab {
    let thrown = |seed| {
        let mut tab = Tab::open(&format!("coach=off&game=greed&seed={seed}&{query}"));
        tab.press("roll").tick();
        tab.tick();
        tab
    };
    (0..500).map(thrown).find(wanted).expect("no seed throws that")
}

fn said(tab: &Tab) -> String {
    tab.page.one(".referee").one("p").text()
}

fn label(tab: &Tab, control: &str) -> String {
    tab.controls(control)[0].label()
}

#[test]
fn the_referee_opens_with_the_rules_ids_and_a_clear_sheet_without_delaying_the_throw() {
    let tab = Tab::open("game=greed");
    assert_eq!(tab.page.one(".opening").one("ol").all("li").len(), 3);
    assert_eq!(
        tab.page.one(".aside").texts("li"),
        ["1 100", "5 50", "1, 1, 1 1000", "2, 2, 2 200"]
    );
    assert_says(&tab.text(), "IDs: 1 You, 2 Timid, 3 Calculator");
    assert_eq!(tab.page.texts(".points"), ["0"; 3]);
    assert_eq!(tab.page.texts(".standing"), ["not in"; 3]);
    assert_eq!(label(&tab, "roll"), "Throw 6 dice");
    assert!(tab.can("roll") && !tab.can("bank") && tab.timer.is_none());
}

#[test]
fn the_opening_shows_only_what_scores_under_the_house_rules() {
    let tab = Tab::open(r#"game=greed&rules={"five":0,"triples":[0,0,0,450,0,600]}"#);
    assert_eq!(tab.page.one(".aside").texts("li"), ["1 100", "4, 4, 4 450", "6, 6, 6 600"]);
}

#[test]
fn a_miss_says_what_was_needed_and_passes_without_a_press() {
    let mut tab = after_first_throw("", |tab| said(tab) == "150: you need 300 to get in.");
    let groups = tab.page.one(".aside").texts("b");
    assert_eq!(groups.iter().map(|points| points.parse::<u32>().unwrap()).sum::<u32>(), 150);
    tab.tick();
    assert_says(&tab.page.one("aria-current=true").text(), "Timid");
}

#[test]
fn a_miss_with_no_points_says_so_in_words() {
    let tab = after_first_throw("", |tab| tab.page.one(".aside").texts("b").is_empty());
    assert_eq!(said(&tab), "Nothing scores. You need 300 to get in.");
}

#[test]
fn the_opening_warns_of_a_forced_throw() {
    let warns =
        |preset| Tab::open(&format!("game=greed&preset={preset}")).text().contains("must throw on");
    assert_eq!(["ten-thousand", "farkle"].map(warns), [true, false]);
}

#[test]
fn getting_in_is_announced_in_order_and_the_buttons_say_what_they_do() {
    let mut tab = Tab::open("coach=off&game=greed&seed=a");
    tab.press("roll").settle();
    let lines = [
        "Greed",
        "Score 300 in one throw to get in. Bank your points, or throw the other dice and risk them. \
         The first to go above 3000 wins.",
        "Your throw.",
        "You threw 2, 2, 5, 2, 5, 3.",
        "You got in!",
        "300 this turn. 1 die left.",
        "Throw again, or bank?",
    ];
    assert_eq!(tab.announcements(), lines);
    assert_eq!(tab.page.one(".aside").texts("li"), ["2, 2, 2 200", "5 50", "5 50"]);
    assert_eq!([label(&tab, "roll"), label(&tab, "bank")], ["Throw 1 die", "Bank 300"]);
    assert_eq!([".figure", ".points"].map(|part| tab.page.one(part).text()), ["300", "0"]);
    assert_eq!(tab.press("bank").page.one(".points").text(), "300");
}

#[test]
fn only_dice_that_score_can_be_picked() {
    let mut tab = Tab::open("coach=off&game=greed&preset=farkle&seed=a");
    assert_says(&said(tab.press("roll").settle()), "2, 2, 5, 2, 5, 3. Pick the dice to keep.");
    assert!(tab.controls("keep")[5].control.is_none() && !tab.can("roll") && !tab.can("bank"));

    tab.press_nth("keep", 2);
    assert_eq!([label(&tab, "roll"), label(&tab, "bank")], ["Throw 5 dice", "Bank 50"]);
    assert_eq!(said(&tab), "50 this turn. 5 dice left. Throw again, or bank?");
    assert_eq!(tab.announcements().last().unwrap(), "50 this turn. 5 dice left.");
    tab.press_nth("keep", 0);
    assert_eq!([label(&tab, "roll"), label(&tab, "bank")], ["Throw 2 dice", "Bank 250"]);
    tab.press_nth("keep", 2);
    assert_eq!([label(&tab, "roll"), label(&tab, "bank")], ["Throw 3 dice", "Bank 200"]);
    assert_eq!(tab.press("bank").settle().page.one(".points").text(), "200");
}

#[test]
fn a_turn_under_the_entry_cannot_be_banked() {
    let mut tab =
        Tab::open(r#"coach=off&game=greed&seed=a&rules={"entryRule":"turn","entryPoints":500}"#);
    assert_says(&said(tab.press("roll").settle()), "you need 500 to bank");
    assert!(tab.can("roll") && !tab.can("bank"));
}

#[test]
fn a_win_is_offered_announced_and_leads_to_a_stronger_opponent() {
    let query = r#"opponents=timid&rules={"target":500}"#;
    let mut tab = after_first_throw(query, |tab| tab.text().contains("You threw 1, 1, 1"));
    assert_eq!(label(tab.settle(), "bank"), "Bank and win");
    assert_says(&tab.press("bank").settle().page.one(".ending").text(), "You win!");
    assert_eq!(tab.records().len(), 1);
    assert_eq!(tab.press("Take on Steady").page.texts("bdi"), ["You", "Steady"]);
}

#[test]
fn a_final_round_names_the_total_to_beat() {
    let mut tab =
        Tab::open(r#"coach=off&game=greed&seed=a&preset=five-dice&rules={"target":1000}"#);
    while !said(tab.settle()).contains("Your last turn") {
        assert!(tab.make_move(), "a computer passes the target first");
    }
    let totals = tab.page.texts(".points").into_iter().map(|total| total.parse::<u32>().unwrap());
    let lead = totals.max().unwrap();
    assert_says(&said(&tab), &format!("beat {lead}"));
    assert_says(&tab.page.one(".sheet").text(), &format!("Final round: beat {lead}"));
}

#[test]
fn a_reload_while_the_dice_tumble_brings_back_the_same_dice() {
    let mut tab = Tab::open("coach=off&game=greed&preset=farkle");
    let cubes = tab.press("roll").page.all("data-lying=true");
    let tops = cubes.iter().filter_map(|cube| cube.one(".die").attribute("data-face"));
    let throw = format!("You threw {}.", Vec::from_iter(tops).join(", "));
    tab.reload();
    assert_says(&tab.page.one(".log").text(), &throw);
}

#[test]
fn the_language_switch_retells_the_game_so_far() {
    let mut tab = Tab::open("coach=off&game=greed&seed=a");
    tab.press("roll").settle().press("language");
    assert_says(&tab.page.one(".log").text(), "你入局了！");
    assert_eq!([label(&tab, "roll"), label(&tab, "bank")], ["再掷 1 颗", "收手，记 300 分"]);
}
