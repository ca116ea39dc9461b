//! How far down a sweep must go. Chances near the goal take the most sweeps to settle, and are the
//! quickest to work out, so the last sweeps stop well short of the lowest scores.

use super::game::Game;
use super::look_back::is_settled;

/// A move this small is not worth passing on to lower scores.
const STILL: f32 = 4e-7;

/// The sums of scores are counted from the highest, as a sweep comes to them.
#[derive(Debug)]
pub(super) struct Depth {
    /// For each sum, the furthest that each sweep which got there moved one of its chances.
    moves: Vec<Vec<f32>>,
    /// The furthest move in the sum that is under way.
    moved: f32,
    /// How many sums this sweep has finished, and how many of the latest have stayed still.
    finished: usize,
    still: usize,
    /// How many sums reach down to the last one that the sweep before left unsettled.
    unsettled: usize,
    /// A move at higher scores shows within so many sums.
    window: usize,
}

impl Depth {
    pub fn new(Game { rules, reach, .. }: &Game) -> Self {
        // A gain that only one in ten scoring turns makes.
        let long_turn =
            reach.gain_with_chance(0.1 * reach.chance(1, true)).unwrap_or(reach.limit());
        let jumps = [rules.entry_points(), rules.bust_penalty()].map(|it| it.units() as usize);
        let window = jumps.into_iter().fold(long_turn, usize::max);
        Self { moves: Vec::new(), moved: 0.0, finished: 0, still: 0, unsettled: usize::MAX, window }
    }

    pub fn note(&mut self, moved: f32) {
        self.moved = self.moved.max(moved);
    }

    /// Whether the sweep may stop, now that it has finished `sums`.
    pub fn is_reached(&mut self, sums: usize) -> bool {
        while self.finished < sums {
            let moved = std::mem::take(&mut self.moved);
            self.moves.resize_with(self.moves.len().max(self.finished + 1), Vec::new);
            self.moves[self.finished].push(moved);
            self.still = if moved < STILL { self.still + 1 } else { 0 };
            self.finished += 1;
        }
        sums >= self.unsettled && self.still >= self.window
    }

    pub fn end_sweep(&mut self) {
        self.unsettled =
            self.moves.iter().rposition(|moves| !is_settled(moves)).map_or(0, |sum| sum + 1);
        (self.moved, self.finished, self.still) = (0.0, 0, 0);
    }
}
