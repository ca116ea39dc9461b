//! The Ten and a Half solver and computer players.

mod dealer;
mod games;
mod habits;
mod plain;
mod positions;
mod reference;
mod rotating;
mod strategies;
mod support;
mod values;
