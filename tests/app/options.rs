//! The element's attributes and the link's parameters.

use harness::{Device, Tab, assert_says};
use push_your_luck::Computer;

fn names(tab: &Tab) -> Vec<String> {
    tab.page.texts("bdi")
}

#[test]
fn without_options_the_home_screen_opens() {
    assert_eq!(Tab::open("").screen(), "home");
    assert_eq!(Tab::open("utm_source=chat&game=&lang= ").screen(), "home");
}

#[test]
fn a_game_opens_ready_for_the_first_move_with_its_usual_opponents() {
    let dice = Tab::open("game=greed");
    assert!(dice.can("roll"));
    assert_eq!(names(&dice), ["You", "Timid", "Calculator"]);

    let mut cards = Tab::open("game=ten-and-a-half");
    assert!(cards.settle().can("hit"));
    assert_eq!(names(&cards), ["Dealer", "You"]);
}

#[test]
fn each_bad_value_names_its_option_and_what_it_accepts() {
    let computers: Vec<_> = Computer::ALL.iter().map(|computer| computer.id()).collect();
    let too_long = format!("seed={}", "x".repeat(4001));
    for (query, option, accepts) in [
        ("game=poker", "game", "greed, ten-and-a-half"),
        ("lang=xx", "lang", "en, zh"),
        ("pace=warp", "pace", "slow, normal, fast, instant"),
        ("coach=yes", "coach", "off, hints, always"),
        (
            "view=map",
            "view",
            "It accepts: play, rules, lab, teach, ladder, daily, puzzles, profiles, score, exercise.",
        ),
        (
            "preset=vegas",
            "preset",
            "standard, five-dice, farkle, family, tavern, zilch, three-strikes, ten-thousand, hole-card, folk, home",
        ),
        (
            "game=greed&preset=folk",
            "preset",
            "standard, five-dice, farkle, family, tavern, zilch, three-strikes, ten-thousand.",
        ),
        ("opponents=timid,clever", "opponents", &computers.join(", ")),
        ("game=greed&opponents=", "opponents", "1 to 7"),
        ("game=ten-and-a-half&opponents=timid,timid,timid,timid,timid", "opponents", "0 to 4"),
        ("rules=target:500", "rules", "JSON object"),
        ("rules=[1]", "rules", "JSON object"),
        (r#"game=greed&rules={"colour":1}"#, "rules", "dice, target, win"),
        (r#"rules={"preset":"vegas"}"#, "rules", "vegas"),
        (r#"rules={"target":501}"#, "rules", "multiple of 50 from 500 to 20000"),
        (r#"rules={"dice":2}"#, "rules", "3 to 8"),
        (r#"rules={"win":"maybe"}"#, "rules", "exceed, reach"),
        (r#"rules={"hotDice":3}"#, "rules", "true, false"),
        (r#"rules={"triples":[100]}"#, "rules", "six multiples of 50"),
        (r#"rules={"dealerDrawsTo":11}"#, "rules", "to 10"),
        (r#"rules={"entryPoints":10000}"#, "rules", "one turn in a thousand"),
        (
            r#"rules={"one":0,"five":0,"sixOnes":0,"triples":[0,0,0,0,0,0]}"#,
            "rules",
            "Nothing scores",
        ),
        (&too_long, "seed", "4000"),
    ] {
        let mut tab = Tab::open(query);
        let alert = tab.alerts().concat();
        assert_says(&alert, &format!("“{option}”"));
        assert_says(&alert, accepts);
        assert_says(&tab.press("language").alerts().concat(), &format!("选项“{option}”"));
        assert_ne!(tab.press("use-defaults").screen(), "bad-options", "{query}");
    }
}

#[test]
fn every_bad_option_is_listed_and_the_good_ones_still_count() {
    let mut tab = Tab::open("game=greed&pace=warp&preset=vegas&opponents=steady");
    assert_eq!(tab.page.one("role=alert").all("p").len(), 2);
    tab.press("use-defaults");
    assert_eq!(names(&tab), ["You", "Steady"]);
    assert_eq!(tab.page.attribute("data-pace"), Some("normal"));
}

#[test]
fn mending_a_bad_attribute_opens_the_game() {
    let mut tab = Tab::open_on(&Device::embedding(), "game=greed&pace=warp");
    tab.set_options("game=greed&pace=fast");
    assert!(tab.can("roll"));
}

#[test]
fn options_as_people_type_them_give_the_same_game_as_clean_ones() {
    let played =
        |query: &str| Tab::open(&format!("coach=off&{query}")).play_to_end().records()[0].clone();
    let clean = played(
        r#"game=greed&preset=five-dice&rules={"target":1000,"keep":"choose"}&opponents=steady,timid&seed=a b"#,
    );
    for typed in [
        r#" GAME = Greed &Preset=FIVE-DICE &rules= {"Target":1000, "keep":" Choose"} &opponents= Steady , TIMID,&seed= a b "#,
        "game=ｇｒｅｅｄ&preset=five-dice&rules={“target”：“1,000”，“keep”：“choose”}&opponents=steady，timid&seed=a b",
    ] {
        assert_eq!(played(typed), clean);
    }
}

#[test]
fn rules_without_a_game_go_to_the_game_that_they_fit() {
    let mut tab = Tab::open("preset=folk");
    assert_says(&tab.press_nth("setup", 0).text(), "Standard");
    assert_says(&tab.press("back").press_nth("setup", 1).text(), "Folk");
}

#[test]
fn the_language_is_the_option_then_the_last_choice_then_the_browsers() {
    let mut device = Device::default();
    device.page.language = "zh-TW".into();
    let title = |query| Tab::open_on(&device, query).page.one("h1").text();
    assert_eq!(title(""), "见好就收");
    Tab::open_on(&device, "").press("language");
    assert_eq!(title(""), "Push Your Luck");
    assert_eq!(title("lang=ZH-cn"), "见好就收");
}

#[test]
fn a_seed_repeats_its_game_and_a_rematch_is_game_two() {
    let query = r#"game=greed&seed=lesson&rules={"target":500}"#;
    let mut tab = Tab::open(query);
    tab.play_to_end().press("again").play_to_end();
    let [first, second] = tab.records()[..] else { panic!("two games were played") };
    assert_eq!(first, Tab::open(query).play_to_end().records()[0]);
    assert_eq!((first.number, second.number), (Some(1), Some(2)));
    assert_ne!(first.moves[0], second.moves[0]);
}

#[test]
fn changing_the_language_or_pace_keeps_the_game_and_any_other_option_starts_its_own() {
    let mut tab = Tab::open_on(&Device::embedding(), "game=greed&seed=a");
    let before = tab.play_until("bank").text();
    tab.set_options("game=greed&seed=a&lang=zh&pace=fast");
    assert_says(&tab.text(), "收手");
    tab.set_options("game=greed&seed=b&lang=en");
    assert!(!tab.can("bank"));
    tab.set_options("game=greed&seed=a&lang=en");
    assert_eq!(tab.settle().text(), before);
}

#[test]
fn the_rules_view_leads_back_to_the_games_menu() {
    let mut tab = Tab::open("view=rules&game=ten-and-a-half&preset=folk");
    assert_says(&tab.text(), "Heavenly King");
    assert_eq!(tab.press("close-rules").screen(), "setup");
}

#[test]
fn a_locked_table_offers_no_other_game_rules_or_opponents() {
    let mut tab = Tab::open("game=greed&locked&opponents=steady");
    assert_eq!(tab.press("back").screen(), "setup");
    for control in ["back", "house-rules", "add-seat", "remove", "move-up", "kind"] {
        assert!(!tab.can(control), "{control}");
    }
    assert_eq!(names(tab.fill("name", "Ann").press("start")), ["Ann", "Steady"]);
}
