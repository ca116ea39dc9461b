//! A student's player: how it is written, and what can be wrong with it.

pub mod examples;
pub mod fault;
pub mod limits;
pub mod recipe;
pub mod slider_code;
