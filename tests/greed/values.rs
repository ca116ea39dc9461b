//! The solver against the referee. If every seat's chance before each throw is the average of its
//! chances after it, and each choice is the best, then both follow the same rules.

use proptest::prelude::*;
use push_your_luck::greed::{Move, Phase, Referee, Solution};
use push_your_luck_tests::plain_greed::every_throw;
use serde_json::json;

use crate::support::{
    after, any_rules, assert_close, play_game, played, position, rules, seeded, solve, table,
};

fn assert_consistent(solution: &Solution, referee: &Referee) {
    let (values, options) = (solution.values(referee), solution.options(referee));
    assert_close(&[values.iter().sum()], &[1.0], 1e-5);
    assert!(values.iter().all(|value| (0.0..=1.0).contains(value)));
    assert_eq!(options.len(), referee.legal_moves().len());
    assert!(options.is_sorted_by(|a, b| a.1 >= b.1));
    for &(choice, chance) in &options {
        let then = solution.values(&played(referee, choice));
        assert_close(&[then[referee.seat()]], &[chance], 1e-6);
    }
    if let Some(&(best, _)) = options.first() {
        assert_eq!(values, solution.values(&played(referee, best)));
    }
    if referee.phase() == Phase::Throwing && (solution.exact() || referee.throws_this_turn() > 0) {
        let mut average = vec![0.0; values.len()];
        for (dice, chance) in every_throw(referee.dice_left()) {
            let then = solution.values(&played(referee, Move::Throw(dice)));
            average.iter_mut().zip(then).for_each(|(sum, value)| *sum += chance * value);
        }
        assert_close(&values, &average, 1e-5);
    }
}

/// Checks the first moves of some games in which the players do not all play well.
fn check_games(solution: &Solution, games: u32) {
    for number in 1..=games {
        let mut moves = number as usize;
        play_game(table(solution.rules(), solution.players()), number, |referee| {
            moves += 1;
            if moves < 80 || referee.turns_left().is_some() {
                assert_consistent(solution, referee);
            }
            let options = solution.options(referee);
            options.get(usize::from(moves.is_multiple_of(3))).or(options.first()).map(|it| it.0)
        });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn for_two(rules in any_rules(3..=5, 300)) {
        check_games(&solve(&rules, 2), 2);
    }

    #[test]
    fn for_three(rules in any_rules(3..=4, 300)) {
        check_games(&solve(&rules, 3), 3);
    }

    #[test]
    fn for_more(rules in any_rules(3..=4, 300), seats in 4..=8_usize) {
        let solution = solve(&rules, seats);
        prop_assert!(seats == 4 || !solution.exact());
        check_games(&solution, 1);
    }
}

#[test]
fn a_final_round_of_three_is_exact() {
    let solution = solve(
        &rules(json!({"preset": "five-dice", "dice": 3, "target": 500, "entryPoints": 100})),
        3,
    );
    assert!(solution.exact());
    check_games(&solution, 40);
}

/// Here a small change in the worth of a bust reverses choices that are made in most turns.
#[test]
fn a_ring_with_a_sharp_bend_is_settled() {
    let rules = rules(json!({
        "dice": 4, "target": 1250, "win": "reach", "finalRound": true, "entryPoints": 0,
        "hotDice": true, "one": 0, "five": 550, "triples": [400, 1250, 750, 150, 100, 0],
        "moreOfAKind": "double",
    }));
    let solution = solve(&rules, 2);
    let opening = solution.decision(&position(&[Some(0); 2], 0, 4)).unwrap();
    assert_close(&[opening.roll.unwrap()], &solution.win_chances()[..1], 1e-6);
}

#[test]
fn the_winner_has_all_the_chance() {
    let rules = rules(json!({"target": 500}));
    let (solution, referee) = (solve(&rules, 2), after(&rules, 2, "223346 111234 bank"));
    assert_eq!(solution.values(&referee), [0.0, 1.0]);
    assert_eq!(solution.options(&referee), []);
}

#[test]
fn a_tie_goes_to_the_bank() {
    let rules = rules(json!({"preset": "farkle", "dice": 8, "threePairs": 100, "target": 500}));
    let referee = after(&rules, 2, "11122255 keep11122255");
    let options = solve(&rules, 2).options(&referee);
    assert_eq!(options[0], (Move::Bank, 1.0));
    assert_close(&[options[1].1], &[1.0], 1e-6);
}

#[test]
fn another_game_gets_no_answer() {
    let (solved, other) = (rules(json!({"target": 500})), rules(json!({"target": 5000})));
    let solution = solve(&solved, 2);
    for referee in [after(&other, 2, "111234"), after(&solved, 3, "111234")] {
        assert!(solution.values(&referee).is_empty() && solution.options(&referee).is_empty());
    }
}
