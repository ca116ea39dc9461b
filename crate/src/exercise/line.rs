//! A line of input.

use std::fmt;

use crate::greed::{self, Dice};
use crate::ten_and_half::Rank;

/// What a program is asked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Line {
    /// A throw to score.
    Throw(Dice),
    /// A new game, with so many dice at hand.
    Game { players: usize, dice: usize },
    /// A move in that game.
    Move(greed::Move),
    /// Cards to add up.
    Total(Vec<Rank>),
    /// A hand: whether each of the player's choices is a hit, and the top of the deck.
    Hand { hits: Vec<bool>, deck: Vec<Rank> },
}

/// The cards of a hand that has been played out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Deal {
    pub player: Vec<Rank>,
    pub dealer: Vec<Rank>,
    /// What the player won.
    pub points: i32,
}

/// As the course numbers the cards: 1 is an ace, 11 to 13 are the court cards, and 0 is a joker.
pub(super) fn number_of(rank: Rank) -> usize {
    (Rank::all().take_while(|&lower| lower < rank).count() + 1) % 14
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cards = match self {
            Self::Throw(dice) => return dice.fmt(f),
            Self::Game { players, dice } => return write!(f, "game {players} {dice}"),
            Self::Move(played) => return played.fmt(f),
            Self::Total(cards) => cards,
            Self::Hand { hits, deck } => {
                hits.iter().try_for_each(|&hit| u8::from(hit).fmt(f))?;
                f.write_str(" ")?;
                deck
            }
        };
        cards.len().fmt(f)?;
        cards.iter().try_for_each(|&rank| write!(f, " {}", number_of(rank)))
    }
}
