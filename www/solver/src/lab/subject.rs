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

/// How many positions a player is asked about.
#[derive(Clone, Copy)]
pub enum Detail {
    Whole,
    /// Enough for a first estimate at Greed.
    Sketch,
}

impl Detail {
    pub fn questions(self, rules: &greed::Rules) -> Result<greed::Questions, greed::TableError> {
        match self {
            Self::Whole => greed::Questions::new(rules),
            Self::Sketch => greed::Questions::sketch(rules),
        }
    }

    pub(super) fn player(self, answers: Vec<u8>) -> Contender {
        match self {
            Self::Whole => Contender::Answers(answers),
            Self::Sketch => Contender::Sketch(answers),
        }
    }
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

    /// Whether a player's exact results take so long that an estimate should come first.
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Greed(rules) if rules.target().get() >= 5000)
    }

    pub fn has_penalty(&self) -> bool {
        matches!(self, Self::Greed(rules) if rules.bust_penalty() > greed::Points::ZERO)
    }

    /// What a student's code is told of a position.
    pub fn fields(&self) -> [&'static str; 3] {
        match self {
            Self::Greed(_) => ["dice", "turnPoints", "scores"],
            Self::Cards(_) => ["total", "player", "dealer"],
        }
    }

    /// The player that untrusted `answers` make, if they are a table for these rules.
    pub fn accept(&self, answers: Vec<u8>, detail: Detail) -> Result<Contender, Fault> {
        let fits = match self {
            Self::Greed(rules) => {
                detail.questions(rules).is_ok_and(|it| it.count().div_ceil(8) == answers.len())
            }
            Self::Cards(rules) => ten_and_half::Strategy::from_bytes(rules, &answers).is_ok(),
        };
        if fits { Ok(detail.player(answers)) } else { Err(FaultKind::Tampered.into()) }
    }
}

/// The most dice that a player can have left when asked whether to throw again.
pub fn most_dice(rules: &greed::Rules) -> usize {
    rules.dice() - usize::from(!rules.hot_dice())
}
