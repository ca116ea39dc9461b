//! Comparisons and tabulated players.

use std::sync::Arc;

use proptest::prelude::{prop_assume, proptest};
use push_your_luck::greed::{
    ChoiceTable, Comparison, ComparisonError, Move, Players, Position, Questions, Referee, Rules,
    Strategy, TableError, bust_chance,
};
use push_your_luck::{Computer, Task};
use serde_json::json;

use crate::chain::first_seat_wins;
use crate::support::{after, assert_close, brisk_rules, rules, seeded, solve};

fn tabulate(rules: &Rules, rolls: impl FnMut(&Position) -> bool) -> ChoiceTable {
    ChoiceTable::tabulate(&Questions::new(rules).unwrap(), rolls)
}

/// Depends on everything that it is told.
fn watchful(position: &Position) -> bool {
    let [own, other] = [0, 1].map(|seat| position.scores[seat].map_or(-100, i64::from));
    i64::from(position.turn_points) < 100 * position.dice as i64 + (other - own) / 2
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn agrees_with_the_referee(rules in brisk_rules(3..=3, 500), pair in [0..6_usize, 0..6_usize]) {
        // The referee's chain needs turns of bounded length.
        let cannot_bust = rules.hot_dice() && bust_chance(&rules, 3) == 0.0;
        prop_assume!(!(rules.must_throw_hot_dice() || cannot_bust));
        let (solution, players) = (Arc::new(solve(&rules, 2)), Players::new(&rules));
        let table = tabulate(&rules, watchful);
        let choose = |player: usize, referee: &Referee| match Computer::ALL.get(player) {
            Some(&computer) => players.choose(computer, referee, Some(&solution)),
            None => players.choose_from(&table, referee),
        };
        let wins = [0, 1].map(|first| {
            first_seat_wins(&rules, &|referee| choose(pair[referee.seat() ^ first], referee))
        });
        let [first, second] = pair.map(|player| {
            Computer::ALL.get(player).map_or(Strategy::from(table.clone()), |&it| it.into())
        });
        let found = Comparison::new(&rules, first, second).with_solution(solution).run().unwrap();
        assert_close(&[found], &[(wins[0] + 1.0 - wins[1]) / 2.0], 1e-5);
    }
}

#[test]
fn a_table_of_steady_plays_as_steady() {
    for keys in [json!("standard"), json!("five-dice"), json!("tavern")] {
        let rules = rules(keys);
        let table = tabulate(&rules, |position| position.turn_points < 400);
        let sent = ChoiceTable::from_bytes(&Questions::new(&rules).unwrap(), table.as_bytes());
        let against = |first| Comparison::new(&rules, first, Computer::Calculator.into()).run();
        assert_eq!(against(sent.unwrap().into()), against(Computer::Steady.into()));
    }
}

#[test]
fn a_pair_that_never_banks_is_refused() {
    let rules = rules(json!({"preset": "five-dice", "target": 1000}));
    let greedy = || Strategy::from(tabulate(&rules, |_| true));
    assert_eq!(
        Comparison::new(&rules, greedy(), greedy()).run(),
        Err(ComparisonError::NeverFinishes)
    );
    // Only in the last turn does it bank, as every computer player does.
    let chance = Comparison::new(&rules, greedy(), Computer::Timid.into()).run().unwrap();
    assert!(0.01 < chance && chance < 0.5);
}

#[test]
fn getting_stuck_matters_only_at_scores_that_can_come_up() {
    let rules = rules(json!({"preset": "five-dice", "target": 1000}));
    let stuck_on = |score| {
        let table = tabulate(&rules, |position| position.scores == [Some(score); 2]);
        Comparison::new(&rules, table.clone().into(), table.into()).run()
    };
    assert_eq!(stuck_on(300), Err(ComparisonError::NeverFinishes));
    assert_close(&[stuck_on(250).unwrap()], &[0.5], 1e-6);
}

#[test]
fn tables_and_rules_that_do_not_fit_are_refused() {
    let (small, standard) = (rules(json!({"target": 500})), Rules::default());
    let questions = Questions::new(&small).unwrap();
    let bytes = questions.count().div_ceil(8);
    assert_eq!(ChoiceTable::from_bytes(&questions, &[0; 3]), Err(TableError::WrongLength(bytes)));

    let table = tabulate(&small, watchful);
    assert_eq!(Players::new(&standard).choose_from(&table, &after(&standard, 2, "111234")), None);
    let comparison = Comparison::new(&standard, table.into(), Computer::Timid.into());
    assert_eq!(comparison.run(), Err(ComparisonError::OtherRules));

    let huge = rules(json!({"preset": "family", "dice": 8, "target": 20000}));
    assert!(
        matches!(Questions::new(&huge), Err(TableError::TooLarge(count)) if count > Questions::MOST)
    );
    let comparison =
        Comparison::new(&huge, Computer::Calculator.into(), Computer::Calculator.into());
    assert_eq!(comparison.run(), Err(ComparisonError::TooLarge));
}

#[test]
fn every_preset_can_be_tabulated() {
    for preset in push_your_luck::GameId::Greed.rule_book().presets {
        assert!(Questions::new(&rules(json!(preset.name))).is_ok());
    }
}

#[test]
fn at_a_larger_table_the_opponent_is_the_leader() {
    let rules = Rules::default();
    let table = tabulate(&rules, |position| position.scores[1] == Some(1000));
    let choice = |script| Players::new(&rules).choose_from(&table, &after(&rules, 3, script));
    assert_eq!(choice("444236 bank 111234 bank 333246"), Some(Move::Roll));
    assert_eq!(choice("444236 bank 666234 bank 333246"), Some(Move::Bank));
}
