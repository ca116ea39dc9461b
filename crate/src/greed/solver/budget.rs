//! How much of a game can be solved. Work is counted, not timed, so that every device agrees.
//!
//! The unit is one group or offer weighed for one standing at one turn total.

use super::game::Game;
use super::lanes::LANES;
use super::last_two::LastTwo;
use super::ring::MOST_EXACT;
use crate::greed::standing::{Standing, goal, penalty};

/// About ten seconds of a desktop browser.
pub(in crate::greed) const BUDGET: f64 = 7e10;

/// About two milliseconds.
pub(in crate::greed) const STEP: usize = 12_000_000;

/// The most chances in a table: 36 MB.
const MOST_CHANCES: f64 = 9e6;
/// A duel with a penalty may take so many budgets, since an estimate serves in the meantime.
pub(in crate::greed) const BUDGETS_FOR_PENALTY: f64 = 20.0;
/// Nine times the standings, in six sweeps.
pub(in crate::greed) const PASSES_WITH_PENALTY: f64 = 54.0;

/// How many times a turn is gone through, counting [`super::turn::Turn::follow`] at its cost.
const PASSES_FOR_TWO: f64 = 2.5;
const PASSES_WITH_GAPS: f64 = 4.5;
const PASSES_FOR_MORE: f64 = 10.0;

/// What a row costs beside its offers.
const ROW_OVERHEAD: usize = 40;

/// What is solved exactly, or nearly so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// The gap between the scores that are solved.
    pub stride: i32,
    /// How many standings of [`LastTwo`] to solve.
    pub last_two: usize,
}

impl Plan {
    /// `None` where only the race will do.
    pub fn new(game: &Game, players: usize, budget: f64) -> Option<Self> {
        let Game { rules, reach, .. } = game;
        let goal = goal(rules);
        let scores = f64::from(goal + 1);
        let duels = game.work_of_all_duels();
        if penalty(rules) > 0 {
            let fits = players == 2 && duels * PASSES_WITH_PENALTY <= budget * BUDGETS_FOR_PENALTY;
            return fits.then_some(Self { stride: 1, last_two: 0 });
        }
        if players > 2 {
            let last_two = if rules.final_round() { LastTwo::count(goal, reach) } else { 0 };
            let standings = scores.powi(players as i32) + last_two as f64;
            let work = duels / (scores * scores) * standings * PASSES_FOR_MORE;
            let most_players = if rules.final_round() { 3 } else { MOST_EXACT };
            let fits = players <= most_players
                && work <= budget
                && standings * players as f64 <= MOST_CHANCES;
            return fits.then_some(Self { stride: 1, last_two });
        }
        let fits = |&stride: &i32| {
            let passes = if stride == 1 { PASSES_FOR_TWO } else { PASSES_WITH_GAPS };
            // A small grid leaves lanes empty, as if it had so many more scores one way.
            let solved = scores / f64::from(stride);
            duels / (scores * scores) * solved * (solved + 2.0 * LANES as f64) * passes <= budget
        };
        Some(Self { stride: (1..goal).find(fits).unwrap_or(goal), last_two: 0 })
    }
}

impl Game {
    /// The work of one row in every lane.
    pub fn work_of_a_row(&self) -> usize {
        (self.throws.size() + ROW_OVERHEAD) * LANES
    }

    /// The work of going once through the turn of every two-player standing, judged from a sample.
    pub fn work_of_all_duels(&self) -> f64 {
        const SAMPLES: i32 = 8;
        let goal = goal(&self.rules);
        let score = |sample: i32| goal * (2 * sample + 1) / (2 * SAMPLES);
        let mut rows = 0;
        for sample in 0..SAMPLES * SAMPLES {
            let standing = Standing::new(&[score(sample / SAMPLES), score(sample % SAMPLES)]);
            rows += self.reach.top(&self.rules, &standing, 0);
        }
        let mean_rows = rows as f64 / f64::from(SAMPLES * SAMPLES);
        f64::from((goal + 1) * (goal + 1)) * mean_rows * (self.work_of_a_row() / LANES) as f64
    }
}
