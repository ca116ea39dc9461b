//! The fast solver against the plain one.

use proptest::proptest;
use push_your_luck::greed::{Rules, bust_chance};
use push_your_luck_tests::plain_greed::{PlainGreed, Score, first_player_wins};
use serde_json::json;

use crate::support::{assert_close, brisk_rules, position, rules, seeded, solve, written};

/// Checks the start of every turn, and one moment inside it.
fn assert_solvers_agree(rules: &Rules) {
    let (fast, plain) = (solve(rules, 2), PlainGreed::solve(rules));
    assert!(fast.exact(), "{}", written(rules));
    let points = |score: Score| score.map(|units| units as u32 * 50);
    for (row, &own) in plain.places.iter().enumerate() {
        for (column, &other) in plain.places.iter().enumerate() {
            let ask = |held: usize, dice| {
                let position = position(&[points(own.0), points(other.0)], held as u32 * 50, dice);
                fast.decision_after(&[own.1, other.1], &position)
            };
            let mut pairs = vec![(ask(0, rules.dice()).unwrap().roll, plain.chance(own, other))];
            let (held, dice) = (1 + (row + 3 * column) % 20, 1 + column % rules.dice());
            if own.0.is_some() {
                let (found, wanted) =
                    (ask(held, dice).unwrap(), plain.decision(own, other, held, dice));
                let may_bank =
                    held >= rules.least_bank().units() as usize && !rules.must_throw(dice);
                assert_eq!(found.bank.is_some(), may_bank);
                pairs.push((found.roll, wanted.0));
                pairs.extend(may_bank.then_some((found.bank, wanted.1)));
            }
            let agree = pairs.iter().all(|(found, wanted)| (found.unwrap() - wanted).abs() < 1e-5);
            assert!(agree, "{pairs:?} at {own:?}, {other:?} under {}", written(rules));
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn with_few_dice(rules in brisk_rules(3..=4, 400)) {
        assert_solvers_agree(&rules);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn with_many_dice(rules in brisk_rules(5..=7, 200)) {
        assert_solvers_agree(&rules);
    }
}

#[test]
fn on_the_first_players_chance() {
    let rules = rules(json!({"target": 600}));
    assert_close(&solve(&rules, 2).win_chances()[..1], &[first_player_wins(&rules)], 1e-5);
}

/// The game is long enough for the last sweeps to stop short of the lowest scores.
#[test]
fn under_a_penalty_in_a_long_game() {
    for (entry, penalty) in [(100, 100), (200, 600)] {
        assert_solvers_agree(&rules(json!({
            "dice": 3, "target": 1500, "entryRule": "throw", "entryPoints": entry, "bustPenalty": penalty,
        })));
    }
}

#[test]
fn when_eight_dice_cannot_bust() {
    let rules = rules(json!({"preset": "farkle", "dice": 8, "threePairs": 100, "target": 600}));
    assert_eq!(bust_chance(&rules, 8), 0.0);
    assert_solvers_agree(&rules);
}

/// Here a cycle goes round hundreds of times, and would multiply any rounding error.
#[test]
fn when_turns_hardly_ever_count() {
    let rare_entry = json!({"dice": 3, "target": 500, "entryPoints": 1000});
    let rare_score = json!({
        "dice": 3, "target": 500, "entryPoints": 0, "one": 0, "five": 0, "finalRound": true,
        "triples": [100, 0, 0, 0, 0, 0],
    });
    let rare_turn = json!({
        "dice": 3, "target": 500, "entryPoints": 1200, "entryRule": "turn", "hotDice": true,
    });
    for keys in [rare_entry, rare_score, rare_turn] {
        assert_solvers_agree(&rules(keys));
    }
}
