//! Where a player goes wrong, exactly.

use std::sync::Arc;

use push_your_luck::{greed, ten_and_half};
use serde::{Deserialize, Serialize};

use super::best_play::halves;
use crate::job::Job;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    /// Throws again or hits.
    Presses,
    /// Banks or stands.
    Stops,
    Keeps,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Habit {
    pub slip: Slip,
    /// The turn points, or the player's total.
    pub on: f64,
    /// The dice left, or the dealer's card in halves.
    pub with: u32,
    /// In a game, or in a hand.
    pub times: f64,
    /// In chance of winning, or in points per hand.
    pub cost: f64,
}

/// `None` if the rules are beyond an exact answer.
pub(super) fn of_greed(
    solution: Arc<greed::Solution>,
    table: greed::ChoiceTable,
) -> Job<Option<Vec<Habit>>> {
    let habit = |habit: greed::Habit| Habit {
        slip: match habit.slip {
            greed::Slip::Rolls => Slip::Presses,
            greed::Slip::Banks => Slip::Stops,
            _ => Slip::Keeps,
        },
        on: habit.turn_points.get().into(),
        with: habit.dice as u32,
        times: habit.per_game,
        cost: habit.cost,
    };
    let Ok(habits) = greed::Habits::new(solution, table) else {
        return Job::done(None);
    };
    Job::of(habits).map(move |habits| Some(habits.into_iter().map(habit).collect()))
}

/// Hands with the same total are one habit.
pub(super) fn of_cards(
    solution: &ten_and_half::Solution,
    strategy: &ten_and_half::Strategy,
) -> Vec<Habit> {
    let mut habits: Vec<Habit> = Vec::new();
    for found in solution.habits(strategy) {
        let slip = if found.hits { Slip::Presses } else { Slip::Stops };
        let (on, with) = (found.position.total.get(), halves(&found.position.dealer).sum());
        match habits.iter_mut().find(|it| (it.slip, it.on, it.with) == (slip, on, with)) {
            Some(habit) => {
                habit.times += found.per_hand;
                habit.cost += found.cost;
            }
            None => habits.push(Habit { slip, on, with, times: found.per_hand, cost: found.cost }),
        }
    }
    habits
}
