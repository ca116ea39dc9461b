//! What a tabulated player's habits lose, and the totals that best play banks from.

use std::sync::Arc;

use proptest::prelude::*;
use push_your_luck::greed::{
    ChoiceTable, Comparison, ComparisonError, Habit, Habits, Position, Questions, Rules, Slip,
};
use push_your_luck::{Computer, Task};
use serde_json::json;

use crate::support::{brisk_rules, position, rules, seeded, solve, written};

fn table(rules: &Rules, rolls: impl FnMut(&Position) -> bool) -> ChoiceTable {
    ChoiceTable::tabulate(&Questions::new(rules).unwrap(), rolls)
}

fn habits(table: &ChoiceTable) -> Vec<Habit> {
    Habits::new(Arc::new(solve(table.rules(), 2)), table.clone()).unwrap().run()
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The habits are found going forwards through the game, and the chance going backwards.
    #[test]
    fn costs_add_up_to_the_shortfall(rules in brisk_rules(3..=6, 1200), each in 0..250_u32) {
        let rules = Rules::new(&rules.settings().overrides().with("bustPenalty", 0)).unwrap();
let table = table(&rules, |now| now.turn_points < 100 + each * now.dice as u32);
        let lost: f64 = habits(&table).iter().map(|habit| habit.cost).sum();
        let chance = Comparison::new(&rules, table.into(), Computer::Master.into()).run().unwrap();
        prop_assert!((0.5 - lost - chance).abs() < 2e-5, "{lost} {chance} {}", written(&rules));
    }
}

#[test]
fn each_kind_of_player_has_its_kind_of_slip() {
    let slips = |written, rolls: bool| {
        let habits = habits(&table(&rules(written), |_| rolls));
        [Slip::Rolls, Slip::Banks, Slip::Keeps].map(|slip| habits.iter().any(|it| it.slip == slip))
    };
    assert_eq!(slips(json!({"target": 1000}), true), [true, false, false]);
    assert_eq!(slips(json!({"target": 1000}), false), [false, true, false]);
    assert_eq!(slips(json!({"target": 1000, "keep": "choose"}), false), [false, true, true]);
}

#[test]
fn best_play_has_no_habits() {
    let rules = rules(json!({"target": 800}));
    let solution = solve(&rules, 2);
    let best = table(&rules, |now| solution.decision(now).is_ok_and(|it| it.roll > it.bank));
    assert!(habits(&best).iter().map(|habit| habit.cost).sum::<f64>() < 1e-6);
}

#[test]
fn a_solution_of_another_game_is_refused() {
    let (small, other) = (rules(json!({"target": 500})), rules(json!({"target": 550})));
    for solution in [solve(&other, 2), solve(&small, 3)] {
        let refusal = Habits::new(Arc::new(solution), table(&small, |_| true)).err();
        assert_eq!(refusal, Some(ComparisonError::OtherRules));
    }
}

#[test]
fn bank_from_is_the_first_total_at_which_banking_is_best() {
    for preset in ["standard", "five-dice", "tavern"] {
        let solution = solve(&rules(json!({"preset": preset, "target": 2000})), 2);
        for scores in [[Some(0), Some(0)], [Some(400), Some(1800)], [Some(1700), Some(300)]] {
            let least = solution.bank_from(&position(&scores, 0, 0)).unwrap();
            assert_eq!(least.len(), solution.rules().dice());
            for (least, dice) in least.iter().zip(1..) {
                let banks = |&points: &u32| {
                    let decision = solution.decision(&position(&scores, points, dice)).unwrap();
                    decision.bank >= decision.roll
                };
                assert_eq!((50..).step_by(50).find(banks), Some(least.get()), "{preset} {dice}");
            }
        }
    }
}
