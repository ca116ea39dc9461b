//! The chance behind a set of cases. It draws 32-bit numbers only, so every platform agrees.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Stage;
use crate::greed::Dice;
use crate::{Chance, Seed, typed};

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: &Seed, stage: Stage) -> Self {
        let seed = Seed::new(&typed::fold(seed.as_str()).replace([' ', '-'], ""));
        Self(Chance::new(&seed, 0).for_cases(stage as u32))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count as u32) as usize
    }

    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn throw(&mut self, dice: usize) -> Dice {
        Dice::new(&Vec::from_iter((0..dice).map(|_| 1 + self.below(6) as u8))).unwrap_or_default()
    }

    /// The same dice, lying in any order.
    pub fn scatter(&mut self, dice: &Dice) -> Dice {
        let mut faces = dice.faces().to_vec();
        self.shuffle(&mut faces);
        Dice::new(&faces).unwrap_or_default()
    }
}
