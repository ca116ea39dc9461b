//! Cases for a student's own program, and the marking of its output. `docs/exercise.md` has the format.
//!
//! ```
//! use push_your_luck::exercise::{Exercise, Stage};
//! use push_your_luck::{Overrides, Seed};
//!
//! let exercise = Exercise::new(Stage::Score, &Overrides::default(), &Seed::new("2026001"))?;
//! let mark = exercise.mark(&exercise.output());
//! assert_eq!((mark.passed, mark.first), (mark.total, None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card_cases;
mod diagnosis;
mod director;
mod game_cases;
mod line;
mod marking;
mod output;
mod program;
mod random;
mod slip;
#[cfg(test)]
mod tests;
mod throws;

pub use diagnosis::Diagnosis;
pub use line::{Deal, Line};
pub use marking::{Mark, WrongLine};
pub use output::Fault;
pub use slip::Slip;

use self::program::Program;
use self::random::Random;
use crate::ten_and_half::{self, Dealer};
use crate::{GameId, Overrides, RulesError, Seed, typed};

/// One part of the exercise, with its own input and mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Greed: what a throw scores.
    Score,
    /// Greed: refereeing whole games.
    Game,
    /// Ten and a Half: adding up cards.
    Total,
    /// Ten and a Half: playing out a hand against the dealer.
    Hand,
}

impl Stage {
    /// A game's stages, the easier one first.
    pub fn of(game: GameId) -> [Self; 2] {
        match game {
            GameId::Greed => [Self::Score, Self::Game],
            GameId::TenAndHalf => [Self::Total, Self::Hand],
        }
    }

    /// The stage of `game` with this ID, in any letter case.
    pub fn from_id(game: GameId, id: &str) -> Option<Self> {
        Self::of(game).into_iter().find(|stage| typed::is_name(id, stage.id()))
    }

    /// The ID used in links and in the names of files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Game => "game",
            Self::Total => "total",
            Self::Hand => "hand",
        }
    }

    /// Whether it can be set under `rules`.
    pub fn check(self, rules: &Overrides) -> Result<(), ExerciseError> {
        self.game().check_playable(rules)?;
        if self == Self::Hand {
            limit(&ten_and_half::Rules::new(rules)?)?;
        }
        Ok(())
    }

    /// The game that it belongs to.
    pub fn game(self) -> GameId {
        if matches!(self, Self::Score | Self::Game) { GameId::Greed } else { GameId::TenAndHalf }
    }
}

/// Why there are no cases.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ExerciseError {
    /// The rules are refused, or endless.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A program cannot be asked to guess what a dealer who chooses will do.
    #[error("the stage `hand` needs a `fixed` dealer")]
    NeedsFixedDealer,
}

/// The cases of one stage. One seed gives the same ones on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Exercise {
    stage: Stage,
    program: Program,
    cases: Vec<Case>,
}

/// One line, or one whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// What the program reads.
    pub lines: Vec<Line>,
    /// What it must write, one line for each.
    pub answers: Vec<String>,
}

impl Exercise {
    /// The cases that `seed` gives under `rules`. Its letter case, spaces and hyphens do not count.
    pub fn new(stage: Stage, rules: &Overrides, seed: &Seed) -> Result<Self, ExerciseError> {
        stage.check(rules)?;
        let (program, random) = (Program::new(stage.game(), rules)?, &mut Random::new(seed, stage));
        let alone = |lines: Vec<Line>| lines.into_iter().map(|line| vec![line]).collect();
        let mut inputs: Vec<Vec<Line>> = match (&program.rules, stage) {
            (program::Rules::Greed(rules), Stage::Game) => game_cases::make(rules, random),
            (program::Rules::Greed(rules), _) => alone(throws::to_score(rules, random)),
            (program::Rules::Cards(rules), Stage::Total) => {
                alone(card_cases::totals(rules, random))
            }
            (program::Rules::Cards(rules), _) => {
                alone(card_cases::hands(rules, limit(rules)?, random))
            }
        };
        // Many cases have the same answers for every seed, but then not in the same places.
        random.shuffle(&mut inputs);
        let case = |lines: Vec<Line>| Case { answers: program.run(&lines).collect(), lines };
        Ok(Self { stage, cases: inputs.into_iter().map(case).collect(), program })
    }

    /// Which stage it is.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The cases, in the order of the input.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The text that the program reads.
    pub fn input(&self) -> String {
        self.cases.iter().flat_map(|case| &case.lines).map(|line| format!("{line}\n")).collect()
    }

    /// The text that a right program writes.
    pub fn output(&self) -> String {
        self.answers().map(|answer| format!("{answer}\n")).collect()
    }

    fn answers(&self) -> impl Iterator<Item = &String> {
        self.cases.iter().flat_map(|case| &case.answers)
    }
}

fn limit(rules: &ten_and_half::Rules) -> Result<u8, ExerciseError> {
    match rules.dealer() {
        Dealer::Fixed(limit) => Ok(limit.halves()),
        _ => Err(ExerciseError::NeedsFixedDealer),
    }
}
