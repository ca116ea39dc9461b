//! The engine of Push Your Luck: [`greed`] (dice) and [`ten_and_half`] (cards).
//!
//! Each game has a referee, which takes a move and returns events, or an error with nothing
//! changed. A referee never rolls or shuffles: outcomes are moves too, and [`Chance`] supplies
//! them from a [`Seed`]. A [`Game`] wraps either referee and keeps the [`Record`].
//!
//! ```
//! use push_your_luck::{Chance, Game, GameId, Overrides, Player, Seed};
//!
//! let players = vec![Player::person("Ann"), Player::person("Bo")];
//! let mut game = Game::new(GameId::Greed, &Overrides::preset("farkle"), players)?;
//! let chance = Chance::new(&Seed::new("lesson 1"), 1);
//!
//! let throw = game.outcome(&chance).expect("a game opens with a throw");
//! game.play(throw)?;
//! assert_eq!(Game::replay(game.record())?.events(), game.events());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, missing_debug_implementations, unnameable_types)]

mod analysis;
mod chance;
pub mod exercise;
mod game;
mod game_id;
mod grade;
pub mod greed;
pub mod keys;
mod moves;
mod player;
pub mod puzzle;
mod record;
mod referee;
mod review;
mod task;
pub mod ten_and_half;
pub mod typed;
mod variant;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

// Callers may move and share these between threads.
const _: () = {
    const fn is_thread_safe<T: Send + Sync>() {}
    is_thread_safe::<(Game, Reviewer, greed::Players, greed::Solver, greed::Comparison)>();
};

pub use analysis::Analysis;
pub use chance::{Chance, Seed};
pub use game::Game;
pub use game_id::GameId;
pub use grade::{Grade, GradedChoice};
pub use keys::{Overrides, RulesError};
pub use moves::{Event, Move, MoveError, Snapshot};
pub use player::{Computer, Player, SeatingError};
pub use record::{Record, RecordError};
pub use referee::{Referee, SetupError};
pub use review::{PlayerReview, Review, Reviewer};
pub use task::{Step, Task};
