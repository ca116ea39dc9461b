//! The exact chance of one fixed strategy against another.

mod duel;
mod entrant;
mod habits;
mod side;
mod visits;

use std::sync::Arc;

use super::{ChoiceTable, Rules, Solution, Solver};
use crate::{Computer, Step, Task};
use duel::Duel;
pub use entrant::Entrant;
pub use habits::{Habit, Habits, Slip};

/// A way to play that can be compared with another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Strategy {
    /// A computer player.
    Computer(Computer),
    /// A tabulated function.
    Table(Box<ChoiceTable>),
}

impl From<Computer> for Strategy {
    fn from(computer: Computer) -> Self {
        Self::Computer(computer)
    }
}

impl From<ChoiceTable> for Strategy {
    fn from(table: ChoiceTable) -> Self {
        Self::Table(Box::new(table))
    }
}

/// Why two strategies cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ComparisonError {
    /// Their games can reach scores at which neither banks again, or not once in ten million
    /// rounds.
    #[error("a game between these two strategies may never finish")]
    NeverFinishes,
    /// It would take more than the solver's budget of work.
    #[error("these rules are too large for an exact comparison")]
    TooLarge,
    /// A table was made for other rules.
    #[error("a strategy was tabulated for other rules")]
    OtherRules,
    /// [`Habits`] need scores that never fall.
    #[error("habits are not worked out under `bustPenalty`")]
    Penalty,
}

/// Works out the first strategy's chance against the second, averaged over both seats.
///
/// ```
/// use push_your_luck::greed::{Comparison, Rules};
/// use push_your_luck::{Computer, Task};
///
/// let (steady, master) = (Computer::Steady.into(), Computer::Master.into());
/// let chance = Comparison::new(&Rules::default(), steady, master).run()?;
/// assert!((chance - 0.4041).abs() < 1e-4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Comparison {
    rules: Rules,
    /// `None` if it is between entrants.
    strategies: Option<[Strategy; 2]>,
    master: Option<Arc<Solution>>,
    solver: Option<Solver>,
    duel: Option<Duel>,
    /// The share of the progress that solving for master took.
    solved: f32,
}

impl Comparison {
    /// A comparison that has done no work yet. If master plays, it begins by solving the game.
    pub fn new(rules: &Rules, first: Strategy, second: Strategy) -> Self {
        let strategies = [first, second];
        let has_master =
            strategies.iter().any(|it| matches!(it, Strategy::Computer(Computer::Master)));
        let solver = Solver::new(rules, 2).ok().filter(|_| has_master);
        let strategies = Some(strategies);
        Self { rules: rules.clone(), strategies, master: None, solver, duel: None, solved: 0.0 }
    }

    /// A comparison of two entrants under the same rules.
    pub fn between(first: &Entrant, second: &Entrant) -> Result<Self, ComparisonError> {
        let (rules, duel) =
            (first.side().game().rules.clone(), Some(Duel::new([first.clone(), second.clone()])?));
        Ok(Self { rules, strategies: None, master: None, solver: None, duel, solved: 0.0 })
    }

    /// This comparison with master's solution at hand. It is ignored unless it is for two players
    /// and the same rules.
    #[must_use]
    pub fn with_solution(self, solution: Arc<Solution>) -> Self {
        if solution.players() != 2 || *solution.rules() != self.rules {
            return self;
        }
        Self { master: Some(solution), solver: None, ..self }
    }

    fn start(&self, [first, second]: &[Strategy; 2]) -> Result<Duel, ComparisonError> {
        let entrant = |strategy| Entrant::new(&self.rules, strategy, self.master.as_ref());
        Duel::new([entrant(first)?, entrant(second)?])
    }
}

impl Task for Comparison {
    type Output = Result<f64, ComparisonError>;

    fn step(&mut self) -> Step<Self::Output> {
        const SOLVING: f32 = 0.4;
        if let Some(solver) = &mut self.solver {
            match solver.step() {
                Step::Working(share) => self.solved = share * SOLVING,
                Step::Done(solution) => {
                    (self.master, self.solver) = (Some(Arc::new(solution)), None)
                }
            }
        } else if let Some(duel) = &mut self.duel {
            if let Some(result) = duel.step() {
                return Step::Done(result);
            }
        } else if let Some(strategies) = &self.strategies {
            match self.start(strategies) {
                Ok(duel) => self.duel = Some(duel),
                Err(error) => return Step::Done(Err(error)),
            }
        }
        let compared = self.duel.as_ref().map_or(0.0, Duel::progress);
        Step::Working(self.solved + (1.0 - self.solved) * compared)
    }
}
