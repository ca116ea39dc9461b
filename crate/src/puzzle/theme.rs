//! What a position is about. None of this needs the solver, so a theme gives no answer away.

use crate::greed::{self, Points};
use crate::{GameId, Referee, ten_and_half};

/// A player who needs no more than this will often finish in one turn.
const ONE_TURN: u32 = 500;

/// A kind of position. One position can be of several kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// Stopping now would not put the mover ahead of every rival, or of the dealer's card.
    Chasing,
    /// Stopping now would.
    Leading,
    /// Which dice to keep.
    Keeping,
    /// The final round is on, or someone is one good turn from the goal.
    LastTurn,
    /// Three cards or more, where five win at once.
    SpecialHands,
}

impl Theme {
    /// Every theme.
    pub const ALL: &[Self] =
        &[Self::Chasing, Self::Leading, Self::Keeping, Self::LastTurn, Self::SpecialHands];

    /// The ID used in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Chasing => "chasing",
            Self::Leading => "leading",
            Self::Keeping => "keeping",
            Self::LastTurn => "last-turn",
            Self::SpecialHands => "special-hands",
        }
    }

    /// The theme with this ID.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|theme| theme.id() == id)
    }

    /// Whether a game under this referee's rules has such positions.
    pub fn occurs(self, referee: &Referee) -> bool {
        match (self, referee) {
            (Self::Keeping, Referee::Greed(referee)) => referee.rules().choose_keep(),
            (_, Referee::Greed(_)) => self != Self::SpecialHands,
            (Self::SpecialHands, Referee::TenAndHalf(referee)) => referee.rules().special_hands(),
            (Self::Chasing | Self::Leading, Referee::TenAndHalf(referee)) => {
                !referee.rules().hole_card() || referee.dealer_seat().is_some()
            }
            _ => false,
        }
    }

    /// Whether the pending choice is of this kind.
    pub fn fits(self, referee: &Referee) -> bool {
        self.occurs(referee)
            && match referee {
                Referee::Greed(referee) => self.fits_dice(referee),
                Referee::TenAndHalf(referee) => self.fits_cards(referee),
            }
    }

    fn fits_dice(self, referee: &greed::Referee) -> bool {
        let is_deciding = referee.phase() == greed::Phase::Deciding;
        let (own, rival) = totals(referee);
        let banked = own + referee.turn_points();
        let short = referee.rules().goal().saturating_sub(banked.max(rival));
        match self {
            Self::Chasing => is_deciding && banked <= rival,
            Self::Leading => is_deciding && banked > rival,
            Self::Keeping => matches!(referee.phase(), greed::Phase::Keeping(_)),
            _ => short.get() <= ONE_TURN,
        }
    }

    fn fits_cards(self, referee: &ten_and_half::Referee) -> bool {
        let ten_and_half::Phase::Deciding(seat) = referee.phase() else { return false };
        let (hand, dealer) = (referee.hand_of(seat).shape(), referee.total_against(seat));
        match self {
            Self::Chasing => hand.total <= dealer,
            Self::Leading => hand.total > dealer && dealer.halves() > 0,
            _ => hand.cards >= 3,
        }
    }
}

/// The mover's total, and the highest of the others'.
pub(super) fn totals(referee: &greed::Referee) -> (Points, Points) {
    let (lines, seat) = (referee.sheet().lines(), referee.seat());
    let others = (0..lines.len()).filter(|&other| other != seat).map(|other| lines[other].total);
    (lines[seat].total, others.max().unwrap_or_default())
}

/// Which positions to look for. The default takes any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// Their kind.
    pub theme: Option<Theme>,
    /// The dice to throw, or the whole points in the hand.
    pub size: Option<u8>,
}

impl Focus {
    /// The narrow focus that has the pending choice, such as two dice left while chasing.
    pub fn around(referee: &Referee) -> Self {
        let mut themes = [Theme::Keeping, Theme::Chasing, Theme::Leading].into_iter();
        Self { theme: themes.find(|theme| theme.fits(referee)), size: size(referee) }
    }

    /// Whether it takes the pending choice.
    pub fn fits(self, referee: &Referee) -> bool {
        self.theme.is_none_or(|theme| theme.fits(referee))
            && (self.size.is_none() || self.size == size(referee))
    }

    /// How many of `count` puzzles should be about which dice to keep.
    pub(super) fn keeps_among(self, count: usize, referee: &Referee) -> usize {
        match self.theme {
            _ if referee.id() != GameId::Greed || !Theme::Keeping.occurs(referee) => 0,
            Some(Theme::Keeping) => count,
            // An even number, since the rules of thumb are balanced among these alone too.
            None | Some(Theme::LastTurn) if self.size.is_none() => count / 10 * 2,
            _ => 0,
        }
    }
}

fn size(referee: &Referee) -> Option<u8> {
    match referee {
        Referee::Greed(dice) => {
            (dice.phase() == greed::Phase::Deciding).then_some(dice.dice_left() as u8)
        }
        Referee::TenAndHalf(cards) => Some(cards.hand_of(referee.chooser()?).total().halves() / 2),
    }
}
