//! What the Ten and a Half table shows and offers.

use harness::{Tab, assert_says};

fn dealers_cards(tab: &Tab) -> Vec<String> {
    tab.page.one(".hand").texts("role=img")
}

#[test]
fn a_hand_is_told_card_by_card_with_its_reason_and_tally() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=b");
    tab.settle().press("hit").settle();
    assert_eq!(tab.page.texts(".total"), ["6", "10"]);
    tab.press("Stand on 10").settle();
    let lines = [
        "Ten and a Half",
        "Beat the dealer, but don't pass 10½. J, Q and K are ½.",
        "You got the 8 of clubs, making 8.",
        "The dealer got the 6 of hearts, making 6.",
        "Hit or stand?",
        "You got the 2 of spades, making 10.",
        "Hit or stand?",
        "You stood on 10.",
        "The dealer got the 5 of diamonds, making 11.",
        "You won: the dealer went over with 11.",
        "Tally: You +1.",
        "Another hand?",
    ];
    assert_eq!(tab.announcements(), lines);
    assert_says(&tab.text(), "Tally +1");
    assert_says(&tab.text(), "The dealer must hit on 7 or less");
}

#[test]
fn the_referee_gives_the_aim_until_the_first_choice() {
    let tells_aim = |tab: &Tab| tab.page.one(".referee").text().contains("don't pass 10½");
    for preset in ["standard", "hole-card"] {
        let mut tab = Tab::open(&format!("game=ten-and-a-half&seed=b&preset={preset}"));
        assert!(tells_aim(tab.settle()));
        assert!(!tells_aim(tab.press("stand")));
        assert!(!tells_aim(tab.settle().press("again").settle()));
    }
}

#[test]
fn the_dealer_draws_one_card_at_a_time() {
    let mut most = 0;
    for seed in 0..20 {
        let mut tab = Tab::open(&format!("game=ten-and-a-half&seed={seed}"));
        let mut held = dealers_cards(tab.settle().press("stand")).len();
        while tab.tick() {
            assert!(dealers_cards(&tab).len() <= held + 1);
            held = dealers_cards(&tab).len();
        }
        most = most.max(held);
    }
    assert!(most >= 4, "no dealer drew more than twice");
}

#[test]
fn a_face_down_card_is_named_nowhere_until_it_is_turned() {
    let mut tab = Tab::open("game=ten-and-a-half&preset=hole-card&seed=b");
    let before = tab.settle().page.text();
    assert_eq!(dealers_cards(&tab), ["a card face down"]);
    let turned = dealers_cards(tab.press("stand").settle()).remove(0);
    assert!(turned.contains(" of ") && !before.contains(&turned), "{turned}");
}

#[test]
fn ten_hands_end_in_a_summary_whose_tally_adds_up() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=b&opponents=timid,reckless");
    assert_says(&tab.play_to_end().text(), "The dealer wins");
    let lines = tab.page.all(".racer");
    assert_eq!(lines.len(), 3);
    for line in lines {
        let text = line.text().replace('−', "-");
        let figures: Vec<i32> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [points, won, drawn, lost] = figures[..] else { panic!("{text}") };
        assert_eq!((won + drawn + lost, won - lost), (10, points));
    }
    assert_says(&tab.press("again").text(), "Hand 1 of 10");
}

#[test]
fn leaving_early_says_farewell_with_the_tally_and_ends_the_game() {
    let mut tab = Tab::open("game=ten-and-a-half&seed=b");
    tab.settle().press("hit").play_until("leave").press("leave").settle();
    assert_says(&tab.text(), "You +1 1 won, 0 drawn, 0 lost You beat the dealer!");
    assert_says(&tab.text(), "See you!");
    assert_eq!(tab.records().len(), 1);
    assert!(!tab.press("leave").can("continue"));
}
