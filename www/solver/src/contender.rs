use push_your_luck::Computer;
use push_your_luck::greed::{self, ChoiceTable, Questions};
use push_your_luck::ten_and_half::{self, Summary};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// A fixed way to play, in a form that can be sent to a worker.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Contender {
    Computer(Computer),
    /// A function's answers, in the engine's order of positions.
    Answers(#[serde(with = "serde_bytes")] Vec<u8>),
    /// At Greed, its answers to the few questions of a sketch.
    Sketch(#[serde(with = "serde_bytes")] Vec<u8>),
}

/// The engine's `Summary`, as the lab receives it and `PushYourLuck` returns it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct HandResult {
    pub expected: f64,
    pub win: f64,
    pub draw: f64,
    pub loss: f64,
}

impl From<Summary> for HandResult {
    fn from(Summary { expected, win, draw, loss, .. }: Summary) -> Self {
        Self { expected, win, draw, loss }
    }
}

impl Contender {
    pub(crate) fn at_greed(&self, rules: &greed::Rules) -> Result<greed::Strategy, Refusal> {
        Ok(match self {
            Self::Computer(computer) => greed::Strategy::Computer(*computer),
            _ => self.table(rules)?.into(),
        })
    }

    pub fn at_cards(&self, solution: &ten_and_half::Solution) -> Result<Summary, Refusal> {
        Ok(match self {
            Self::Computer(computer) => solution.evaluate_computer(*computer),
            _ => solution.evaluate(&self.strategy(solution.rules())?),
        })
    }

    pub fn table(&self, rules: &greed::Rules) -> Result<ChoiceTable, Refusal> {
        let questions = if let Self::Sketch(_) = self { Questions::sketch } else { Questions::new };
        Ok(ChoiceTable::from_bytes(&questions(rules)?, self.answers()?)?)
    }

    pub fn strategy(&self, rules: &ten_and_half::Rules) -> Result<ten_and_half::Strategy, Refusal> {
        Ok(ten_and_half::Strategy::from_bytes(rules, self.answers()?)?)
    }

    pub(crate) fn answers(&self) -> Result<&[u8], Refusal> {
        match self {
            Self::Computer(_) => Err("a computer player has no table of answers".into()),
            Self::Answers(bytes) | Self::Sketch(bytes) => Ok(bytes),
        }
    }
}
