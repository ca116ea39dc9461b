//! The chances in a final round. They are exact for one turn to come, and an estimate for more.

use super::reach::Reach;
use crate::greed::standing::{Chances, MOST_SEATS, OUT, Standing};

/// A chaser who passes the lead is taken to add to it what a turn gains this often.
const MARGIN_CHANCE: f32 = 0.8;

/// Someone has the goal, and the first `waiting` seats have a turn to come.
pub(super) fn chances(reach: &Reach, standing: &Standing, waiting: usize) -> Chances {
    let scores = &standing.scores;
    let ahead = |leader, seat| if scores[seat] > scores[leader] { seat } else { leader };
    let leader = (waiting..standing.seats).fold(waiting, ahead);
    let margin = if waiting > 1 { reach.gain_with_chance(MARGIN_CHANCE).unwrap_or(1) } else { 0 };
    let passes = |seat: usize, times: usize| {
        let need = (scores[leader] + 1 - scores[seat].max(0)) as usize + times * margin;
        reach.chance(need, scores[seat] != OUT)
    };
    // For each number of times that the lead has been passed, the chance that each seat holds it.
    let mut holds = [Chances::default(); MOST_SEATS];
    holds[0][leader] = 1.0;
    for seat in 0..waiting {
        for times in (0..=seat).rev() {
            let (chance, mut taken) = (passes(seat, times), 0.0);
            for held in &mut holds[times] {
                taken += *held * chance;
                *held -= *held * chance;
            }
            holds[times + 1][seat] += taken;
        }
    }
    std::array::from_fn(|seat| holds[..=waiting].iter().map(|held| held[seat]).sum())
}

/// The same for two players, where it is wanted for every high bank and must be quick.
pub(super) fn of_duel(reach: &Reach, standing: &Standing, waiting: usize) -> Chances {
    let [first, second, ..] = standing.scores;
    let mut chances = Chances::default();
    chances[0] = match waiting {
        0 => f32::from(first >= second),
        _ => reach.chance((second + 1 - first.max(0)) as usize, first != OUT),
    };
    chances[1] = 1.0 - chances[0];
    chances
}
