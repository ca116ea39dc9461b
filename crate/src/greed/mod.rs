//! Greed (贪婪骰子): throw, set the scoring dice aside, and bank before a bust.
//!
//! ```
//! use push_your_luck::Player;
//! use push_your_luck::greed::{Move, Referee, Rules};
//!
//! let players = vec![Player::person("Ann"), Player::person("Bo")];
//! let mut referee = Referee::new(Rules::default(), players)?;
//! referee.play("throw 444123".parse()?)?;
//! referee.play(Move::Bank)?;
//! assert_eq!(referee.sheet().line(0).total.get(), 500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod combination;
mod compare;
mod dice;
mod entry;
mod event;
mod length;
mod moves;
mod odds;
mod offers;
mod players;
mod points;
mod referee;
mod rule_book;
mod rules;
mod score_sheet;
mod scoring;
mod snapshot;
mod solver;
mod standing;

pub use combination::{Combination, Pattern};
pub use compare::{Comparison, ComparisonError, Entrant, Habit, Habits, Slip, Strategy};
pub use dice::Dice;
pub use event::Event;
pub(crate) use length::check_length;
pub use moves::{Move, MoveError};
pub use odds::{bust_chance, score_spread};
pub use players::{Calculator, ChoiceTable, Players, Questions, TableError};
pub use points::Points;
pub use referee::{Phase, Referee};
pub(crate) use rule_book::RULE_BOOK;
pub use rules::{EntryRule, Rules};
pub use score_sheet::{Line, ScoreSheet};
pub use scoring::Keep;
pub use snapshot::Snapshot;
pub use solver::{Decision, Position, PositionError, Solution, Solver};
