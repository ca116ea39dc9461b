//! The two games by name.

use std::ops::RangeInclusive;

use crate::keys::{RuleBook, Settings};
use crate::{Overrides, RulesError, greed, ten_and_half, typed};

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum GameId {
    Greed,
    TenAndHalf,
}

impl GameId {
    /// Both games.
    pub const ALL: [Self; 2] = [Self::Greed, Self::TenAndHalf];

    /// The ID used in links and records.
    pub fn id(self) -> &'static str {
        match self {
            Self::Greed => "greed",
            Self::TenAndHalf => "ten-and-a-half",
        }
    }

    /// The game with this ID, in any letter case.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| typed::is_name(id, game.id()))
    }

    /// Its keys and presets.
    pub fn rule_book(self) -> &'static RuleBook {
        match self {
            Self::Greed => &greed::RULE_BOOK,
            Self::TenAndHalf => &ten_and_half::RULE_BOOK,
        }
    }

    /// How many may play.
    pub fn seats(self) -> RangeInclusive<usize> {
        match self {
            Self::Greed => greed::Referee::SEATS,
            Self::TenAndHalf => ten_and_half::Referee::SEATS,
        }
    }

    /// How many may play under `rules`.
    pub fn seats_under(self, rules: &Overrides) -> RangeInclusive<usize> {
        match self {
            Self::Greed => self.seats(),
            Self::TenAndHalf => {
                ten_and_half::Rules::new(rules).map_or(self.seats(), |rules| rules.seats())
            }
        }
    }

    /// Checks `rules` as this game's referee would.
    pub fn check(self, rules: &Overrides) -> Result<Settings, RulesError> {
        Ok(match self {
            Self::Greed => greed::Rules::new(rules)?.settings().clone(),
            Self::TenAndHalf => ten_and_half::Rules::new(rules)?.settings().clone(),
        })
    }

    /// Like [`check`](Self::check), for rules that someone is about to play by. It also refuses
    /// [endless](RulesError::Endless) rules. The referee accepts those, so that every record opens.
    pub fn check_playable(self, rules: &Overrides) -> Result<Settings, RulesError> {
        if self == Self::Greed {
            greed::check_length(&greed::Rules::new(rules)?)?;
        }
        self.check(rules)
    }
}
