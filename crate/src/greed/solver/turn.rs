//! The inside of a turn, for sixteen positions side by side. This is where the time goes.
//!
//! A *row* is a turn total, counted in units of 50 from where the analysis starts, and a *cell*
//! is a row with a number of dice left. [`Turn::play_best`] goes down the rows to find what each
//! cell is worth. [`Turn::follow`] goes up them to find where the turn ends.

use std::ops::Range;

use super::bounds::{Bounds, NOISE};
use super::lanes::Lanes;
use crate::greed::offers::{CELLS_PER_ROW, Offer, Throw, Throws};

/// Less than any gain or loss of chance.
const FORBIDDEN: f32 = -2.0;

/// Cells that are reached less often than this are not followed.
const NEVER: f32 = 1e-15;

/// Says in which lanes the mover throws again, given a row, a number of dice, and the lanes in
/// which [`Turn::play_best`] found that best.
pub(in crate::greed) type Rolls<'a> = &'a dyn Fn(usize, usize, Lanes) -> Lanes;

pub(in crate::greed) const BEST: Rolls = &|_, _, best| best;

#[derive(Clone, Debug, Default)]
pub(in crate::greed) struct Turn {
    /// For each row, the mover's chance after banking. Higher totals count as the last row.
    pub bank: Vec<Lanes>,
    /// The mover's chance if the turn leaves the score sheet as it is.
    pub stay: Lanes,
    /// The first row that may be banked.
    pub least_bank: Lanes,
    /// 1 where the first throw decides whether the mover gets in, else 0. For such a mover a
    /// later bust is a bank of nothing.
    pub entering: Lanes,
    /// For each row, the chance that the turn ends by banking it. Set by [`Turn::follow`].
    pub banked: Vec<Lanes>,
    /// [`Throws::forced`]. With these dice the top row has a second cell, since it cannot be banked.
    forced: usize,
    bounds: Bounds,
    /// For each cell, how much better it is than a bust. Differences keep their precision where
    /// chances would not, and a bust adds nothing to a sum of them.
    gain: Vec<Lanes>,
    /// For each cell, the chance of reaching it.
    flow: Vec<Lanes>,
    /// For each group of a throw, the gain of its best offer.
    best: Vec<Lanes>,
    /// For each group, the chance of the larger groups whose best offer is one of its own.
    inherited: Vec<Lanes>,
}

impl Turn {
    /// Makes room for the rows up to `top`.
    pub fn reset(&mut self, throws: &Throws, top: usize) {
        self.bank.resize(top + 1, Lanes::ZERO);
        self.forced = throws.forced;
        grow(&mut self.gain, top * CELLS_PER_ROW + 2);
        grow(&mut self.best, throws.most_groups() + 1);
        self.best[0] = Lanes::splat(FORBIDDEN);
    }

    pub fn top(&self) -> usize {
        self.bank.len() - 1
    }

    /// The mover's gain over `stay` from throwing `dice` dice in row 0 and playing best.
    pub fn play_best(&mut self, throws: &Throws, dice: usize) -> Lanes {
        self.play_rows(throws, 0..self.bank.len());
        self.first_throw(throws, dice)
    }

    /// Finds the gain of every cell in `rows`. All higher rows must have been played.
    pub fn play_rows(&mut self, throws: &Throws, rows: Range<usize>) {
        let (top, bust) = (self.top(), self.stay + self.gain_by_entering());
        for row in rows.rev() {
            let banking = self.bank[row] - bust;
            let forbidden = self.least_bank.above(Lanes::splat(row as f32));
            // With no dice left the referee banks, or the turn gives nothing.
            let ending = banking - (forbidden & banking);
            self.gain[row * CELLS_PER_ROW] = ending;
            let banking = banking + (forbidden & Lanes::splat(FORBIDDEN));
            if row == top {
                self.bounds.restart();
                self.gain[row * CELLS_PER_ROW + 1] = ending * Lanes::splat(throws.escape as f32);
            } else if row > 0 {
                self.play_row(throws, row, banking);
            }
            self.bounds.note_bank(banking, ending);
        }
    }

    /// Fills the cells of `row` that have dice left.
    #[inline(always)]
    fn play_row(&mut self, throws: &Throws, row: usize, banking: Lanes) {
        let mut most = banking;
        for (dice, throw) in self.bounds.throws(throws, row).iter().enumerate().skip(1) {
            self.gain[row * CELLS_PER_ROW + dice] = if dice == throws.forced {
                self.expect(throw, row)
            } else if self.bounds.most_by_throwing(dice, throw).above(banking).any() {
                let throwing = self.expect(throw, row);
                self.bounds.note_gain(dice, throwing);
                if throwing.above(banking).any() {
                    self.bounds.note_throw(throws, row, dice);
                }
                most = most.max(throwing);
                throwing.max(banking)
            } else {
                banking
            };
        }
        if !throws.banking.is_empty() && self.dips(throws, row, most) {
            self.bounds.note_dip(throws, row);
        }
    }

    /// Whether a bank in `row` beats a higher one, or its `most` gainful cell beats hot dice a row up.
    #[inline(always)]
    fn dips(&self, throws: &Throws, row: usize, most: Lanes) -> bool {
        let noise = self.bank[row] * Lanes::splat(NOISE);
        let beats = |gain: Lanes, other: Lanes| gain.above(other + noise).any();
        beats(self.gain[row * CELLS_PER_ROW], self.bounds.floor())
            || (throws.dice() != throws.forced && beats(most, self.gain(row + 1, throws.dice())))
    }

    /// Once all rows are played, the gain over `stay` from throwing `dice` dice in row 0.
    pub fn first_throw(&mut self, throws: &Throws, dice: usize) -> Lanes {
        let playing = self.expect(&throws.by_dice[dice], 0);
        let gets_in = Lanes::splat((1.0 - throws.entry.bust) as f32);
        let entering = self.expect(&throws.entry, 0) + gets_in * self.gain_by_entering();
        playing * (Lanes::splat(1.0) - self.entering) + entering * self.entering
    }

    fn gain_by_entering(&self) -> Lanes {
        self.entering * (self.bank[0] - self.stay)
    }

    /// The average gain of the best keep from `throw`.
    pub fn expect(&mut self, throw: &Throw, row: usize) -> Lanes {
        let (gain, forced) = (&self.gain[self.cells_from(row)], self.forced);
        let mut sum = Lanes::ZERO;
        if throw.has_choices {
            let best = &mut self.best[..=throw.groups.len()];
            for (index, group) in throw.groups.iter().enumerate() {
                let most = best[group.parent].max(gain[cell(group.offer, gain, forced)]);
                best[index + 1] = most;
                sum += most * Lanes::splat(group.rounded_chance);
            }
        } else {
            for group in &throw.groups {
                sum += gain[cell(group.offer, gain, forced)] * Lanes::splat(group.rounded_chance);
            }
        }
        sum
    }

    /// After [`Turn::play_best`], the gain of a cell over a bust.
    #[inline(always)]
    pub fn gain(&self, row: usize, dice: usize) -> Lanes {
        self.gain[self.cell(row, dice)]
    }

    #[inline(always)]
    fn cell(&self, row: usize, dice: usize) -> usize {
        cell(row * CELLS_PER_ROW + dice, &self.gain[self.cells_from(0)], self.forced)
    }

    #[inline(always)]
    fn cells_from(&self, row: usize) -> Range<usize> {
        row * CELLS_PER_ROW..self.top() * CELLS_PER_ROW + 2
    }

    /// After [`Turn::follow`], the chance of reaching a cell below the top row.
    pub fn flow(&self, row: usize, dice: usize) -> Lanes {
        self.flow[row * CELLS_PER_ROW + dice]
    }

    /// Ranks a cell by some other measure than the chance of winning, for [`Turn::follow`].
    pub fn rank(&mut self, row: usize, dice: usize, lane: usize, worth: f32) {
        let cell = self.cell(row, dice);
        self.gain[cell].set(lane, worth);
    }

    /// Sets `banked` for a mover who throws `dice` dice in row 0 and takes the keeps that gain most.
    pub fn follow(&mut self, throws: &Throws, dice: usize, rolls: Rolls) {
        let top = self.top();
        self.flow.clear();
        grow(&mut self.flow, top * CELLS_PER_ROW + 2);
        self.banked.clear();
        self.spread(&throws.by_dice[dice], 0, Lanes::splat(1.0) - self.entering);
        self.spread(&throws.entry, 0, self.entering);

        let mut all_banks = Lanes::ZERO;
        for row in 0..=top {
            let forbidden = self.least_bank.above(Lanes::splat(row as f32));
            let mut banked = self.flow[row * CELLS_PER_ROW];
            if row == top {
                banked += self.flow[row * CELLS_PER_ROW + 1] * Lanes::splat(throws.escape as f32);
            }
            banked = banked - (forbidden & banked);
            for dice in 1..if row < top { throws.by_dice.len() } else { 1 } {
                let arriving = self.flow[row * CELLS_PER_ROW + dice];
                if arriving.above(Lanes::splat(NEVER)).any() {
                    let chosen = rolls(row, dice, self.gain(row, dice).above(self.gain(row, 0)));
                    let rolling = if dice == throws.forced {
                        arriving
                    } else {
                        (chosen & arriving).max(forbidden & arriving)
                    };
                    banked += arriving - rolling;
                    self.spread(&throws.by_dice[dice], row, rolling);
                }
            }
            all_banks += banked;
            self.banked.push(banked);
        }
        let gets_in = Lanes::splat((1.0 - throws.entry.bust) as f32);
        self.banked[0] += self.entering * (gets_in - all_banks).max(Lanes::ZERO);
    }

    /// Shares the chance `rolling` among the cells that `throw` leads to.
    fn spread(&mut self, throw: &Throw, row: usize, rolling: Lanes) {
        if !rolling.above(Lanes::splat(NEVER)).any() {
            return;
        }
        let (cells, forced) = (self.cells_from(row), self.forced);
        if !throw.has_choices {
            let flow = &mut self.flow[cells];
            for group in &throw.groups {
                let cell = cell(group.offer, flow, forced);
                flow[cell] += rolling * Lanes::splat(group.rounded_chance);
            }
            return;
        }
        self.expect(throw, row);
        self.inherited.clear();
        grow(&mut self.inherited, throw.groups.len() + 1);
        let (gain, flow) = (&self.gain[cells.clone()], &mut self.flow[cells]);
        // A group's chance goes to its own offer if that is the best, and else to its parent.
        for (index, group) in throw.groups.iter().enumerate().rev() {
            let chance = self.inherited[index + 1] + rolling * Lanes::splat(group.rounded_chance);
            let cell = cell(group.offer, gain, forced);
            let taken = chance & gain[cell].at_least(self.best[index + 1]);
            flow[cell] += taken;
            self.inherited[group.parent] += chance - taken;
        }
    }
}

/// Where `offer` leads among `cells`, which run from the present row to the top.
#[inline(always)]
fn cell(offer: Offer, cells: &[Lanes], forced: usize) -> usize {
    let top = cells.len() - 2;
    if offer < top { offer } else { top + usize::from(offer % CELLS_PER_ROW == forced) }
}

fn grow(cells: &mut Vec<Lanes>, len: usize) {
    // In a build optimised for size, `resize` copies each cell with a slow call.
    cells.resize_with(len.max(cells.len()), || Lanes::splat(0.0));
}
