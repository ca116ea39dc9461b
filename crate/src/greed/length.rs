//! Whether a game can be expected to end.

use super::{Rules, score_spread};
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
    let spread = score_spread(rules, rules.dice()).into_iter();
    // Points beyond the goal do not make up for the wait.
    let gains = spread.map(|(points, chance)| chance * f64::from(points.min(goal).get()));
    f64::from(goal.get()) / gains.sum::<f64>()
}
