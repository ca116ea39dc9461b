//! The stored form of a game.

use serde::{Deserialize, Serialize};

use crate::{MoveError, Overrides, Player, SetupError};

/// A game as JSON: its rules, players, outcomes and choices.
///
/// A record that was read is only a claim until [`Game::replay`](crate::Game::replay) accepts it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Record {
    /// The format's version.
    pub version: u32,
    /// The game's [ID](crate::GameId::id).
    pub game: String,
    /// The keys that differ from `standard`.
    #[serde(default)]
    pub rules: Overrides,
    /// The players in seat order.
    pub players: Vec<Player>,
    /// The seed's text. Only a finished game shows it, since it tells every throw to come.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// Which game of that seed this was, counted from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// Every outcome and choice, in order.
    pub moves: Vec<String>,
    /// The choices made with the coach's advice in view, as places in `moves` counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub coach_seen: Vec<u32>,
    /// Whether people threw real dice and entered them. Such a record has a version of its own,
    /// and may give a whole turn as its total.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
}

impl Record {
    /// The version that this release writes.
    pub const VERSION: u32 = 1;
    /// The version of a game with real dice.
    pub const REAL_DICE_VERSION: u32 = 2;
    /// The most moves in a record. A usual game has a few hundred.
    pub const MOST_MOVES: usize = 100_000;
}

/// Why a record is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecordError {
    /// The record's version is unknown, or is not the one for its kind of game.
    #[error("the record has version {0}; this release reads version {plain}, and version {real} for real dice", plain = Record::VERSION, real = Record::REAL_DICE_VERSION)]
    Version(u32),
    /// The record names no game of ours.
    #[error("there is no game `{0}`")]
    UnknownGame(String),
    /// More than [`Record::MOST_MOVES`].
    #[error("the record has more than {} moves", Record::MOST_MOVES)]
    TooLong,
    /// Its rules or players are refused.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Move `number`, counted from 1, is refused.
    #[error("move {number} (`{text}`): {cause}")]
    Move { number: usize, text: String, cause: MoveError },
}
