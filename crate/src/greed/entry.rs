//! The chance of getting in, and of banking at all.

use std::cell::RefCell;

use super::{Dice, EntryRule, Keep, Points, Rules};
use crate::RulesError;
use crate::keys::Settings;

const LEAST_CHANCE: f64 = 0.001;

thread_local! {
    /// The check can take tens of milliseconds, and a file may hold a thousand games of one rule set.
    static LAST_WITHIN_REACH: RefCell<Option<Settings>> = const { RefCell::new(None) };
}

pub(super) fn check(rules: &Rules) -> Result<(), RulesError> {
    if LAST_WITHIN_REACH.with_borrow(|last| last.as_ref() == Some(rules.settings())) {
        return Ok(());
    }
    if !is_bankable(rules, Points::ZERO) && rules.must_throw_hot_dice() {
        return Err(RulesError::BankOutOfReach("mustThrowHotDice"));
    }
    if !is_bankable(rules, rules.least_bank()) {
        return Err(RulesError::BankOutOfReach("leastBank"));
    }
    let gets_in = match rules.entry_rule() {
        EntryRule::Turn => is_bankable(rules, rules.entry_points()),
        _ => with_one_throw(rules, rules.entry_points()) >= LEAST_CHANCE,
    };
    if !gets_in {
        return Err(RulesError::EntryOutOfReach);
    }
    LAST_WITHIN_REACH.set(Some(rules.settings().clone()));
    Ok(())
}

fn is_bankable(rules: &Rules, need: Points) -> bool {
    // One throw is cheaper to check than a turn, and nearly always enough.
    let is_plain = !rules.must_throw_hot_dice();
    (is_plain && (need == Points::ZERO || with_one_throw(rules, need) >= LEAST_CHANCE))
        || chance_of_banking(rules, need) >= LEAST_CHANCE
}

impl Rules {
    /// The chance of getting in during one turn, for a player who plays for nothing else.
    pub fn entry_chance(&self) -> f64 {
        match (self.entry_rule(), self.entry_points()) {
            (_, Points::ZERO) => 1.0,
            (EntryRule::Turn, entry) => chance_of_banking(self, entry),
            (_, entry) => with_one_throw(self, entry),
        }
    }
}

fn with_one_throw(rules: &Rules, need: Points) -> f64 {
    let throws = Dice::throws(rules.dice()).into_iter();
    throws
        .filter(|&(throw, _)| rules.scoring().best(throw).points >= need)
        .map(|(_, chance)| chance)
        .sum()
}

/// The best chance of banking `need` or more in one turn.
pub(super) fn chance_of_banking(rules: &Rules, need: Points) -> f64 {
    let need = need.max(rules.least_bank()).units() as usize;
    let offers = |dice| -> Vec<(Vec<Keep>, f64)> {
        let throws = Dice::throws(dice).into_iter();
        throws.map(|(throw, chance)| (rules.keeps_of(throw), chance)).collect()
    };
    let offers: Vec<_> = (0..=rules.dice()).map(offers).collect();
    // reach[turn points][dice to throw]; every keep adds points, so fill it from the top.
    let mut reach = vec![[1.0; Dice::MOST + 1]; need.max(1) + 1];
    reach[need.max(1)][rules.dice()] = chance_with_hot_dice(rules, &offers[rules.dice()]);
    for held in (0..need.max(1)).rev() {
        for (dice, throws) in offers.iter().enumerate() {
            let after = |keep: &Keep| {
                let row = (held + keep.points.units() as usize).min(reach.len() - 1);
                reach[row][rules.dice_after(dice, keep.dice.len())]
            };
            let best = |keeps: &[Keep]| keeps.iter().map(after).fold(0.0, f64::max);
            reach[held][dice] = throws.iter().map(|(keeps, chance)| chance * best(keeps)).sum();
        }
    }
    reach[0][rules.dice()]
}

/// The chance that a player with enough points and hot dice gets to bank.
fn chance_with_hot_dice(rules: &Rules, throws: &[(Vec<Keep>, f64)]) -> f64 {
    if !rules.must_throw_hot_dice() {
        return 1.0;
    }
    let (mut banks, mut busts) = (0.0, 0.0);
    for (keeps, chance) in throws {
        if keeps.is_empty() {
            busts += chance;
        } else if keeps.iter().any(|keep| keep.dice.len() < rules.dice()) {
            banks += chance;
        }
    }
    // Any other throw gives hot dice again.
    if banks > 0.0 { banks / (banks + busts) } else { 0.0 }
}
