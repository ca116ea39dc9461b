//! What a class uses, on top of `play`: the lab, lessons, assignments and marking.
//!
//! Imports go one way: each module uses only those in the lines under its own.
//!
//! ```text
//! browser, routes
//! lab, teach
//! exercise
//! hand_in
//! assignment
//! game_choice, hosting
//! csv, packaging, slices, templates, words, workers
//! ```

pub mod assignment;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod csv;
mod exercise;
mod game_choice;
mod hand_in;
mod hosting;
mod lab;
pub mod packaging;
mod routes;
mod slices;
mod teach;
mod templates;
mod words;
mod workers;

pub use self::routes::Classroom;
