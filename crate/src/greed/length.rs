//! Whether a game can be expected to end.

use super::{Calculator, Points, Rules, entry, score_spread};
use crate::RulesError;

/// At this length even eight players stay far below the most moves that a record holds.
const MOST_TURNS: f64 = 1000.0;

pub(crate) fn check_length(rules: &Rules) -> Result<(), RulesError> {
    match turns_to_goal(rules) {
        turns if turns > MOST_TURNS => Err(RulesError::Endless(turns.round() as u32)),
        _ => Ok(()),
    }
}

/// For a player who banks every first throw. Where points are scarce, throwing on adds little.
fn turns_to_goal(rules: &Rules) -> f64 {
    let goal = rules.goal();
    if rules.must_throw_hot_dice() || rules.least_bank().max(rules.bust_penalty()) > Points::ZERO {
        return turns_with_hurdles(rules);
    }
    let spread = score_spread(rules, rules.dice()).into_iter();
    // Points beyond the goal do not make up for the wait.
    let gains = spread.map(|(points, chance)| chance * f64::from(points.min(goal).get()));
    f64::from(goal.get()) / gains.sum::<f64>()
}

/// Where a first throw may not be banked, or a total can fall: step by step, or in one great turn.
fn turns_with_hurdles(rules: &Rules) -> f64 {
    let step_by_step = f64::from(rules.goal().get()) / Calculator::new(rules).average().max(0.0);
    if step_by_step <= MOST_TURNS {
        return step_by_step;
    }
    step_by_step.min(1.0 / entry::chance_of_banking(rules, rules.goal()))
}
