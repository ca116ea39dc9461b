//! Best play. `docs/solver.md` explains the method. Points here are in units of 50.

mod batch;
pub(super) mod book;
mod bounds;
pub(super) mod budget;
mod closing;
mod depth;
pub(super) mod game;
pub(super) mod grid;
pub(super) mod lanes;
mod last_two;
pub(super) mod look_back;
pub(super) mod payoffs;
mod position;
mod race;
mod racing;
pub(super) mod reach;
pub(super) mod ring;
mod solution;
mod sweep;
mod table;
pub(super) mod turn;

pub use position::{Position, PositionError};
pub use solution::{Decision, Solution};

use super::offers::Throws;
use super::{Referee, Rules};
use crate::{SeatingError, Step, Task, player};
use book::Book;
use budget::{BUDGET, Plan};
use game::Game;
use racing::Racing;
use reach::Reaching;
use sweep::Sweep;

/// Solves one rule set for a number of players.
///
/// The answer is exact for two players, and for three or four in smaller games, unless it would take
/// more than a fixed amount of work. [`Solution::exact`] tells which.
///
/// ```
/// use push_your_luck::Task;
/// use push_your_luck::greed::{Position, Rules, Solver};
///
/// let solution = Solver::new(&Rules::default(), 2)?.run();
/// assert!((solution.win_chances()[0] - 0.5534).abs() < 1e-4);
///
/// let scores = vec![Some(600), Some(600)];
/// let position = Position { scores, turn_points: 300, dice: 2, turns_left: None };
/// let decision = solution.decision(&position)?;
/// assert!(decision.bank > decision.roll);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    rules: Rules,
    players: usize,
    /// `None` if only the quick estimate is wanted.
    budget: Option<f64>,
    stage: Stage,
}

#[derive(Debug)]
enum Stage {
    Starting,
    Reaching(Throws, Reaching),
    Sweeping(Box<Sweep>),
    Racing(Box<(Game, Book, Racing)>),
}

impl Solver {
    /// A solver that has done no work yet.
    pub fn new(rules: &Rules, players: usize) -> Result<Self, SeatingError> {
        player::check_count(players, Referee::SEATS)?;
        Ok(Self { rules: rules.clone(), players, budget: Some(BUDGET), stage: Stage::Starting })
    }

    /// This solver with only `share`, from 0 to 1, of the usual work to spend, so that it turns
    /// to an estimate sooner.
    #[must_use]
    pub fn with_budget(self, share: f64) -> Self {
        Self { budget: Some(BUDGET * share.clamp(0.0, 1.0)), ..self }
    }

    /// This solver going straight to the estimate that large tables get. It is quick, and can
    /// serve while a long solve is under way.
    #[must_use]
    pub fn estimating(self) -> Self {
        Self { budget: None, ..self }
    }

    fn begin(&self, game: Game) -> Stage {
        if let Some(plan) = self.budget.and_then(|budget| Plan::new(&game, self.players, budget)) {
            return Stage::Sweeping(Box::new(Sweep::new(game, self.players, plan)));
        }
        let mut book = Book::new(&game.rules, 0);
        book.last_turn = game.reach.clone();
        let racing = Racing::new(&game, &mut book);
        Stage::Racing(Box::new((game, book, racing)))
    }
}

impl Task for Solver {
    type Output = Solution;

    fn step(&mut self) -> Step<Solution> {
        let rules = &self.rules;
        let mut progress = 0.0;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Starting) {
            Stage::Starting => {
                let throws = Game::throws(rules, self.players);
                let reaching = Reaching::new(&throws);
                Stage::Reaching(throws, reaching)
            }
            Stage::Reaching(throws, mut reaching) => match reaching.step(rules, &throws) {
                None => Stage::Reaching(throws, reaching),
                Some(reach) => self.begin(Game { rules: rules.clone(), throws, reach }),
            },
            Stage::Sweeping(mut sweep) => {
                if sweep.step() {
                    return Step::Done(sweep.finish());
                }
                progress = sweep.progress();
                Stage::Sweeping(sweep)
            }
            Stage::Racing(mut parts) => {
                let (game, book, racing) = &mut *parts;
                if racing.step(game, book) {
                    let (game, book, _) = *parts;
                    return Step::Done(Solution {
                        game,
                        book,
                        players: self.players,
                        exact: false,
                    });
                }
                progress = racing.progress(book).min(1.0);
                Stage::Racing(parts)
            }
        };
        Step::Working(progress)
    }
}
