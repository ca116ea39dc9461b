//! The estimate for a game that is too large to solve: each player races to the goal alone, and
//! whoever gets there in the fewest turns wins.

use crate::greed::standing::{Chances, MOST_SEATS};

/// In a final round, the share of the chasers who reach the goal that also pass the leader.
const PASSING: f64 = 0.6;
/// The race is over when no more than this chance is left.
const DECIDED: f64 = 1e-9;

#[derive(Clone, Debug, Default)]
pub(in crate::greed) struct Race {
    /// For 0 turns, 1 turn and so on, the best chance of finishing within them from each place.
    pub finishes: Vec<f32>,
    /// How many places there are; see [`super::book::Book::place`].
    pub places: usize,
}

impl Race {
    pub fn turns(&self) -> usize {
        self.finishes.len() / self.places - 1
    }

    pub fn within(&self, turns: usize, place: usize) -> f32 {
        self.finishes[turns * self.places + place]
    }

    /// `places` are in turn order from the mover.
    pub fn chances(&self, places: &[usize], final_round: bool) -> Chances {
        let seats = places.len();
        // The chance that a seat finishes in its `turn`, if it has not before.
        let hazard = |seat: usize, turn: usize| {
            let [before, now] = [turn - 1, turn].map(|it| f64::from(self.within(it, places[seat])));
            if before < 1.0 { ((now - before) / (1.0 - before)).max(0.0) } else { 1.0 }
        };
        let mut hazards = [0.0; MOST_SEATS];
        (0..seats).for_each(|seat| hazards[seat] = hazard(seat, 1));
        let (mut wins, mut undecided) = ([0.0; MOST_SEATS], 1.0);
        for turn in 1..=self.turns() {
            for seat in 0..seats {
                let mut leads = undecided * hazards[seat];
                undecided -= leads;
                // The last chaser to pass is the one who wins.
                for chaser in (1..seats).rev().filter(|_| final_round).map(|it| (seat + it) % seats)
                {
                    let passes = leads * PASSING * hazards[chaser];
                    wins[chaser] += passes;
                    leads -= passes;
                }
                wins[seat] += leads;
                hazards[seat] = hazard(seat, self.turns().min(turn + 1));
            }
            if undecided < DECIDED {
                break;
            }
        }
        // A race that outlasts the table goes on as it began.
        let decided: f64 = wins.iter().sum();
        let share = |wins: f64| if decided > 0.0 { wins / decided } else { 1.0 / seats as f64 };
        std::array::from_fn(|seat| if seat < seats { share(wins[seat]) as f32 } else { 0.0 })
    }
}
