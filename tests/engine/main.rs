//! Rules, referees, chance and records.

mod cards;
mod chance;
mod exercise;
mod greed_play;
mod legal_moves;
mod properties;
mod puzzles;
#[path = "../random_rules.rs"]
mod random_rules;
mod records;
mod refusals;
mod review;
mod scoring;
mod snapshots;
mod stars;
mod support;
mod typed;
