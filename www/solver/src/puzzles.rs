//! Finds puzzles, and marks the answers to them.

use push_your_luck::puzzle::{self, Focus, PuzzleError, PuzzleSet, Search, Theme};
use push_your_luck::{Analysis, Game, GameId, Overrides, Record, Seed};
use serde::{Deserialize, Serialize};

use crate::advice::{self, Advice};
use crate::job::Job;
use crate::mark::{Mark, MarkedChoice, Marking};
use crate::message::Reply;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

/// Names one set of puzzles.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PuzzleQuery {
    pub game: String,
    #[serde(default)]
    pub rules: Overrides,
    pub seed: String,
    pub count: usize,
    /// `None` for the set of an assignment.
    #[serde(default)]
    pub practice: Option<Practice>,
}

/// The engine's `Focus`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub theme: Option<String>,
    pub size: Option<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzle {
    pub record: Record,
    pub advice: Advice,
    pub difficulty: u32,
    pub is_surprising: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Puzzles {
    pub puzzles: Vec<Puzzle>,
    pub is_balanced: bool,
}

impl Puzzle {
    fn new(found: &puzzle::Puzzle, analysis: &Analysis) -> Self {
        Self {
            record: found.game.record().clone(),
            advice: advice::advise(analysis, &found.game),
            difficulty: found.difficulty,
            is_surprising: found.is_surprising,
        }
    }
}

impl PuzzleQuery {
    /// The set of an assignment at `table`.
    pub fn of_assignment(table: &Record, seed: &str, count: usize) -> Self {
        let (game, rules) = (table.game.clone(), table.rules.clone());
        Self { game, rules, seed: seed.into(), count, practice: None }
    }

    /// Finds the set, and has `answer` make a reply of it. An assignment's set must be full.
    pub(crate) fn search(
        self,
        solutions: &mut Solutions,
        answer: impl Fn(PuzzleSet, &Analysis) -> Reply + 'static,
    ) -> Result<Job<Reply>, Refusal> {
        let game = GameId::from_id(&self.game).ok_or("game must be greed or ten-and-a-half")?;
        if !(1..=Search::MOST).contains(&self.count) {
            return Err(PuzzleError::Count.into());
        }
        let table = Game::new(game, &self.rules, puzzle::seats(game, &self.rules))?;
        Ok(solutions.of_game(table.referee())?.then(0.8, move |analysis| {
            let search = match self.begin(analysis.clone()) {
                Ok(search) => search,
                Err(error) => return Job::done(Reply::Refused(error.to_string())),
            };
            Job::of(search).map(move |set| match set.puzzles.len() {
                found if found < self.count && self.practice.is_none() => {
                    Reply::Refused(format!("these rules give only {found} puzzles"))
                }
                _ => answer(set, &analysis),
            })
        }))
    }

    fn begin(&self, analysis: Analysis) -> Result<Search, PuzzleError> {
        let seed = Seed::new(&self.seed);
        let Some(Practice { theme, size }) = &self.practice else {
            return Search::new(analysis, &seed, self.count, Focus::default());
        };
        let focus = Focus { theme: theme.as_deref().and_then(Theme::from_id), size: *size };
        Search::new(analysis, &seed, self.count, focus).map(Search::for_practice)
    }
}

pub(crate) fn with_advice(set: PuzzleSet, analysis: &Analysis) -> Reply {
    let puzzles = set.puzzles.iter().map(|found| Puzzle::new(found, analysis)).collect();
    Reply::Puzzles(Puzzles { puzzles, is_balanced: set.is_balanced })
}

/// The choice at the end of `game`, as a set of one.
pub(crate) fn at_end_of(game: &Game, analysis: &Analysis) -> Reply {
    match puzzle::Puzzle::of(game, analysis).filter(|_| analysis.exact(game.referee())) {
        Some(found) => {
            let puzzles = vec![Puzzle::new(&found, analysis)];
            Reply::Puzzles(Puzzles { puzzles, is_balanced: false })
        }
        None => Reply::Refused("there is no choice here that is solved exactly".into()),
    }
}

/// The score is the share of the answers that are the best move.
pub(crate) fn mark(set: &PuzzleSet, answers: &[String]) -> Marking {
    let marked = |((puzzle, answer), number): ((&puzzle::Puzzle, &String), usize)| {
        let is_right = puzzle.game.read_move(answer).is_ok_and(|it| it.sorted() == puzzle.best);
        let (played, best) = (answer.clone(), puzzle.best.to_string());
        MarkedChoice { game: number, played, best, accuracy: if is_right { 100.0 } else { 0.0 } }
    };
    let choices = Vec::from_iter(set.puzzles.iter().zip(answers).zip(1..).map(marked));
    Marking { mark: Mark::mean_of(&choices, true), choices }
}
