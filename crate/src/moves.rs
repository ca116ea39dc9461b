//! The moves of either game, and what comes of them.

use std::fmt;

use crate::{greed, ten_and_half};

/// A move of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Move {
    Greed(greed::Move),
    TenAndHalf(ten_and_half::Move),
}

impl Move {
    /// The same move with the dice of a keep rising, so that equal choices compare equal.
    #[must_use]
    pub fn sorted(self) -> Self {
        match self {
            Self::Greed(greed::Move::Keep(dice)) => Self::Greed(greed::Move::Keep(dice.sorted())),
            _ => self,
        }
    }
}

/// An event of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    Greed(greed::Event),
    TenAndHalf(ten_and_half::Event),
}

/// The position of either game at one moment.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Snapshot {
    Greed(greed::Snapshot),
    TenAndHalf(ten_and_half::Snapshot),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Greed(played) => played.fmt(f),
            Self::TenAndHalf(played) => played.fmt(f),
        }
    }
}

/// Why a move of either game is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MoveError {
    #[error(transparent)]
    Greed(#[from] greed::MoveError),
    #[error(transparent)]
    TenAndHalf(#[from] ten_and_half::MoveError),
}
