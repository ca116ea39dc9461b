//! Positions from plausible play in which the choice matters. `docs/puzzles.md` has the method.
//!
//! ```
//! use push_your_luck::puzzle::{Focus, Search};
//! use push_your_luck::ten_and_half::{Rules, Solution};
//! use push_your_luck::{Analysis, Seed, Task};
//!
//! let analysis = Analysis::from(Solution::new(&Rules::default()));
//! let set = Search::new(analysis, &Seed::new("week 1"), 10, Focus::default())?.run();
//! assert_eq!(set.puzzles.len(), 10);
//! assert!(set.is_balanced);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod search;
mod theme;
mod thumbs;
mod walk;

pub use search::{PuzzleError, PuzzleSet, Search};
pub use theme::{Focus, Theme};
pub use walk::seats;

use self::thumbs::Thumbs;
use crate::{Analysis, Game, GameId, Move, Referee};

/// A choice that is waiting to be made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game up to the choice.
    pub game: Game,
    /// The best move.
    pub best: Move,
    /// What the next best move loses.
    pub cost: f64,
    /// Whether the usual choice, which is `calculator`'s, is wrong.
    pub is_surprising: bool,
    /// On the scale of a Glicko rating. It comes from a model, not from people's results.
    pub difficulty: u32,
}

impl Puzzle {
    /// The choice at the end of `game`. `None` unless it has two legal moves or more.
    pub fn of(game: &Game, analysis: &Analysis) -> Option<Self> {
        let referee = game.referee();
        let choice = Choice::at(referee, analysis, &Thumbs::new(referee))?;
        Some(Self::new(game.clone(), &choice))
    }

    fn new(game: Game, choice: &Choice) -> Self {
        let Choice { best, cost, .. } = *choice;
        let (difficulty, is_surprising) = (choice.difficulty(game.id()), choice.is_surprising());
        Self { game, best, cost, is_surprising, difficulty }
    }
}

/// What a search needs to know of a position.
#[derive(Clone, Debug)]
struct Choice {
    best: Move,
    cost: f64,
    /// Whether each rule of thumb finds the best move.
    hits: Vec<bool>,
}

/// The least that a wrong answer to a puzzle costs: half a percentage point of the chance of
/// winning a game of Greed, or a hand of cards.
pub fn least_cost(game: GameId) -> f64 {
    match game {
        GameId::Greed => 0.005,
        GameId::TenAndHalf => 0.01,
    }
}

/// From this cost on, the usual choice is too obvious for a puzzle.
fn obvious_cost(game: GameId) -> f64 {
    match game {
        GameId::Greed => 0.04,
        GameId::TenAndHalf => 0.4,
    }
}

impl Choice {
    fn at(referee: &Referee, analysis: &Analysis, thumbs: &Thumbs) -> Option<Self> {
        let [(best, most), (_, next), ..] = analysis.options(referee)[..] else { return None };
        let hits = thumbs.moves(referee).into_iter().map(|played| played == best).collect();
        Some(Self { best, cost: most - next, hits })
    }

    fn is_surprising(&self) -> bool {
        !self.hits[0]
    }

    fn is_worth_asking(&self, game: GameId) -> bool {
        let (least, obvious) = (least_cost(game), obvious_cost(game));
        self.cost >= least && (self.is_surprising() || self.cost < obvious)
    }

    /// A puzzle is harder if the usual choice fails, if most rules of thumb do, and if it is close.
    fn difficulty(&self, game: GameId) -> u32 {
        let (least, obvious) = (least_cost(game), obvious_cost(game));
        let closeness = ((obvious / self.cost).ln() / (obvious / least).ln()).clamp(0.0, 1.0);
        let misses = self.hits.iter().filter(|&&hit| !hit).count() as f64 / self.hits.len() as f64;
        let surprise = f64::from(self.is_surprising());
        (800.0 + 500.0 * closeness + 500.0 * misses + 400.0 * surprise) as u32 / 10 * 10
    }
}
