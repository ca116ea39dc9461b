//! Under long rules, an estimate of a built player's chance against master, ahead of the exact one.

use push_your_luck::Computer;
use solver::Contender;
use solver::lab::{Answer, Recipe, Topic};

#[derive(Default)]
pub enum FirstFigure {
    #[default]
    Sketching,
    Playing(Contender),
    /// `None` if the sketch failed, which the whole table will explain.
    Done(Option<f64>),
}

impl FirstFigure {
    pub fn question(&self, recipe: Recipe) -> Option<Topic> {
        match self {
            Self::Sketching => Some(Topic::Sketch(recipe)),
            Self::Playing(sketch) => {
                Some(Topic::Duels(sketch.clone(), vec![Contender::Computer(Computer::Master)]))
            }
            Self::Done(_) => None,
        }
    }

    pub fn on_reply(&mut self, answer: Answer) {
        *self = match answer {
            Answer::Strategy(Ok(sketch)) => Self::Playing(sketch),
            Answer::Duels(chances) => Self::Done(chances.first().copied().flatten()),
            _ => Self::Done(None),
        };
    }

    pub fn chance(&self) -> Option<f64> {
        if let Self::Done(chance) = *self { chance } else { None }
    }
}
