//! What a game is played for.

use push_your_luck::Game;
use serde::{Deserialize, Serialize};

use super::Id;
use crate::day::Day;
use crate::records;

/// The default is a game for its own sake. A challenge to today's daily game is both.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Occasion {
    /// The ID of a rung of the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rung: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// Set if it is the attempt at that daily game which counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Id>,
    /// The challenger's game, as in a replay link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<String>,
}

impl Occasion {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub fn game_to_beat(&self) -> Option<Game> {
        records::read(self.challenge.as_ref()?).ok()
    }

    pub fn is_replay(&self) -> bool {
        self.daily.is_some() && self.attempt.is_none()
    }
}
