//! The game under study, with its rules.

use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Overrides, RulesError, greed, ten_and_half};

use super::fault::{Fault, FaultKind};
use crate::contender::Contender;

#[derive(Clone, PartialEq)]
pub enum Subject {
    Greed(greed::Rules),
    Cards(ten_and_half::Rules),
}

impl Subject {
    pub fn new(game: GameId, rules: &Overrides) -> Result<Self, RulesError> {
        Ok(match game {
            GameId::Greed => Self::Greed(greed::Rules::new(rules)?),
            GameId::TenAndHalf => Self::Cards(ten_and_half::Rules::new(rules)?),
        })
    }

    pub fn standard(game: GameId) -> Self {
        match game {
            GameId::Greed => Self::Greed(greed::Rules::default()),
            GameId::TenAndHalf => Self::Cards(ten_and_half::Rules::default()),
        }
    }

    pub fn game(&self) -> GameId {
        match self {
            Self::Greed(_) => GameId::Greed,
            Self::Cards(_) => GameId::TenAndHalf,
        }
    }

    pub fn settings(&self) -> &Settings {
        match self {
            Self::Greed(rules) => rules.settings(),
            Self::Cards(rules) => rules.settings(),
        }
    }

    /// What a student's code is told of a position.
    pub fn fields(&self) -> [&'static str; 3] {
        match self {
            Self::Greed(_) => ["dice", "turnPoints", "scores"],
            Self::Cards(_) => ["total", "player", "dealer"],
        }
    }

    /// The player that untrusted `answers` make, if they are a table for these rules.
    pub fn accept(&self, answers: Vec<u8>) -> Result<Contender, Fault> {
        let fits = match self {
            Self::Greed(rules) => {
                greed::Questions::new(rules).is_ok_and(|it| it.count().div_ceil(8) == answers.len())
            }
            Self::Cards(rules) => ten_and_half::Strategy::from_bytes(rules, &answers).is_ok(),
        };
        if fits { Ok(Contender::Answers(answers)) } else { Err(FaultKind::Tampered.into()) }
    }
}

/// The most dice that a player can have left when asked whether to throw again.
pub fn most_dice(rules: &greed::Rules) -> usize {
    rules.dice() - usize::from(!rules.hot_dice())
}
