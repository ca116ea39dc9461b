//! The list of legal moves, against what the referee accepts.

use proptest::prelude::*;
use push_your_luck::greed::{self, Dice};
use push_your_luck::{Game, Move, Referee, ten_and_half};

use crate::support::{any_finished, chance, seeded};

/// Every set of up to `most` dice, rising, in dictionary order.
fn sets_from(start: &[u8], most: usize) -> Vec<Dice> {
    let mut sets = vec![Dice::new(start).unwrap()];
    if start.len() < most {
        for face in start.last().copied().unwrap_or(1)..=6 {
            sets.extend(sets_from(&[start, &[face]].concat(), most));
        }
    }
    sets
}

/// Every choice of either game that can be written, in the order that `legal_moves` promises.
fn every_choice() -> Vec<Move> {
    use ten_and_half::Move::{Again, Hit, Leave, Stand};
    let keeps = sets_from(&[], Dice::MOST).into_iter().map(greed::Move::Keep);
    let dice = keeps.chain([greed::Move::Roll, greed::Move::Bank]).map(Move::Greed);
    dice.chain([Hit, Stand, Again, Leave].map(Move::TenAndHalf)).collect()
}

fn accepted(referee: &Referee, choices: &[Move]) -> Vec<Move> {
    let mut copy = referee.clone();
    let mut accepted = Vec::new();
    for &choice in choices {
        if copy.play(choice).is_ok() {
            accepted.push(choice);
            copy = referee.clone();
        }
    }
    accepted
}

/// The game before each of its first moves, and at its end.
fn moments(finished: &Game) -> impl Iterator<Item = Game> {
    let moves = finished.moves().len();
    (0..moves.min(40)).chain([moves]).map(|at| Game::replay_to(finished.record(), at).unwrap())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_choice_is_listed_exactly_when_the_referee_accepts_it(finished in any_finished()) {
        let choices = every_choice();
        for game in moments(&finished) {
            prop_assert_eq!(game.referee().legal_moves(), accepted(game.referee(), &choices));
        }
    }

    #[test]
    fn a_game_is_over_or_waits_for_either_chance_or_a_choice(finished in any_finished()) {
        for game in moments(&finished) {
            let has_choice = !game.referee().legal_moves().is_empty();
            let states = [game.is_over(), game.outcome(&chance("any", 1)).is_some(), has_choice];
            prop_assert_eq!(states.iter().filter(|&&is_so| is_so).count(), 1);
            prop_assert!(has_choice || game.referee().chooser().is_none());
        }
    }
}
