//! All that a player sees. Only `browser` touches the browser; the rest is tested natively.
//!
//! Imports go one way: each module uses only those in the lines under its own.
//!
//! ```text
//! browser, routes
//! app
//! screens
//! coach, verdict

//! board
//! context
//! store
//! options
//! records
//! daily, files, ladder, rules
//! pieces
//! games
//! day, link, moves, packed, sound, templates, words
//! ```

pub mod app;
pub mod board;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod coach;
pub mod context;
pub mod daily;
pub mod day;
pub mod files;
pub mod games;
pub mod ladder;
pub mod link;
pub mod moves;
pub mod options;
pub mod packed;
pub mod pieces;
pub mod records;
mod routes;
pub mod rules;
pub mod screens;
pub mod sound;
pub mod store;
mod templates;
mod verdict;
pub mod words;

pub use self::routes::Play;
