//! Who sits at a table.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{GameId, typed};

/// A computer player. Each plays both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Banks from 1000 turn points; hits under 9.
    Reckless,
    /// Banks as soon as allowed; hits under 4.
    Timid,
    /// Banks from 400 turn points; hits on 7 or less.
    Steady,
    /// Plays for the most points per turn; hits while under half of the unseen cards would bust.
    Calculator,
    /// Plays for the highest chance of winning; plays for the most expected points.
    Master,
}

impl Computer {
    /// Every computer player.
    pub const ALL: &[Self] =
        &[Self::Reckless, Self::Timid, Self::Steady, Self::Calculator, Self::Master];

    /// The ID used in links and records.
    pub fn id(self) -> &'static str {
        match self {
            Self::Reckless => "reckless",
            Self::Timid => "timid",
            Self::Steady => "steady",
            Self::Calculator => "calculator",
            Self::Master => "master",
        }
    }

    /// Its rank, counted from the weakest, under `standard`: in Greed by its exact chance against
    /// [`Master`](Self::Master), and in Ten and a Half by its expected points.
    pub fn stars(self, game: GameId) -> u8 {
        match (self, game) {
            (Self::Reckless, _) => 1,
            (Self::Timid, GameId::Greed) | (Self::Steady, GameId::TenAndHalf) => 2,
            (Self::Steady, GameId::Greed) | (Self::Calculator, GameId::TenAndHalf) => 3,
            (Self::Calculator, GameId::Greed) | (Self::Timid, GameId::TenAndHalf) => 4,
            (Self::Master, _) => 5,
        }
    }

    /// The computer player with this ID, in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|computer| typed::is_name(id, computer.id()))
    }
}

impl Serialize for Computer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Computer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::from_id(&id).ok_or_else(|| de::Error::custom(format!("no computer player `{id}`")))
    }
}

/// A person or a computer in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Player {
    /// The seat counted from 1, given by the referee. It is 0 until then.
    #[serde(skip)]
    pub id: u8,
    /// The name as typed. If it is empty, a front end supplies one in the reader's language.
    #[serde(default)]
    pub name: String,
    /// Which computer player this is; `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<Computer>,
}

impl Player {
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 100;

    /// A person called `name`.
    pub fn person(name: &str) -> Self {
        Self { id: 0, name: name.trim().to_string(), computer: None }
    }

    /// A computer player.
    pub fn computer(computer: Computer) -> Self {
        Self { id: 0, name: String::new(), computer: Some(computer) }
    }
}

/// Why a referee refuses these players.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeatingError {
    /// Too few players.
    #[error("too few players: the game needs at least {least}")]
    TooFew {
        /// The fewest that the game takes.
        least: usize,
    },
    /// Too many players.
    #[error("too many players: the table seats at most {most}")]
    TooMany {
        /// The most that the game takes.
        most: usize,
    },
    /// A name over [`Player::LONGEST_NAME`].
    #[error("the name of player {id} is over {} characters", Player::LONGEST_NAME)]
    LongName {
        /// Whose name it is.
        id: u8,
    },
}

pub(crate) fn check_count(count: usize, seats: RangeInclusive<usize>) -> Result<(), SeatingError> {
    match seats.into_inner() {
        (least, _) if count < least => Err(SeatingError::TooFew { least }),
        (_, most) if count > most => Err(SeatingError::TooMany { most }),
        _ => Ok(()),
    }
}

/// Checks the players and gives each an ID.
pub(crate) fn seat(
    mut players: Vec<Player>,
    seats: RangeInclusive<usize>,
) -> Result<Vec<Player>, SeatingError> {
    check_count(players.len(), seats)?;
    for (player, id) in players.iter_mut().zip(1..) {
        player.id = id;
        if player.name.chars().nth(Player::LONGEST_NAME).is_some() {
            return Err(SeatingError::LongName { id });
        }
    }
    Ok(players)
}
