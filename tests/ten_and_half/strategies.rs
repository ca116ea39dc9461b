//! Computer players and tabulated strategies.

use push_your_luck::Computer;
use push_your_luck::ten_and_half::{self, Move, Solution, Strategy, StrategyError};

use crate::support::{PRESETS, after, assert_close, figures, preset, ranks};

fn choice(computer: Computer, seats: usize, script: &str) -> Option<Move> {
    let rules = preset("standard");
    ten_and_half::choose(computer, &after(&rules, seats, script), None)
}

#[test]
fn each_computer_stops_at_its_own_total() {
    for (computer, hits_on, stands_on) in [
        (Computer::Reckless, "8H 2S hit KH", "9H 2S"),
        (Computer::Timid, "3H 2S hit KH", "4H 2S"),
        (Computer::Steady, "7H 2S", "7H 2S hit KH"),
        (Computer::Calculator, "6H 9S", "7H 9S"),
    ] {
        assert_eq!(choice(computer, 1, hits_on), Some(Move::Hit), "{computer:?}");
        assert_eq!(choice(computer, 1, stands_on), Some(Move::Stand), "{computer:?}");
    }
}

#[test]
fn the_calculator_counts_every_card_on_the_table() {
    let rules = preset("standard");
    assert_eq!(after(&rules, 1, "6H 2S").bust_chance(), 23.0 / 50.0);
    assert_eq!(after(&rules, 5, "6H AH 2H 3H 4H KS").bust_chance(), 0.5);
    assert_eq!(choice(Computer::Calculator, 1, "6H 2S"), Some(Move::Hit));
    assert_eq!(choice(Computer::Calculator, 5, "6H AH 2H 3H 4H KS"), Some(Move::Stand));
}

#[test]
fn there_is_no_move_without_a_choice_or_for_a_master_without_a_solution() {
    assert_eq!(choice(Computer::Timid, 1, "6H"), None);
    assert_eq!(choice(Computer::Master, 1, "6H 2S"), None);
}

#[test]
fn a_function_is_worth_what_the_same_computer_is() {
    for rules in PRESETS.map(preset) {
        let solution = Solution::new(&rules);
        let steady = Strategy::tabulate(&rules, |position| position.total.get() <= 7.0);
        assert_eq!(solution.evaluate(&steady), solution.evaluate_computer(Computer::Steady));
        for &computer in Computer::ALL.iter().filter(|&&computer| computer != Computer::Master) {
            assert!(solution.evaluate_computer(computer).expected < solution.summary().expected);
        }
    }
}

#[test]
fn best_play_tabulated_is_worth_the_summary() {
    for rules in PRESETS.map(preset) {
        let solution = Solution::new(&rules);
        let best = Strategy::tabulate(&rules, |position| {
            let decision = solution.decision(&position.player, &position.dealer).unwrap();
            decision.hit.unwrap() > decision.stand + 1e-12
        });
        assert_close(&figures(solution.evaluate(&best)), &figures(solution.summary()), 1e-12);
    }
}

#[test]
fn a_table_plays_by_value_whatever_the_order_or_face() {
    let rules = preset("standard");
    let only_here = Strategy::tabulate(&rules, |position| {
        let is_first_card = position.player.len() == 1;
        is_first_card || (position.player == ranks("J 4") && position.dealer == ranks("J"))
    });
    let choose = |script| only_here.choose(&after(&rules, 1, script));
    assert_eq!(choose("4H QS hit KD"), Some(Move::Hit));
    assert_eq!(choose("QH KS hit 4D"), Some(Move::Hit));
    assert_eq!(choose("QH AS hit 4D"), Some(Move::Stand));
    assert_eq!(choose("QH"), None);
}

#[test]
fn bytes_follow_the_positions() {
    let rules = preset("standard");
    let strategy = Strategy::tabulate(&rules, |position| position.player < position.dealer);
    let positions = Strategy::positions(&rules);
    let mut bytes: Vec<u8> = positions.iter().map(|at| (at.player < at.dealer).into()).collect();
    assert_eq!(strategy.to_bytes(), bytes);
    assert_eq!(Strategy::from_bytes(&rules, &bytes), Ok(strategy));
    let needed = positions.len();
    let cut = Strategy::from_bytes(&rules, &bytes[..9]);
    assert_eq!(cut, Err(StrategyError::WrongCount { needed, given: 9 }));
    bytes[5] = 2;
    assert_eq!(Strategy::from_bytes(&rules, &bytes), Err(StrategyError::BadAnswer { place: 5 }));
}
