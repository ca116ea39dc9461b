use push_your_luck::Computer;
use push_your_luck::greed::{self, ChoiceTable, Comparison, ComparisonError, Questions};
use push_your_luck::ten_and_half::{self, Summary};
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

/// A fixed way to play, in a form that can be sent to a worker.
#[derive(Clone, Serialize, Deserialize)]
pub enum Contender {
    Computer(Computer),
    /// A function's answers, in the engine's order of positions.
    Answers(#[serde(with = "serde_bytes")] Vec<u8>),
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
    /// Its chance at Greed against each of `opponents`.
    pub(crate) fn duels(
        &self,
        opponents: &[Self],
        rules: greed::Rules,
        solutions: &mut Solutions,
    ) -> Result<Job<Vec<Result<f64, ComparisonError>>>, Refusal> {
        let is_master = |it: &Self| matches!(it, Self::Computer(Computer::Master));
        let has_master = is_master(self) || opponents.iter().any(is_master);
        let own = self.at_greed(&rules)?;
        let opponents: Vec<_> =
            opponents.iter().map(|it| it.at_greed(&rules)).collect::<Result<_, _>>()?;
        let solving = if has_master { 0.4 } else { 0.0 };
        Ok(solutions.for_master(&rules, has_master)?.then(solving, move |solution| {
            Job::all(opponents.into_iter().map(|opponent| {
                let comparison = Comparison::new(&rules, own.clone(), opponent);
                Job::of(solution.iter().cloned().fold(comparison, Comparison::with_solution))
            }))
        }))
    }

    fn at_greed(&self, rules: &greed::Rules) -> Result<greed::Strategy, Refusal> {
        Ok(match self {
            Self::Computer(computer) => greed::Strategy::Computer(*computer),
            Self::Answers(_) => self.table(rules)?.into(),
        })
    }

    pub fn at_cards(&self, solution: &ten_and_half::Solution) -> Result<Summary, Refusal> {
        Ok(match self {
            Self::Computer(computer) => solution.evaluate_computer(*computer),
            Self::Answers(_) => solution.evaluate(&self.strategy(solution.rules())?),
        })
    }

    pub fn table(&self, rules: &greed::Rules) -> Result<ChoiceTable, Refusal> {
        Ok(ChoiceTable::from_bytes(&Questions::new(rules)?, self.answers()?)?)
    }

    pub fn strategy(&self, rules: &ten_and_half::Rules) -> Result<ten_and_half::Strategy, Refusal> {
        Ok(ten_and_half::Strategy::from_bytes(rules, self.answers()?)?)
    }

    fn answers(&self) -> Result<&[u8], Refusal> {
        match self {
            Self::Computer(_) => Err("a computer player has no table of answers".into()),
            Self::Answers(bytes) => Ok(bytes),
        }
    }
}
