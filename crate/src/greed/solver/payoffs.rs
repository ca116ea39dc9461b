//! Joins a [`Turn`] to a [`Book`]: what each bank is worth, and what a whole turn comes to.

use super::book::Book;
use super::lanes::Lanes;
use super::turn::Turn;
use crate::greed::Rules;
use crate::greed::standing::{MOST_SEATS, Standing};

/// How a turn ends, apart from the times when it banks nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::greed) struct Outcome {
    /// The chance that the sheet changes.
    pub moves_on: f64,
    /// For each seat from the next player on, the chance that it changes and that seat wins.
    pub wins: [f64; MOST_SEATS],
}

impl Outcome {
    /// `banks` has the chance of banking each total from `held` up.
    pub fn of(banks: &[f32], book: &Book, standing: &Standing, held: usize) -> Self {
        let (seats, total) = (standing.seats, standing.total() + held as i32);
        let stored = book.after_banks(standing, held);
        let mut outcome = Self::default();
        // A tournament spends most of its time here, so the banks of a duel have a loop of their own.
        let duels = if seats == 2 { stored.as_chunks().0 } else { &[] };
        let (mut moves_on, mut first, mut second) = (0.0, 0.0, 0.0);
        for (&banked, &[next, mover]) in banks.iter().zip(duels) {
            moves_on += f64::from(banked);
            first += f64::from(banked) * f64::from(next);
            second += f64::from(banked) * f64::from(mover);
        }
        (outcome.moves_on, outcome.wins[0], outcome.wins[1]) = (moves_on, first, second);
        let others = banks.iter().enumerate().skip(duels.len());
        for (row, &banked) in others.filter(|&(_, &banked)| banked > 0.0) {
            let worked_out;
            let chances = match stored.get(row * seats..(row + 1) * seats) {
                Some(chances) => chances,
                None => {
                    worked_out = book.after(standing, total + row as i32);
                    &worked_out[..seats]
                }
            };
            outcome.moves_on += f64::from(banked);
            for (wins, &chance) in outcome.wins.iter_mut().zip(chances) {
                *wins += f64::from(banked) * f64::from(chance);
            }
        }
        outcome
    }

    /// Each seat's chance in turn order from the mover. The book must have those after a bust.
    pub fn chances(&self, book: &Book, standing: &Standing) -> [f64; MOST_SEATS] {
        let mut chances = [0.0; MOST_SEATS];
        for (seat, &chance) in book.after_bust(standing)[..standing.seats].iter().enumerate() {
            let stays = (1.0 - self.moves_on).max(0.0) * f64::from(chance);
            chances[(seat + 1) % standing.seats] = (self.wins[seat] + stays).min(1.0);
        }
        chances
    }
}

impl Turn {
    /// Puts the mover of `standing`, who holds `held` turn points, in `lane`.
    pub fn seat(&mut self, lane: usize, rules: &Rules, standing: &Standing, held: usize) {
        self.least_bank.set(lane, standing.least_bank(rules).saturating_sub(held) as f32);
        self.entering.set(lane, standing.enters_by_throw(rules).into());
    }

    /// Looks up what each bank is worth to the mover in `lane`, up to the row `top`.
    pub fn price(
        &mut self,
        lane: usize,
        book: &Book,
        standing: &Standing,
        held: usize,
        top: usize,
    ) {
        let (seats, total) = (standing.seats, standing.total() + held as i32);
        let stored = book.after_banks(standing, held);
        let mut chance = 0.0;
        for (row, bank) in self.bank.iter_mut().enumerate() {
            if let Some(&stored) = stored.get(row * seats + seats - 1) {
                chance = stored;
            } else if row <= top {
                chance = book.after(standing, total + row as i32)[seats - 1];
            }
            bank.set(lane, chance);
        }
        self.price_stay(lane, book, standing);
    }

    pub fn price_stay(&mut self, lane: usize, book: &Book, standing: &Standing) {
        self.stay.set(lane, book.after_bust(standing)[standing.seats - 1]);
    }

    /// Empties the lanes from `first` on, so that they never call for work.
    pub fn idle_from(&mut self, first: usize) {
        let mut in_use = Lanes::ZERO;
        (0..first).for_each(|lane| in_use.set(lane, 1.0));
        let settings = [&mut self.stay, &mut self.least_bank, &mut self.entering];
        for lanes in self.bank.iter_mut().chain(settings) {
            *lanes = *lanes * in_use;
        }
    }

    /// After [`Turn::follow`], how the turn in `lane` ends.
    pub fn outcome(&self, lane: usize, book: &Book, standing: &Standing, held: usize) -> Outcome {
        Outcome::of(&self.banks(lane), book, standing, held)
    }

    /// After [`Turn::follow`], the chance of banking each row, as far as there is any.
    pub fn banks(&self, lane: usize) -> Vec<f32> {
        let rows = self
            .banked
            .iter()
            .rposition(|banked| banked.get(lane) > 0.0)
            .map_or(0, |last| last + 1);
        self.banked[..rows].iter().map(|banked| banked.get(lane)).collect()
    }

    /// After [`Turn::follow`], [`Outcome::chances`] for `lane`.
    pub fn chances(
        &self,
        lane: usize,
        book: &Book,
        standing: &Standing,
        held: usize,
    ) -> [f64; MOST_SEATS] {
        self.outcome(lane, book, standing, held).chances(book, standing)
    }
}
