//! What a screen reader is told, besides the referee's lines.

use harness::{Device, Tab, assert_says};

#[test]
fn a_new_screen_is_announced_in_place_of_what_the_last_one_said() {
    let mut tab = Tab::open("coach=off&game=greed&seed=a");
    assert_eq!(tab.play_until("bank").press("back").announcements(), ["Push Your Luck"]);
}

#[test]
fn coming_back_to_a_table_tells_what_lies_on_it() {
    let mut tab = Tab::open("coach=off&game=greed&preset=farkle&seed=a");
    tab.press("roll").settle().press("back").press("continue");
    assert_eq!(
        tab.announcements(),
        ["Greed", "You threw 2, 2, 5, 2, 5, 3.", "Pick the dice to keep."]
    );

    let mut tab = Tab::open("coach=off&game=ten-and-a-half&seed=b");
    tab.settle().press("show-rules").press("back");
    let hand = "You got the 8 of clubs, making 8. The dealer got the 6 of hearts, making 6.";
    assert_eq!(tab.announcements(), ["Ten and a Half", hand, "Hit or stand?"]);
}

#[test]
fn a_game_of_cards_ends_with_its_result() {
    let mut tab = Tab::open("coach=off&game=ten-and-a-half&seed=b");
    let page = &tab.play_to_end().page;
    let result = [
        page.one(".ending").one("h2").text(),
        format!("Tally: You {}.", page.one(".points").text()),
        page.one(".brief-sentence").text(),
    ];
    assert!(tab.announcements().ends_with(&result), "{:?}", tab.announcements());
}

#[test]
fn a_choice_to_try_again_is_described_and_then_explained() {
    let mut tab = Tab::open(r#"game=greed&opponents=timid&seed=a&rules={"target":500}"#);
    tab.press("roll").settle().press("roll").play_to_end().press("review").settle();
    let position = "You threw 2, 2, 5, 2, 5, 3. You got in! 300 this turn. 1 die left.";
    assert_eq!(
        tab.press("retry").settle().announcements(),
        ["Try again", position, "Throw again, or bank?"]
    );
    assert_says(&tab.press("bank").announcements()[3..].join(" "), "best move! A throw busts");
}

#[test]
fn a_change_of_seats_is_announced() {
    let mut tab = Tab::open("");
    tab.press("setup").press_nth("move-up", 1).press_nth("remove", 2).press("add-seat");
    let lines = [
        "Playing: Timid, You, Calculator.",
        "Playing: Timid, You.",
        "Playing: Timid, Player 2, Player 3.",
    ];
    assert_eq!(tab.announcements()[1..], lines);
}

#[test]
fn an_embedded_game_says_nothing_until_it_is_used() {
    let mut tab = Tab::open_on(&Device::embedding(), "game=ten-and-a-half&seed=b");
    assert_eq!(tab.settle().announcements(), [""; 0]);
    assert_eq!(
        tab.press("hit").settle().announcements(),
        ["You got the 2 of spades, making 10.", "Hit or stand?"]
    );
    tab.set_options("game=ten-and-a-half&seed=c");
    assert_eq!(tab.settle().announcements(), [""; 0]);
}
