//! The rules pages, which are written from the rules in force.

use harness::{Tab, assert_says};
use proptest::prelude::*;
use push_your_luck::GameId;
use push_your_luck::greed::{Dice, Rules};

use crate::random_rules::{any_keys, seeded};

fn page(game: GameId, rules: &str) -> Tab {
    Tab::open(&format!("view=rules&game={}&rules={{{rules}}}", game.id()))
}

fn scoring_rows(rules: &str) -> Vec<String> {
    page(GameId::Greed, rules).page.one(".scoring").texts("li")
}

#[test]
fn each_rule_changes_the_page_to_say_so() {
    use GameId::{Greed, TenAndHalf};
    for (game, rules, says) in [
        (Greed, r#""dice":8"#, "all 8 dice"),
        (Greed, r#""target":4000"#, "Exactly 4000 is not enough"),
        (Greed, r#""win":"reach""#, "first to reach 3000"),
        (Greed, r#""finalRound":true"#, "has 3050 or more, everyone else gets one last turn"),
        (Greed, r#""entryPoints":450"#, "worth 450 or more"),
        (Greed, r#""entryRule":"throw-bank""#, "That throw is banked"),
        (Greed, r#""entryRule":"throw-wait""#, "nothing is banked"),
        (Greed, r#""entryRule":"turn""#, "banking 300 or more in one turn"),
        (Greed, r#""keep":"choose""#, "Choose scoring dice"),
        (Greed, r#""hotDice":true"#, "throw them all again"),
        (Greed, r#""one":150"#, "1 150"),
        (Greed, r#""moreOfAKind":"double""#, "6, 6, 6, 6, 6 2400"),
        (Greed, r#""moreOfAKind":"flat""#, "of any face 2000"),
        (Greed, r#""straight":1500"#, "1, 2, 3, 4, 5, 6 1500"),
        (Greed, r#""lowRun":500"#, "1, 2, 3, 4, 5 500"),
        (Greed, r#""highRun":750"#, "2, 3, 4, 5, 6 750"),
        (Greed, r#""threePairs":750"#, "Three pairs 750"),
        (Greed, r#""fourAndPair":1500"#, "Four of a kind and a pair 1500"),
        (Greed, r#""twoTriples":2500"#, "Two triples 2500"),
        (TenAndHalf, r#""dealer":"optimal""#, "looks at your cards"),
        (TenAndHalf, r#""dealerDrawsTo":5.5"#, "holding 5½ or less"),
        (TenAndHalf, r#""ties":"dealer""#, "The dealer wins equal totals"),
        (TenAndHalf, r#""ties":"more-cards""#, "only with more cards"),
        (TenAndHalf, r#""jokers":true"#, "54 cards"),
        (TenAndHalf, r#""holeCard":true"#, "stays face down"),
        (TenAndHalf, r#""specialHands":true,"fiveFacesPays":9"#, "five cards worth ½ +9"),
    ] {
        assert_says(&page(game, rules).text(), says);
        assert!(!page(game, "").text().contains(says), "the standard page says “{says}”");
    }
}

#[test]
fn the_scoring_table_is_the_standard_one_drawn_as_dice() {
    let triples = ["1, 1, 1 1000", "2, 2, 2 200", "3, 3, 3 300", "4, 4, 4 400", "5, 5, 5 500"];
    let rest = ["6, 6, 6 600", "1, 1, 1, 1, 1, 1 3000"];
    assert_eq!(scoring_rows(""), [&["1 100", "5 50"][..], &triples, &rest].concat());
}

#[test]
fn what_cannot_happen_is_left_out() {
    let rows = scoring_rows(r#""dice":5,"five":0,"straight":1500,"threePairs":500"#);
    assert_eq!(rows.len(), 7, "{rows:?}");
    assert!(!page(GameId::Greed, r#""entryPoints":0"#).text().contains("get in"));
}

#[test]
fn the_rules_open_over_a_game_and_close_on_the_same_dice() {
    let mut tab = Tab::open("coach=off&game=greed&preset=five-dice&seed=a");
    let before = tab.play_until("bank").text();
    assert_says(&tab.press("show-rules").text(), "all 5 dice");
    assert_eq!(tab.press("close-rules").text(), before);
}

#[test]
fn dice_that_score_in_two_ways_are_listed_once_with_what_they_pay() {
    let rows = scoring_rows(r#""triples":[750,200,300,400,500,600],"moreOfAKind":"double""#);
    let six_ones: Vec<_> = rows.iter().filter(|row| row.starts_with("1, 1, 1, 1, 1, 1")).collect();
    assert_eq!(six_ones, ["1, 1, 1, 1, 1, 1 6000"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_row_pays_what_the_referee_gives_and_no_pattern_is_missing(
        keys in any_keys(GameId::Greed, |key| if key == "entryPoints" { 0..=0 } else { 0..=1500 })
    ) {
        prop_assume!(GameId::Greed.check_playable(&keys).is_ok());
        let rules = Rules::new(&keys).unwrap();
        let tab = Tab::open(&format!("view=rules&game=greed&rules={}", serde_json::json!(keys)));
        let (mut listed, mut shown) = (Vec::new(), Vec::new());
        for row in tab.page.one(".scoring").all("li") {
            let faces = row.one(".example").text();
            let faces: Vec<u8> = faces.split(", ").map(|face| face.parse().unwrap()).collect();
            let dice = Dice::new(&faces).unwrap();
            let pays: u32 = rules.split(&dice).unwrap().iter().map(|it| it.points.get()).sum();
            prop_assert_eq!(row.one("b").text(), pays.to_string(), "{:?}", faces);
            prop_assert!(!listed.contains(&dice), "{:?} is listed twice", faces);
            listed.push(dice);
            shown.push((faces.len(), pays));
        }
        for part in rules.combinations().iter().flat_map(|it| rules.split(&it.dice()).unwrap()) {
            prop_assert!(shown.contains(&(part.dice().len(), part.points.get())), "{:?}", part);
        }
    }
}
