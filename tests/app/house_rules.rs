//! Rules that families play: penalties, a rotating deal, named rule sets and the first seat.

use harness::{Device, Tab, assert_says};
use solver::Request;

fn editor(device: &Device) -> Tab {
    let mut tab = Tab::open_on(device, "");
    tab.press("setup").press("house-rules");
    tab
}

#[test]
fn the_editor_says_what_can_never_score() {
    for (key, text, note) in [
        ("dice", "5", "too few dice"),
        ("twoTriples", "100", "pay more in another way"),
        ("triples", "250", "Three 1s can never score"),
        ("mustThrowHotDice", "true", "no effect with “Hot dice"),
        ("flatKinds", "500", "no effect with “Four, five, six"),
    ] {
        let mut tab = editor(&Device::default());
        assert_eq!(tab.page.texts(".idle").concat(), "");
        assert_says(&tab.fill(key, text).page.texts(".idle").concat(), note);
        assert!(tab.can("done"));
    }
}

#[test]
fn a_family_keeps_several_rule_sets_by_name() {
    let device = Device::default();
    let mut tab = editor(&device);
    tab.press("Zilch").fill("target", "5000").fill("set-name", "Grandma's").press("keep-set");
    tab.fill("target", "7000").fill("set-name", "<b>Long").press("keep-set").press("done");

    let mut home = Tab::open_on(&device, "");
    assert_says(&home.text(), "Rules: <b>Long");
    assert_says(&home.press("rule-sets").text(), "Grandma's Zilch · Target score: 5000");
    assert_says(&home.press("play").text(), "Race to 5000");

    let mut tab = editor(&device);
    assert!(!tab.press("<b>Long").press("forget-set").can("<b>Long"));
    assert!(tab.press("undo").can("<b>Long"));
    assert!(!tab.fill("set-name", &"x".repeat(31)).can("keep-set"));
}

#[test]
fn a_rematch_passes_on_the_first_seat_unless_there_is_a_seed() {
    let first_after_rematch = |seed: &str| {
        let mut tab = Tab::open(&format!(
            r#"game=greed&opponents=timid&pace=instant&rules={{"target":500}}{seed}"#
        ));
        tab.play_to_end().press("again").play_to_end();
        tab.records()[1].players[0].computer.is_some()
    };
    assert!(first_after_rematch("") && !first_after_rematch("&seed=a"));
}

#[test]
fn the_first_seat_can_be_drawn() {
    let mut tab = Tab::open("");
    tab.press("setup");
    let mut drawn =
        Vec::from_iter((0..40).map(|_| tab.press("draw-first").page.texts("role=status").concat()));
    drawn.sort();
    drawn.dedup();
    assert_eq!(drawn, ["Calculator", "Timid", "You"].map(|name| format!("First to throw: {name}")));
    assert!(!Tab::open("seed=a").press("setup").can("draw-first"));
}

#[test]
fn a_person_deals_in_turn_with_the_coach_and_a_review() {
    let mut tab = Tab::open("game=ten-and-a-half&preset=home&seed=a&pace=instant&coach=always");
    assert_says(&tab.settle().text(), "Dealer: Steady");
    while !tab.settle().text().contains("You are the dealer") {
        assert!(tab.make_move());
    }
    assert_says(&tab.page.one(".dealer").text(), "You");
    assert_says(&tab.page.one(".coach").text(), "Best");
    assert_eq!(tab.play_to_end().press("review").settle().screen(), "review");
}

#[test]
fn a_hand_that_a_person_deals_ends_with_its_own_result() {
    let mut tab =
        Tab::open("game=ten-and-a-half&preset=home&opponents=master,timid&seed=c&pace=instant");
    for action in ["stand", "Another hand", "stand"] {
        tab.settle().press(action);
    }
    assert_says(&tab.settle().text(), "You lost 2 as the dealer.");
}

#[test]
fn every_new_preset_has_puzzles() {
    for rules in [
        r#"game=greed&rules={"preset":"zilch","target":1500}"#,
        r#"game=greed&rules={"preset":"ten-thousand","target":3000}"#,
        "game=ten-and-a-half&preset=home",
    ] {
        let mut tab = Tab::open(&format!("view=puzzles&seed=a&{rules}"));
        assert_eq!(tab.settle().page.all(".puzzle").len(), 1, "{}", tab.text());
    }
}

#[test]
fn a_penalty_gets_an_estimate_at_once_but_a_seeded_master_waits() {
    let table = "game=greed&preset=three-strikes&opponents=master&pace=instant&coach=always";
    assert_says(&Tab::open(table).settle().text(), "(estimate)");

    let mut seeded = Tab::open(&format!("{table}&seed=a&seat=2"));
    assert!(matches!(seeded.request.take(), Some((_, Request::Advice(_)))));
}

#[test]
fn the_estimate_gives_way_to_exact_figures() {
    use push_your_luck::{Game, GameId, Overrides, Player, Step};
    let rules = Overrides::default().with("bustPenalty", 500).with("target", 1000);
    let game = Game::new(GameId::Greed, &rules, vec![Player::person(""); 2]).unwrap();
    let is_exact = |service: &mut solver::Service| {
        service.begin(Ok(Request::QuickAdvice(game.record().clone())));
        loop {
            if let Step::Done(solver::Reply::Advice(advice)) = service.step() {
                return advice.exact;
            }
        }
    };
    let mut service = solver::Service::default();
    assert!(!is_exact(&mut service));
    while service.refine() {}
    assert!(is_exact(&mut service));
}

#[test]
fn under_long_rules_a_built_player_gets_an_estimate_first() {
    let mut tab = Tab::open(r#"view=lab&game=greed&rules={"target":5000}#/lab/greed/build"#);
    assert!(tab.solve() && tab.solve());
    let percent = |text: String| {
        text.split('%').next().unwrap().rsplit(' ').next().unwrap().parse::<f64>().unwrap()
    };
    let headline = |tab: &Tab| tab.page.one(".lab-headline").text();
    assert_says(&headline(&tab), "About");
    assert!((percent(headline(&tab)) - percent(headline(tab.settle()))).abs() < 1.0);
    assert!(!headline(&tab).contains("About"));
}
