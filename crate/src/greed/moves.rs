use std::fmt;
use std::str::FromStr;

use super::{Dice, Points};
use crate::typed;

/// An outcome or a choice. Records write them as `throw 152346`, `keep 15`, `roll` and `bank`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// What the dice showed.
    Throw(Dice),
    /// The choice of dice to set aside, under `keep: choose`.
    Keep(Dice),
    /// The choice to throw again.
    Roll,
    /// The choice to bank.
    Bank,
    /// With real dice, a whole turn given as its total, such as `turn 350`. A bust is `turn 0`.
    Turn(Points),
}

impl Move {
    /// The most that a [`Move::Turn`] may give.
    pub const LARGEST_TURN: Points = Points::from_units(2000);
}

/// Why the referee refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move of this game.
    #[error("this is not a move of Greed")]
    Unreadable,
    /// The referee is waiting for another kind of move.
    #[error("the referee is waiting for another kind of move")]
    OutOfOrder,
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The throw should have this many dice.
    #[error("the throw must have {0} dice")]
    WrongDiceCount(usize),
    /// The dice were not thrown, or do not all score.
    #[error("the dice set aside must come from the throw, and all must score")]
    IllegalKeep,
    /// The player is not in, and needs this many turn points to bank.
    #[error("a player who is not in cannot bank under {0}")]
    UnderEntry(Points),
    /// The rules allow no bank under this many turn points.
    #[error("nobody can bank under {0}")]
    UnderLeastBank(Points),
    /// Every die has scored, and the rules say to throw again.
    #[error("hot dice must be thrown again")]
    MustThrow,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Throw(dice) => write!(f, "throw {dice}"),
            Self::Keep(dice) => write!(f, "keep {dice}"),
            Self::Roll => f.write_str("roll"),
            Self::Bank => f.write_str("bank"),
            Self::Turn(points) => write!(f, "turn {points}"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let text = typed::fold(text);
        let dice_after = |verb: &str| {
            let digits =
                text.strip_prefix(verb)?.chars().filter(|&c| !c.is_whitespace() && c != ',');
            let faces: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(10)? as u8)).collect();
            Dice::new(&faces?)
        };
        let read = match text.as_str() {
            "roll" => Some(Self::Roll),
            "bank" => Some(Self::Bank),
            turn if turn.starts_with("turn ") => {
                let points = turn["turn ".len()..].parse().ok().and_then(Points::new);
                points.filter(|&points| points <= Self::LARGEST_TURN).map(Self::Turn)
            }
            _ => dice_after("throw").map(Self::Throw).or(dice_after("keep").map(Self::Keep)),
        };
        read.ok_or(MoveError::Unreadable)
    }
}
