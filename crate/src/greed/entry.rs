//! The chance of getting in.

use std::cell::RefCell;

use super::{Dice, EntryRule, Keep, Rules};
use crate::keys::Settings;

const LEAST_CHANCE: f64 = 0.001;

thread_local! {
    /// The check can take tens of milliseconds, and a file may hold a thousand games of one rule set.
    static LAST_WITHIN_REACH: RefCell<Option<Settings>> = const { RefCell::new(None) };
}

pub(super) fn is_within_reach(rules: &Rules) -> bool {
    LAST_WITHIN_REACH.with_borrow_mut(|last| {
        // One throw is cheaper to check than a turn, and nearly always enough.
        let is_within = last.as_ref() == Some(rules.settings())
            || with_one_throw(rules) >= LEAST_CHANCE
            || rules.entry_chance() >= LEAST_CHANCE;
        if is_within {
            *last = Some(rules.settings().clone());
        }
        is_within
    })
}

impl Rules {
    /// The chance of getting in during one turn, for a player who plays for nothing else.
    pub fn entry_chance(&self) -> f64 {
        match self.entry_rule() {
            EntryRule::Turn => with_a_turn(self),
            _ => with_one_throw(self),
        }
    }
}

fn with_one_throw(rules: &Rules) -> f64 {
    let throws = Dice::throws(rules.dice()).into_iter();
    throws
        .filter(|&(throw, _)| rules.scoring().best(throw).points >= rules.entry_points())
        .map(|(_, chance)| chance)
        .sum()
}

fn with_a_turn(rules: &Rules) -> f64 {
    let entry = rules.entry_points().units() as usize;
    let offers = |dice| -> Vec<(Vec<Keep>, f64)> {
        let throws = Dice::throws(dice).into_iter();
        throws.map(|(throw, chance)| (rules.keeps_of(throw), chance)).collect()
    };
    let offers: Vec<_> = (0..=rules.dice()).map(offers).collect();

    // reach[turn points][dice to throw]; every keep adds points, so fill it from the top.
    let mut reach = vec![[0.0; Dice::MOST + 1]; entry];
    for held in (0..entry).rev() {
        for (dice, throws) in offers.iter().enumerate() {
            let after = |keep: &Keep| {
                let row = reach.get(held + keep.points.units() as usize);
                row.map_or(1.0, |row| row[rules.dice_after(dice, keep.dice.len())])
            };
            let best = |keeps: &[Keep]| keeps.iter().map(after).fold(0.0, f64::max);
            reach[held][dice] = throws.iter().map(|(keeps, chance)| chance * best(keeps)).sum();
        }
    }
    reach.first().map_or(1.0, |row| row[rules.dice()])
}
