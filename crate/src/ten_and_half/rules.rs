use std::ops::RangeInclusive;

use super::{HalfPoints, RULE_BOOK, Shape, Special};
use crate::keys::{Overrides, RulesError, Settings};

/// How the dealer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dealer {
    /// Draws on this total or less.
    Fixed(HalfPoints),
    /// Plays for the most expected points against all who stood, and stands on a tie.
    Optimal,
    /// The players deal in turn, and choose for themselves. The solver expects them to play as
    /// the optimal dealer does.
    Rotating,
}

/// What equal totals mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// A draw.
    Draw,
    /// The dealer wins.
    Dealer,
    /// The player wins with more cards than the dealer, and loses otherwise.
    MoreCards,
}

/// A checked rule set for Ten and a Half. The default is `standard`.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    settings: Settings,
    dealer: Dealer,
    ties: Ties,
    jokers: bool,
    hole_card: bool,
    special_hands: bool,
    /// In the order of [`Special`].
    pays: [i32; 4],
}

impl Rules {
    /// Checks `overrides`.
    pub fn new(overrides: &Overrides) -> Result<Self, RulesError> {
        RULE_BOOK.resolve(overrides).map(Self::from_settings)
    }

    fn from_settings(settings: Settings) -> Self {
        let draws_to = HalfPoints::from_halves((2.0 * settings.number("dealerDrawsTo")) as u8);
        Self {
            dealer: match settings.choice("dealer") {
                "optimal" => Dealer::Optimal,
                "rotating" => Dealer::Rotating,
                _ => Dealer::Fixed(draws_to),
            },
            ties: match settings.choice("ties") {
                "dealer" => Ties::Dealer,
                "more-cards" => Ties::MoreCards,
                _ => Ties::Draw,
            },
            jokers: settings.flag("jokers"),
            hole_card: settings.flag("holeCard"),
            special_hands: settings.flag("specialHands"),
            pays: ["tenAndHalfPays", "fiveSmallPays", "heavenlyKingPays", "fiveFacesPays"]
                .map(|key| settings.number(key) as i32),
            settings,
        }
    }

    /// Every key's value.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How the dealer plays.
    pub fn dealer(&self) -> Dealer {
        self.dealer
    }

    /// How many may play.
    pub fn seats(&self) -> RangeInclusive<usize> {
        if self.dealer == Dealer::Rotating { 2..=5 } else { 1..=5 }
    }

    /// These rules for a player alone at the table. The optimal dealer stands in for a rotating one.
    #[must_use]
    pub fn alone(&self) -> Self {
        if self.dealer != Dealer::Rotating {
            return self.clone();
        }
        let keys = self.settings.overrides().with("dealer", "optimal");
        Self::new(&keys).unwrap_or_else(|_| unreachable!("only the dealer has changed"))
    }

    /// What equal totals mean.
    pub fn ties(&self) -> Ties {
        self.ties
    }

    /// Whether the deck has two jokers.
    pub fn jokers(&self) -> bool {
        self.jokers
    }

    /// Whether the dealer's card stays face down until the dealer plays.
    pub fn hole_card(&self) -> bool {
        self.hole_card
    }

    /// Whether special hands count.
    pub fn special_hands(&self) -> bool {
        self.special_hands
    }

    /// What `special` pays.
    pub fn pays(&self, special: Special) -> i32 {
        self.pays[special as usize]
    }

    /// The special hand that `shape` is under these rules.
    pub fn special(&self, shape: Shape) -> Option<Special> {
        shape.special().filter(|_| self.special_hands)
    }

    /// Whether the holder of `shape` may take another card.
    pub(crate) fn can_draw(&self, shape: Shape) -> bool {
        shape.total < HalfPoints::LIMIT && self.special(shape).is_none()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::from_settings(RULE_BOOK.standard())
    }
}
