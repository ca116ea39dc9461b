//! The front end. Data goes one way:
//!
//! ```text
//! click or key → Action → App → View → DOM
//!                          └ effects
//! ```
//!
//! Only `dom` and `host` touch the browser; the rest compiles and is tested natively.

#[macro_use]
pub mod words;

pub mod app;
#[cfg(feature = "full")]
pub mod full;
pub mod json;
pub mod link;
mod moves;
pub mod options;
pub mod packed;
pub mod pieces;
pub mod screens;
pub mod store;
#[cfg(feature = "full")]
pub mod url;
pub mod view;

#[cfg(target_arch = "wasm32")]
mod dom;
#[cfg(target_arch = "wasm32")]
mod host;

/// What both builds run when their wasm starts.
pub fn start() {
    #[cfg(target_arch = "wasm32")]
    std::panic::set_hook(Box::new(|panic| host::glue::panicked(&panic.to_string())));
}
