//! Ten and a Half (十点半): draw towards 10½ without going over, against the dealer.
//!
//! ```
//! use push_your_luck::Player;
//! use push_your_luck::ten_and_half::{Referee, Rules};
//!
//! let mut referee = Referee::new(Rules::default(), vec![Player::person("Ann")])?;
//! for text in ["card 9H", "card 8S", "stand"] {
//!     referee.play(text.parse()?)?;
//! }
//! assert_eq!(referee.tallies()[0].points, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod event;
mod hand;
mod moves;
mod players;
mod referee;
mod rule_book;
mod rules;
mod settlement;
mod snapshot;
mod solver;

pub use cards::{Card, HalfPoints, Rank, Suit};
pub use event::{Event, Holder};
pub use hand::{Hand, Shape, Special};
pub use moves::{Move, MoveError};
pub use players::choose;
pub use referee::{Phase, Referee};
pub(crate) use rule_book::RULE_BOOK;
pub use rules::{Dealer, Rules, Ties};
pub use settlement::{Outcome, Reason, Tally};
pub use snapshot::Snapshot;
pub use solver::{
    Decision, Habit, Position, PositionError, Solution, Strategy, StrategyError, Summary,
};
