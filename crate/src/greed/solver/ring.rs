//! The only cycle in the game: every player in turn leaves the score sheet as it is.

use super::payoffs::Outcome;

/// The most players that are solved exactly.
pub(in crate::greed) const MOST_EXACT: usize = 4;

/// Chances this small are stored as 0, since processors are slow with the tiniest numbers.
pub(super) const TINY: f64 = 1e-20;

/// Given how each player's turn ends, the chances at the start of the turn of `mover`, in turn
/// order from there. They are all 0 if nobody ever moves on.
pub(in crate::greed) fn chances(outcomes: &[Outcome], mover: usize) -> [f32; MOST_EXACT] {
    let seats = outcomes.len();
    let mut wins = [0.0; MOST_EXACT];
    let (mut gets_a_turn, mut moves_on) = (1.0, 0.0);
    // One time round is enough: if nobody moves on, the same round is played again.
    for place in 0..seats {
        let outcome = &outcomes[wrap(mover + place, seats)];
        for (seat, share) in outcome.wins[..seats].iter().enumerate() {
            wins[wrap(place + 1 + seat, seats)] += gets_a_turn * share;
        }
        moves_on += gets_a_turn * outcome.moves_on;
        gets_a_turn *= (1.0 - outcome.moves_on).max(0.0);
    }
    wins.map(|wins| if wins > TINY { (wins / moves_on).min(1.0) as f32 } else { 0.0 })
}

/// `seat % seats` for a seat under twice round, without the division.
fn wrap(seat: usize, seats: usize) -> usize {
    if seat < seats { seat } else { seat - seats }
}
