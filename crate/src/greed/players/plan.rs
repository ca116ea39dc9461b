//! One turn, played for the most points on average. Points here are in units of 50.

use crate::greed::offers::{Throw, Throws};
use crate::greed::{Dice, Rules};

/// Past this many turn points (five times the highest target) it looks only one throw ahead.
/// Rules under which it would throw on for ever need some such limit.
const FARTHEST: usize = 2048;
/// Hot dice that must be thrown carry a turn past its last bank, but hardly ever this far.
const FORCED_ROWS: usize = 512;
/// Averages closer than this are equal, and differ only by rounding.
const TIE: f64 = 1e-9;

type Row = [f64; Dice::MOST + 1];

#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// What a bust costs beside the turn points.
    stake: f64,
    least_bank: usize,
    /// How much better than a bust a turn ends on average, by turn points and dice left.
    once_in: Vec<Row>,
    /// The same for a player who cannot bank yet. It has a row for each total under the entry.
    under_entry: Vec<Row>,
}

impl Plan {
    pub fn new(rules: &Rules, throws: &Throws, stake: f64) -> Self {
        // Once a throw risks more than it adds, with any number of dice, it always will.
        let break_even = |throw: &Throw| throw.expect(&|points, _| points as f64) / throw.bust;
        let rows = throws.by_dice.iter().map(break_even).fold(0.0, f64::max).min(FARTHEST as f64);
        let least_bank = rules.least_bank().units() as usize;
        let forced_rows = if rules.must_throw_hot_dice() { FORCED_ROWS } else { 0 };
        let mut this = Self {
            stake,
            least_bank,
            once_in: vec![Row::default(); least_bank.max(rows as usize) + forced_rows + 1],
            under_entry: vec![Row::default(); rules.entry_points().units() as usize],
        };
        for held in (0..this.once_in.len()).rev() {
            for dice in 0..=rules.dice() {
                let banking = this.banking(throws, held, dice).unwrap_or(0.0);
                this.once_in[held][dice] = this.throwing(throws, true, held, dice).max(banking);
            }
        }
        for held in (0..this.under_entry.len()).rev() {
            for dice in 0..=rules.dice() {
                this.under_entry[held][dice] = this.throwing(throws, false, held, dice);
            }
        }
        this
    }

    /// What the turn brings on average, less what its busts cost.
    pub fn average(&self, throws: &Throws) -> f64 {
        self.throwing(throws, true, 0, throws.dice()) - self.stake
    }

    pub fn rolls(&self, throws: &Throws, held: usize, dice: usize) -> bool {
        let best = self.once_in.get(held).map(|row| row[dice]);
        let best = best.unwrap_or_else(|| self.throwing(throws, true, held, dice));
        self.banking(throws, held, dice).is_none_or(|banking| best > banking + TIE)
    }

    pub fn worth(&self, is_in: bool, held: usize, dice: usize) -> f64 {
        let row = self.under_entry.get(held).filter(|_| !is_in).or(self.once_in.get(held));
        row.map_or(held as f64 + self.stake, |row| row[dice])
    }

    fn banking(&self, throws: &Throws, held: usize, dice: usize) -> Option<f64> {
        (held >= self.least_bank && dice != throws.forced).then_some(held as f64 + self.stake)
    }

    fn throwing(&self, throws: &Throws, is_in: bool, held: usize, dice: usize) -> f64 {
        throws.by_dice[dice].expect(&|points, left| self.worth(is_in, held + points, left))
    }
}
