//! A penalty leads to a lower score, which a sweep has not come to yet. So its chances are foretold
//! from the sweep before, and sweeps are repeated until nothing moves.

use super::book::Book;
use crate::greed::standing::{OUT, Standing};

/// After so many, the answer is not called exact.
pub(in crate::greed) const MOST_SWEEPS: usize = 100;
/// The error that may be left, judged from how quickly the sweeps close in.
const SETTLED: f32 = 2e-6;
const LEAST_RATE: f32 = 0.1;
/// A sweep that moves no chance further than this has only rounded differently.
const ROUNDING: f32 = 1e-6;

#[derive(Debug)]
pub(in crate::greed) struct LookBack {
    /// The table as the sweep before left it.
    before: Vec<f32>,
    /// The furthest that each sweep moved a chance.
    moves: Vec<f32>,
    /// Whether what this sweep changed at higher scores is still trusted as a guide.
    is_guided: bool,
}

impl LookBack {
    /// Begins from even chances.
    pub fn new(book: &mut Book) -> Self {
        book.table.fill(0.5);
        Self { before: book.table.clone(), moves: Vec::new(), is_guided: true }
    }

    pub fn sweeps(&self) -> usize {
        self.moves.len()
    }

    /// The share of all the work that is done, once `share` of this sweep is.
    pub fn progress(&self, share: f32, usual_sweeps: f32) -> f32 {
        // Any more than the usual sweeps share the last part.
        const LAST_PART: f32 = 0.15;
        let after = |rounds: f32| {
            if rounds <= 1.0 { (1.0 - LAST_PART) * rounds } else { 1.0 - LAST_PART / rounds }
        };
        after((self.sweeps() as f32 + share) / usual_sweeps)
    }

    /// Writes in `book` the chances after a bust from `standing`, if it brings the penalty.
    pub fn foretell(&self, book: &mut Book, standing: &Standing) {
        if !standing.is_on_last_strike() || !self.is_guided {
            return;
        }
        let after = standing.busted(book.penalty);
        let Some(guide) = guide(&after, standing.scores[0], book.goal) else { return };
        // The first sweep has nothing else to go by, so it also follows the trend between two guides.
        let farther = if self.moves.is_empty() { farther(&after, &guide, book) } else { None };
        let index = book.index(&after);
        for seat in 0..2 {
            let change = |standing| self.change(book, standing, seat);
            let trend = farther.as_ref().map_or(0.0, |farther| change(&guide) - change(farther));
            let chance = self.before[index + seat] + change(&guide) + trend;
            book.table[index + seat] = chance.clamp(0.0, 1.0);
        }
    }

    /// How far this sweep has moved the chance of `seat`.
    pub fn change(&self, book: &Book, standing: &Standing, seat: usize) -> f32 {
        let index = book.index(standing) + seat;
        book.table[index] - self.before[index]
    }

    /// Returns whether the book has settled.
    pub fn end_sweep(&mut self, book: &Book) -> bool {
        let changes = book.table.iter().zip(&self.before).map(|(now, before)| (now - before).abs());
        let moved = changes.fold(0.0, f32::max);
        self.before.copy_from_slice(&book.table);
        self.moves.push(moved);
        self.is_guided &= rate(&self.moves).is_none_or(|rate| rate < 0.7);
        is_settled(&self.moves)
    }
}

/// Whether chances have settled, given how far each sweep has moved them.
pub(super) fn is_settled(moves: &[f32]) -> bool {
    let Some(&moved) = moves.last() else { return false };
    // One sweep can shrink far more than the next will.
    let is_near = |rate: f32| moved * rate < SETTLED * (1.0 - rate);
    moved < ROUNDING || rate(moves).is_some_and(|rate| is_near(rate.max(LEAST_RATE)))
}

/// The first sweep's move does not count, since it says only how far the even chances were off.
fn rate(moves: &[f32]) -> Option<f32> {
    let [_, .., earlier, moved] = moves else { return None };
    Some(moved / earlier)
}

/// A standing with about the same gap as `after`, high enough that this sweep has been there.
/// The player who paid the penalty was on `score`.
fn guide(after: &Standing, score: i32, goal: i32) -> Option<Standing> {
    let ([other, own], mut guide) = ([after.scores[0], after.scores[1]], *after);
    let rise = score - own + 1;
    let others_part = if other == OUT { 0 } else { (rise / 2).min(goal - 1 - other) };
    (guide.scores[0], guide.scores[1]) = (other + others_part, own + rise - others_part);
    (guide.scores[1] < goal).then_some(guide)
}

/// As far beyond `guide` as that is from `after`. There is none near the goal, where chances bend.
fn farther(after: &Standing, guide: &Standing, book: &Book) -> Option<Standing> {
    let mut farther = *guide;
    for seat in 0..2 {
        farther.scores[seat] += guide.scores[seat] - after.scores[seat];
    }
    (farther.scores[0].max(farther.scores[1]) < book.goal - book.penalty).then_some(farther)
}
