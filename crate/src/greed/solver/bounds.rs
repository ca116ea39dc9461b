//! What the higher rows of a turn show about the next one, so that less of it is worked out.

use super::lanes::Lanes;
use crate::greed::offers::{CELLS_PER_ROW, Throw, Throws};

/// More than any gain.
const UNKNOWN: f32 = 2.0;

/// Two chances that differ by no more than this share have only been rounded differently.
pub(super) const NOISE: f32 = 1e-6;

#[derive(Clone, Debug, Default)]
pub(super) struct Bounds {
    /// The best bank so far, the worst, and the most by which a bank beats a higher one.
    ceiling: Lanes,
    floor: Lanes,
    dip: Lanes,
    /// For each number of dice, what throwing gained in the lowest row where it was worked out.
    latest: [Lanes; CELLS_PER_ROW],
    /// For each number of dice, the lowest row that has a keep leading to where they are thrown.
    thrown_from: [usize; CELLS_PER_ROW],
    /// The lowest row that has a keep leading past a row where more points are worse.
    dips_from: usize,
}

impl Bounds {
    /// For the top row.
    pub fn restart(&mut self) {
        (self.ceiling, self.floor, self.dip) = (Lanes::ZERO, Lanes::splat(UNKNOWN), Lanes::ZERO);
        self.latest = [Lanes::splat(UNKNOWN); CELLS_PER_ROW];
        (self.thrown_from, self.dips_from) = ([usize::MAX; CELLS_PER_ROW], usize::MAX);
    }

    /// The throw of each number of dice, without the keeps that cannot be best in `row`.
    #[inline(always)]
    pub fn throws<'a>(&self, throws: &'a Throws, row: usize) -> &'a [Throw] {
        if throws.banking.is_empty() || row >= self.dips_from {
            return &throws.by_dice;
        }
        let mut few = 0;
        while few + 1 < throws.dice() && row < self.thrown_from[few + 1] {
            few += 1;
        }
        &throws.banking[few]
    }

    /// Throwing gains no more than the best that could follow, nor than it did with more points.
    #[inline(always)]
    pub fn most_by_throwing(&self, dice: usize, throw: &Throw) -> Lanes {
        (self.ceiling * Lanes::splat(1.0 - throw.bust as f32)).min(self.latest[dice] + self.dip)
    }

    #[inline(always)]
    pub fn note_gain(&mut self, dice: usize, gain: Lanes) {
        self.latest[dice] = gain;
    }

    /// The worst bank in the rows above.
    #[inline(always)]
    pub fn floor(&self) -> Lanes {
        self.floor
    }

    /// In some lane, `dice` dice are thrown again in `row`.
    pub fn note_throw(&mut self, throws: &Throws, row: usize, dice: usize) {
        self.thrown_from[dice] = row.saturating_sub(throws.richest[dice]);
    }

    /// In some lane, `row` is better than one above it.
    pub fn note_dip(&mut self, throws: &Throws, row: usize) {
        self.dips_from = row.saturating_sub(throws.richest.into_iter().fold(0, usize::max));
    }

    #[inline(always)]
    pub fn note_bank(&mut self, banking: Lanes, ending: Lanes) {
        self.ceiling = self.ceiling.max(banking);
        self.floor = self.floor.min(ending);
        self.dip = self.dip.max(ending - self.floor);
    }
}
