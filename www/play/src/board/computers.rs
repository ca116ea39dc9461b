//! The computer players of either game, as far as they need no solver.

use push_your_luck::{Computer, Move, Referee, greed, ten_and_half};

/// Kept for a whole game, since Greed's calculator works out its table once.
pub struct Computers(Option<greed::Players>);

impl Computers {
    pub fn new(referee: &Referee) -> Self {
        Self(match referee {
            Referee::Greed(referee) => Some(greed::Players::new(referee.rules())),
            Referee::TenAndHalf(_) => None,
        })
    }

    /// `None` if no choice is pending, and for master.
    pub fn choose(&self, computer: Computer, referee: &Referee) -> Option<Move> {
        match referee {
            Referee::Greed(referee) => {
                self.0.as_ref()?.choose(computer, referee, None).map(Move::Greed)
            }
            Referee::TenAndHalf(referee) => {
                ten_and_half::choose(computer, referee, None).map(Move::TenAndHalf)
            }
        }
    }

    pub fn calculator(&self) -> Option<&greed::Calculator> {
        self.0.as_ref().map(greed::Players::calculator)
    }
}
