//! A finished game, split into luck and skill.

use push_your_luck::PlayerReview;
use serde::{Deserialize, Serialize};

/// The engine's `Review`, as `PushYourLuck.review` also returns it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    pub exact: bool,
    pub players: Vec<Split>,
    pub values: Vec<Vec<f64>>,
    pub choices: Vec<Graded>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Split {
    pub start: f64,
    pub luck: f64,
    pub errors: f64,
    pub gifts: f64,
    pub result: f64,
    pub accuracy: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Graded {
    pub place: usize,
    pub seat: usize,
    pub best: String,
    pub cost: f64,
    pub accuracy: f64,
}

impl From<push_your_luck::Review> for Review {
    fn from(review: push_your_luck::Review) -> Self {
        let split = |PlayerReview { start, luck, errors, gifts, result, accuracy, .. }| Split {
            start,
            luck,
            errors,
            gifts,
            result,
            accuracy,
        };
        let graded = |choice: push_your_luck::GradedChoice| Graded {
            place: choice.place,
            seat: choice.seat,
            best: choice.best.to_string(),
            cost: choice.cost,
            accuracy: choice.accuracy,
        };
        Self {
            exact: review.exact,
            players: review.players.into_iter().map(split).collect(),
            values: review.values,
            choices: review.choices.into_iter().map(graded).collect(),
        }
    }
}
