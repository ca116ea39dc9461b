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
//! hosting
//! csv, packaging, templates, words
//! ```

pub mod assignment;
#[cfg(target_arch = "wasm32")]
pub mod browser;
mod csv;
mod exercise;
mod hand_in;
mod hosting;
mod lab;
pub mod packaging;
mod routes;
mod teach;
mod templates;
mod words;

pub use self::routes::Classroom;
