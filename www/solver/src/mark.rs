//! The score of an assignment. The student's page and the teacher's both ask for it.

use push_your_luck::{Analysis, Game, Reviewer, Step, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// From 0 to 100.
    pub score: f64,
    pub exact: bool,
}

pub struct Marker {
    games: std::vec::IntoIter<Game>,
    reviewer: Option<Reviewer>,
    seat: usize,
    choices: usize,
    accuracies: Vec<f64>,
    exact: bool,
}

impl Marker {
    pub fn new(games: Vec<Game>, seat: usize, choices: usize) -> Self {
        let games = games.into_iter();
        Self { games, reviewer: None, seat, choices, accuracies: Vec::new(), exact: true }
    }

    pub fn step(&mut self, analysis: &Analysis) -> Step<Mark> {
        if self.reviewer.is_none() {
            self.reviewer = self.games.next().map(|game| Reviewer::new(&game, analysis.clone()));
        }
        let Some(reviewer) = &mut self.reviewer else {
            let mean = self.accuracies.iter().sum::<f64>() / self.accuracies.len().max(1) as f64;
            return Step::Done(Mark { score: (10.0 * mean).round() / 10.0, exact: self.exact });
        };
        if let Step::Done(review) = reviewer.step() {
            let own = review.choices.iter().filter(|choice| choice.seat == self.seat);
            self.accuracies.extend(own.map(|choice| choice.accuracy));
            self.accuracies.truncate(self.choices);
            self.exact &= review.exact;
            self.reviewer = None;
        }
        Step::Working(1.0)
    }
}
