//! The estimate for a game that is too large to solve: each player races to the goal alone, and
//! whoever gets there in the fewest turns wins.

use crate::greed::standing::{Chances, MOST_SEATS};

// These two, and the power of 3/4, were fitted to the winners of seeded games.
/// In a final round, the chance that a chaser who is sure to reach the goal also passes the leader.
const PASSING: f64 = 0.4;
/// What each earlier pass leaves of that chance.
const RAISING: f64 = 0.45;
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
                let finishes = undecided * hazards[seat];
                undecided -= finishes;
                if final_round {
                    share_final_round(&mut wins[..seats], &hazards, seat, finishes);
                } else {
                    wins[seat] += finishes;
                }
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

/// Shares out the `chance` that `opener` begins the final round. Each pass raises the bar.
fn share_final_round(wins: &mut [f64], hazards: &[f64], opener: usize, chance: f64) {
    let seats = wins.len();
    let seat = |place: usize| (opener + place) % seats;
    // For each number of passes so far, the chance that each place holds the lead.
    let mut holds = [[0.0; MOST_SEATS]; MOST_SEATS];
    holds[0][0] = chance;
    for chaser in 1..seats {
        let first_pass = PASSING * three_quarter_power(hazards[seat(chaser)]);
        for passes in (0..chaser).rev() {
            let (share, mut taken) =
                (first_pass * (0..passes).fold(1.0, |share, _| share * RAISING), 0.0);
            for held in &mut holds[passes][..chaser] {
                taken += *held * share;
                *held -= *held * share;
            }
            holds[passes + 1][chaser] += taken;
        }
    }
    for place in 0..seats {
        wins[seat(place)] += holds[..=place].iter().map(|held| held[place]).sum::<f64>();
    }
}

/// Unlike `powf`, a square root is the same on every device.
fn three_quarter_power(number: f64) -> f64 {
    (number * number.sqrt()).sqrt()
}
