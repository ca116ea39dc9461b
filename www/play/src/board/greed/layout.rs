//! Where the dice are: lying as they were thrown, or set aside.

use push_your_luck::greed::{Combination, Dice};

use super::Picked;

#[derive(Default)]
pub struct Layout {
    /// The latest throw, which lies there until the next. `None` marks a die that was set aside.
    pub thrown: Vec<Option<Die>>,
    pub throws: usize,
    pub aside: Vec<Group>,
    /// The dice of `thrown` that score, once that is known.
    pub lit: Picked,
}

#[derive(Clone, Copy)]
pub struct Die {
    /// Stays the same when the die is set aside.
    pub id: usize,
    pub face: u8,
}

/// Dice that score together.
pub struct Group {
    pub combination: Combination,
    pub dice: Vec<Die>,
}

impl Layout {
    pub fn lay(&mut self, dice: Dice) {
        self.throws += 1;
        let die = |(place, &face)| Some(Die { id: self.throws * Dice::MOST + place, face });
        self.thrown = dice.faces().iter().enumerate().map(die).collect();
        self.lit = Picked::default();
    }

    pub fn lying(&self) -> Dice {
        let faces = Vec::from_iter(self.thrown.iter().flatten().map(|die| die.face));
        Dice::new(&faces).unwrap_or_default()
    }

    pub fn set_aside(&mut self, combination: Combination) {
        let dice = combination.dice();
        let dice = dice.faces().iter().filter_map(|&face| self.take_die(face)).collect();
        self.aside.push(Group { combination, dice });
    }

    fn take_die(&mut self, face: u8) -> Option<Die> {
        let is_wanted = |&place: &usize| {
            self.lit.has(place) && self.thrown[place].is_some_and(|die| die.face == face)
        };
        let place = (0..self.thrown.len()).find(is_wanted)?;
        self.thrown[place].take()
    }
}
