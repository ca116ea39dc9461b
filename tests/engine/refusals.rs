//! Rules and players that a referee refuses, and the presets that it offers.

use push_your_luck::keys::{Key, Kind};
use push_your_luck::{Game, GameId, Overrides, Player, RulesError, SeatingError, SetupError};
use serde_json::{Value, json};

use crate::support::{overrides, people};

fn refusal(game: GameId, rules: Value) -> Option<RulesError> {
    game.check(&overrides(rules)).err()
}

fn seating(game: GameId, players: Vec<Player>) -> Option<SetupError> {
    Game::new(game, &Overrides::default(), players).err()
}

#[test]
fn too_few_or_too_many_players() {
    for (game, least, most) in [(GameId::Greed, 2, 8), (GameId::TenAndHalf, 1, 5)] {
        assert_eq!(seating(game, people(least - 1)), Some(SeatingError::TooFew { least }.into()));
        assert_eq!(seating(game, people(most + 1)), Some(SeatingError::TooMany { most }.into()));
        assert_eq!([seating(game, people(least)), seating(game, people(most))], [None, None]);
    }
}

#[test]
fn a_name_is_measured_in_characters() {
    let seat = |length| seating(GameId::TenAndHalf, vec![Player::person(&"骰".repeat(length))]);
    assert_eq!([seat(100), seat(101)], [None, Some(SeatingError::LongName { id: 1 }.into())]);
}

#[test]
fn too_few_dice() {
    for dice in [2, 0, -1] {
        let error = refusal(GameId::Greed, json!({"dice": dice})).unwrap();
        assert!(matches!(error, RulesError::TooFewDice(_)));
        assert!(error.to_string().starts_with("too few dice"));
    }
}

#[test]
fn unknown_keys_and_presets() {
    let unknown = |name: &str| Some(RulesError::UnknownKey(name.into()));
    assert_eq!(refusal(GameId::Greed, json!({"jokers": true})), unknown("jokers"));
    assert_eq!(refusal(GameId::TenAndHalf, json!({"dice": 6})), unknown("dice"));
    let error = refusal(GameId::Greed, json!("folk"));
    assert_eq!(error, Some(RulesError::UnknownPreset("folk".into())));
}

fn bad_values(key: &Key) -> Vec<Value> {
    let mut values = vec![json!(null), json!({}), json!("maybe"), json!([]), json!([[1]])];
    values.extend(match key.kind {
        Kind::Number(range) => {
            let (least, most, step) = (range.least, range.most, range.step);
            vec![json!(least - step), json!(most + step), json!(least + step / 2.0), json!(true)]
        }
        Kind::PerFace(_) => {
            vec![
                json!(vec![100; 5]),
                json!(vec![100; 7]),
                json!(vec![10_050; 6]),
                json!(vec![75; 6]),
            ]
        }
        _ => vec![json!(1)],
    });
    values
}

#[test]
fn a_bad_value_is_refused_by_the_name_of_its_key() {
    for game in GameId::ALL {
        for key in game.rule_book().keys {
            for value in bad_values(key) {
                let error = refusal(game, json!({key.name: value})).unwrap();
                assert_eq!(error.key(), Some(key.name), "{value}");
                assert!(error.to_string().contains(key.name));
            }
        }
    }
}

#[test]
fn the_ends_of_each_range_are_accepted() {
    for rules in [
        json!({"dice": 3, "target": 500, "entryPoints": 0, "one": 0}),
        json!({"dice": 8, "target": 20_000, "entryPoints": 10_000, "one": 10_000}),
    ] {
        assert_eq!(refusal(GameId::Greed, rules), None);
    }
    for (draws_to, pays) in [(0.5, 1), (10.0, 20)] {
        let rules = json!({"dealerDrawsTo": draws_to, "fiveSmallPays": pays});
        assert_eq!(refusal(GameId::TenAndHalf, rules), None);
    }
}

#[test]
fn nothing_scores() {
    let mut rules = json!({"one": 0, "five": 0, "triples": vec![0; 6], "entryPoints": 0});
    assert_eq!(refusal(GameId::Greed, rules.clone()), None);
    // Six 1s still pay, but five dice cannot show them.
    rules["dice"] = json!(5);
    assert_eq!(refusal(GameId::Greed, rules), Some(RulesError::NothingScores));
}

#[test]
fn an_entry_under_one_turn_in_a_thousand() {
    let entry = |rules| refusal(GameId::Greed, rules);
    let out_of_reach = Some(RulesError::EntryOutOfReach);
    // Four dice make 1050 or more in 5 throws of 1296, and 1100 in one.
    assert_eq!(entry(json!({"dice": 4, "entryPoints": 1050})), None);
    assert_eq!(entry(json!({"dice": 4, "entryPoints": 1100})), out_of_reach);

    let mut by_turn = json!({"dice": 3, "entryPoints": 1050, "entryRule": "turn"});
    assert_eq!(entry(by_turn.clone()), out_of_reach);
    by_turn["hotDice"] = json!(true);
    assert_eq!(entry(by_turn), None);
}

#[test]
fn each_preset_is_the_keys_that_the_reference_lists() {
    let answers: Value = serde_json::from_str(include_str!("../reference/answers.json")).unwrap();
    for (game, part) in [(GameId::Greed, "greedTwoPlayers"), (GameId::TenAndHalf, "tenAndHalf")] {
        let listed = answers[part].as_array().unwrap();
        for wanted in listed.iter().filter(|answer| answer["preset"].is_string()) {
            let name = wanted["preset"].as_str().unwrap();
            let settings = game.check(&Overrides::preset(name)).unwrap();
            assert_eq!(json!(settings.overrides()), wanted["rules"]);
            assert_eq!(settings.preset().unwrap().name, name);
        }
    }
}

#[test]
fn the_other_presets_are_earlier_ones_with_a_few_keys() {
    let sets = [
        (
            GameId::Greed,
            "zilch",
            json!({"preset": "farkle", "finalRound": true, "moreOfAKind": "double", "straight": 1500, "threePairs": 1500, "fourAndPair": 1500, "noScore": 500, "leastBank": 300, "bustPenalty": 500}),
        ),
        (
            GameId::Greed,
            "three-strikes",
            json!({"preset": "farkle", "moreOfAKind": "add", "straight": 1500, "threePairs": 750, "leastBank": 300, "bustPenalty": 500}),
        ),
        (
            GameId::Greed,
            "ten-thousand",
            json!({"preset": "farkle", "finalRound": true, "entryPoints": 500, "entryRule": "turn", "mustThrowHotDice": true, "moreOfAKind": "double", "straight": 1500, "threePairs": 1500}),
        ),
        (GameId::TenAndHalf, "home", json!({"preset": "folk", "dealer": "rotating"})),
    ];
    for (game, name, keys) in sets {
        assert_eq!(
            game.check(&serde_json::from_value(keys).unwrap()).unwrap().preset().unwrap().name,
            name
        );
    }
}
