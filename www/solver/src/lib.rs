//! What the front end asks of the engine, and the jobs that answer it a step at a time.
//!
//! Screens use only the data types. [`Service`] runs in the `solver` wasm, usually in a worker.

mod advice;
mod contender;
mod duels;
mod gathering;
mod job;
pub mod lab;
mod mark;
mod message;
mod posed;
pub mod positions;
mod puzzles;
mod refusal;
mod review;
mod service;
mod solutions;
mod table_cache;
mod versus;

pub use self::advice::{Advice, Prospect};
pub use self::contender::{Contender, HandResult};
pub use self::gathering::Gathering;
pub use self::mark::{Mark, MarkedChoice, Marking};
pub use self::message::{News, PlayReply, Reply, Request};
pub use self::posed::Posed;
pub use self::puzzles::{Practice, Puzzle, PuzzleQuery, Puzzles};
pub use self::refusal::Refusal;
pub use self::review::{Graded, Review, Split};
pub use self::service::Service;
pub use self::table_cache::TableCache;
pub use self::versus::Versus;
