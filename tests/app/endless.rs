//! Rules under which a game would hardly end start no game, and lock nobody out of an old one.

use harness::{Device, Tab, assert_says};
use proptest::prelude::*;
use push_your_luck::keys::Value;
use push_your_luck::{Chance, Game, GameId, Overrides, Player, Record, RulesError, Seed};

use crate::random_rules::{any_keys, seeded};

const ONLY_SIX_ONES: &str =
    r#"{"entryPoints":0,"one":0,"five":0,"triples":[0,0,0,0,0,0],"sixOnes":50}"#;
/// 61 throws of six 1s, at one in 46,656.
const CAUSE: &str = "endless: a player needs about 2846016 turns";

fn endless() -> Overrides {
    serde_json::from_str(ONLY_SIX_ONES).unwrap()
}

#[test]
fn a_link_and_the_editor_refuse_them_with_the_cause() {
    let tab = Tab::open(&format!("game=greed&rules={ONLY_SIX_ONES}"));
    assert_eq!(tab.screen(), "bad-options");
    assert_says(&tab.text(), CAUSE);

    let mut tab = Tab::open("");
    tab.press("setup").press("house-rules").fill("sixOnes", "50");
    ["entryPoints", "one", "five"].iter().for_each(|key| _ = tab.fill(key, "0"));
    (0..6).for_each(|face| _ = tab.fill_nth("triples", face, "0"));
    assert_says(&tab.text(), CAUSE);
    assert!(!tab.can("done") && !tab.can("copy-link"));
}

#[test]
fn a_rich_but_rare_score_is_endless_too() {
    let rules = endless().with("sixOnes", 10_000.0).with("target", 500.0);
    assert_eq!(GameId::Greed.check_playable(&rules), Err(RulesError::Endless(46_656)));
}

#[test]
fn saved_endless_rules_are_kept_for_the_player_to_mend() {
    let device = Device::default();
    let games = format!(r#"[{{"rules":{ONLY_SIX_ONES},"seats":[]}}]"#);
    let saved = format!(r#"{{"version":1,"data":{{"games":{games}}}}}"#);
    device.storage.borrow_mut().insert("push-your-luck:preferences".into(), saved);
    let mut tab = Tab::open_on(&device, "");
    assert_says(&tab.press("setup").alerts().concat(), CAUSE);
    assert!(!tab.can("start"));
    assert_eq!(tab.press("house-rules").controls("sixOnes")[0].attribute("value"), Some("50"));
    assert!(tab.fill("one", "100").press("done").can("start"));
}

#[test]
fn a_record_under_them_still_opens() {
    let players = vec![Player::person("Ann"), Player::person("Bo")];
    let mut game = Game::new(GameId::Greed, &endless(), players).unwrap();
    game.play(game.read_move("throw 111111").unwrap()).unwrap();
    let mut tab = Tab::open("");
    tab.press("open-record").open_file("old.json", &serde_json::to_string(game.record()).unwrap());
    assert_says(&tab.text(), "Ann banked 50");
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Only one triple scores, and the target is about as high as is accepted.
    #[test]
    fn a_game_under_accepted_rules_fits_in_a_record(
        keys in any_keys(GameId::Greed, |key| match key {
            "dice" => 4..=6,
            "target" => 500..=500,
            _ => 0..=0,
        }),
        points in 1..=20,
    ) {
        let triples = Value::List(vec![0.0, f64::from(50 * points), 0.0, 0.0, 0.0, 0.0].into());
        let keys = keys.with("triples", triples).with("moreOfAKind", "none");
        let targets = (1..=40).rev().map(|step| f64::from(500 * step));
        let mut candidates = targets.map(|target| keys.clone().with("target", target));
        let keys = candidates.find(|keys| GameId::Greed.check_playable(keys).is_ok()).unwrap();
        let chance = Chance::new(&Seed::new("slow"), 1);
        let mut game = Game::new(GameId::Greed, &keys, vec![Player::person(""); 8]).unwrap();
        while !game.is_over() {
            let cautious = || *game.referee().legal_moves().last().unwrap();
            game.play(game.outcome(&chance).unwrap_or_else(cautious)).unwrap();
            prop_assert!(game.moves().len() < Record::MOST_MOVES / 4);
        }
    }
}
