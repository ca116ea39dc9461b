//! What a profile has achieved on the ladder, in the daily games and at puzzles.

mod dailies;
mod puzzles;
mod rungs;

use serde::{Deserialize, Serialize};

pub use self::dailies::{Dailies, Daily};
pub use self::puzzles::{PuzzleProgress, Rating, Repeat};
pub use self::rungs::{RungResult, Rungs, Stars};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub rungs: Rungs,
    pub dailies: Dailies,
    pub puzzles: PuzzleProgress,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes in another profile's. Doing so twice adds nothing.
    pub fn merge(&mut self, other: &Self) {
        self.rungs.merge(&other.rungs);
        self.dailies.merge(&other.dailies);
        self.puzzles.merge(&other.puzzles);
    }

    /// False for what no amount of play could have stored.
    pub fn is_possible(&self) -> bool {
        self.rungs.is_possible() && self.dailies.is_possible() && self.puzzles.is_possible()
    }
}
