//! A player's errors in one game: kept with it, and told apart by the habit that they show.

use push_your_luck::puzzle::Focus;
use push_your_luck::{Game, Grade, Move, Record, greed, ten_and_half};
use serde::{Deserialize, Serialize};
use solver::Review;

use crate::moves::walk;

/// So many of a game's errors come back as puzzles.
const PUZZLES_A_GAME: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// Among the game's moves.
    pub place: usize,
    best: String,
    pub cost: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Habit {
    pub focus: Focus,
    pub lean: Lean,
}

/// Which way an error goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Lean {
    StopsEarly,
    GoesOn,
    KeepsTooMany,
    KeepsTooFew,
}

/// There are none in an estimate, which may itself be what is wrong.
pub fn of_review(game: &Game, review: &Review, seat: usize) -> Vec<Slip> {
    let own = review.choices.iter().filter(|choice| review.exact && choice.seat == seat);
    let errors = own.filter(|choice| Grade::of(game.id(), choice.cost) > Grade::Best);
    errors.map(|it| Slip { place: it.place, best: it.best.clone(), cost: it.cost }).collect()
}

/// The positions of the costliest mistakes, without anyone's name.
pub fn as_puzzles(game: &Game, slips: &[Slip]) -> Vec<Record> {
    let is_among_worst =
        |slip: &Slip| slips.iter().filter(|other| other.cost > slip.cost).count() < PUZZLES_A_GAME;
    let worst = slips.iter().filter(|it| Grade::of(game.id(), it.cost) > Grade::Good);
    let position = |slip: &Slip| {
        let mut record = game.record().clone();
        record.moves.truncate(slip.place);
        (record.seed, record.number, record.coach_seen) = (None, None, Vec::new());
        record.players.iter_mut().for_each(|player| player.name.clear());
        record
    };
    worst.filter(|slip| is_among_worst(slip)).take(PUZZLES_A_GAME).map(position).collect()
}

/// Each slip's habit, with its cost.
pub fn habits(game: &Game, slips: &[Slip]) -> Vec<(Habit, f64)> {
    let mut habits = Vec::new();
    if !slips.is_empty() {
        walk(game, |place, referee, played| {
            if let Some(slip) = slips.iter().find(|slip| slip.place == place)
                && let Some(lean) = game.read_move(&slip.best).ok().and_then(|it| lean(played, it))
            {
                habits.push((Habit { focus: Focus::around(referee), lean }, slip.cost));
            }
        });
    }
    habits
}

fn lean(played: Move, best: Move) -> Option<Lean> {
    use greed::Move::{Bank, Keep, Roll};
    use ten_and_half::Move::{Hit, Stand};
    match (played, best) {
        (Move::Greed(Bank) | Move::TenAndHalf(Stand), _) => Some(Lean::StopsEarly),
        (Move::Greed(Roll) | Move::TenAndHalf(Hit), _) => Some(Lean::GoesOn),
        (Move::Greed(Keep(kept)), Move::Greed(Keep(best))) if kept.len() != best.len() => {
            Some(if kept.len() > best.len() { Lean::KeepsTooMany } else { Lean::KeepsTooFew })
        }
        _ => None,
    }
}
