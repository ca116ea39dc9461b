//! The score of an assignment. The student's page and the teacher's both ask for it.

use push_your_luck::{Analysis, Game, Reviewer, Step, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// From 0 to 100.
    pub score: f64,
    pub exact: bool,
}

impl Mark {
    pub(crate) fn mean_of(choices: &[MarkedChoice], exact: bool) -> Self {
        let sum: f64 = choices.iter().map(|choice| choice.accuracy).sum();
        let mean = sum / choices.len().max(1) as f64;
        Self { score: (10.0 * mean).round() / 10.0, exact }
    }
}

/// One choice that counts. Moves are written as in a record.
#[derive(Clone, Serialize, Deserialize)]
pub struct MarkedChoice {
    /// Counted from 1.
    pub game: usize,
    pub played: String,
    pub best: String,
    pub accuracy: f64,
}

/// A mark, and the choices whose mean it is.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marking {
    pub mark: Mark,
    pub choices: Vec<MarkedChoice>,
}

pub struct Marker {
    games: std::vec::IntoIter<Game>,
    games_done: usize,
    reviewer: Option<Reviewer>,
    seat: usize,
    choices: usize,
    marked: Vec<MarkedChoice>,
    exact: bool,
}

impl Marker {
    pub fn new(games: Vec<Game>, seat: usize, choices: usize) -> Self {
        let games = games.into_iter();
        Self {
            games,
            games_done: 0,
            reviewer: None,
            seat,
            choices,
            marked: Vec::new(),
            exact: true,
        }
    }

    pub fn step(&mut self, analysis: &Analysis) -> Step<Marking> {
        if self.reviewer.is_none() {
            self.reviewer = self.games.next().map(|game| Reviewer::new(&game, analysis.clone()));
        }
        let Some(reviewer) = &mut self.reviewer else {
            let choices = std::mem::take(&mut self.marked);
            let mark = Mark::mean_of(&choices, self.exact);
            return Step::Done(Marking { mark, choices });
        };
        if let Step::Done(review) = reviewer.step() {
            let own = review.choices.iter().filter(|choice| choice.seat == self.seat);
            self.games_done += 1;
            self.marked.extend(own.map(|choice| MarkedChoice {
                game: self.games_done,
                played: choice.played.to_string(),
                best: choice.best.to_string(),
                accuracy: choice.accuracy,
            }));
            self.marked.truncate(self.choices);
            self.exact &= review.exact;
            self.reviewer = None;
        }
        Step::Working(1.0)
    }
}
