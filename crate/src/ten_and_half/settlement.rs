use std::cmp::Ordering;

use super::{Rules, Shape, Special, Ties};

/// Why a hand ended as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The player went over.
    Bust,
    /// The dealer went over.
    DealerBust,
    /// The player's total is higher.
    Higher,
    /// The dealer's total is higher.
    Lower,
    /// The totals are equal, and this rule decided.
    Tie(Ties),
    /// The player has a special hand.
    Special(Special),
    /// The dealer has a special hand.
    DealerSpecial(Special),
}

/// One player's result in one hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Points won; negative for a loss.
    pub points: i32,
    /// Why.
    pub reason: Reason,
}

/// One player's results so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tally {
    pub points: i32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub(super) fn add(&mut self, points: i32) {
        self.points += points;
        match points.cmp(&0) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }
}

impl Rules {
    /// The result of a player's hand that does not wait for the dealer: a bust or a special hand.
    pub(crate) fn settle_at_once(&self, player: Shape) -> Option<Outcome> {
        if player.is_bust() {
            return Some(Outcome { points: -1, reason: Reason::Bust });
        }
        let special = self.special(player)?;
        Some(Outcome { points: self.pays(special), reason: Reason::Special(special) })
    }

    /// The result for a player who stood, once the dealer has finished.
    pub fn settle(&self, player: Shape, dealer: Shape) -> Outcome {
        let tie = Reason::Tie(self.ties());
        let (points, reason) = match (self.special(dealer), player.total.cmp(&dealer.total)) {
            _ if dealer.is_bust() => (1, Reason::DealerBust),
            (Some(special), _) => (-self.pays(special), Reason::DealerSpecial(special)),
            (None, Ordering::Greater) => (1, Reason::Higher),
            (None, Ordering::Less) => (-1, Reason::Lower),
            (None, Ordering::Equal) => match self.ties() {
                Ties::Draw => (0, tie),
                Ties::MoreCards if player.cards > dealer.cards => (1, tie),
                Ties::MoreCards | Ties::Dealer => (-1, tie),
            },
        };
        Outcome { points, reason }
    }
}
