//! The computer players. Unlike Greed's, they have nothing to work out beforehand.

use super::{HalfPoints, Move, Phase, Referee, Solution};
use crate::Computer;

/// The move of `computer` in the seat that is deciding. `None` if no seat is, or for
/// [`Computer::Master`] without a solution of these rules.
///
/// ```
/// use push_your_luck::ten_and_half::{Move, Referee, Rules, choose};
/// use push_your_luck::{Computer, Player};
///
/// let mut referee = Referee::new(Rules::default(), vec![Player::person("Ann")])?;
/// referee.play("card 5H".parse()?)?;
/// referee.play("card 8S".parse()?)?;
/// assert_eq!(choose(Computer::Timid, &referee, None), Some(Move::Stand));
/// assert_eq!(choose(Computer::Steady, &referee, None), Some(Move::Hit));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose(computer: Computer, referee: &Referee, solution: Option<&Solution>) -> Option<Move> {
    let Phase::Deciding(seat) = referee.phase() else { return None };
    match rule_of_thumb(computer, referee.hand_of(seat).total(), referee.bust_chance()) {
        Some(hits) => Some(by_habit(hits, referee, seat)),
        None => solution?.options(referee).first().map(|&(best, _)| best),
    }
}

/// Whatever its habit, a dealer does not stand while behind everyone who stood.
pub(super) fn by_habit(hits: bool, referee: &Referee, seat: usize) -> Move {
    let is_behind_all = referee.dealer_seat() == Some(seat)
        && referee.dealer_results().iter().all(|&points| points < 0);
    if hits || is_behind_all { Move::Hit } else { Move::Stand }
}

/// Whether `computer` hits; `None` for the one that needs the solver.
pub(super) fn rule_of_thumb(
    computer: Computer,
    total: HalfPoints,
    bust_chance: f64,
) -> Option<bool> {
    match computer {
        Computer::Reckless => Some(total.get() < 9.0),
        Computer::Timid => Some(total.get() < 4.0),
        Computer::Steady => Some(total.get() <= 7.0),
        Computer::Calculator => Some(bust_chance < 0.5),
        Computer::Master => None,
    }
}
