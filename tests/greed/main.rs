//! The Greed solver and computer players.

mod chain;
mod compare;
mod estimate;
mod games;
mod habits;
mod house_rules;
mod plain;
mod players;
mod positions;
#[path = "../random_rules.rs"]
mod random_rules;
mod reference;
mod support;
mod values;
