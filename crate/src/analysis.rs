//! Best play in either game.

use std::sync::Arc;

use crate::{Move, Referee, greed, ten_and_half};

/// The solution of either game. Its unit is the chance of winning in Greed, and expected points in
/// Ten and a Half.
///
/// It has no figures for a referee of another game, other rules or, in Greed, another number of
/// players. Clones share the solution.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Analysis {
    Greed(Arc<greed::Solution>),
    TenAndHalf(Arc<ten_and_half::Solution>),
}

impl From<greed::Solution> for Analysis {
    fn from(solution: greed::Solution) -> Self {
        Self::Greed(Arc::new(solution))
    }
}

impl From<ten_and_half::Solution> for Analysis {
    fn from(solution: ten_and_half::Solution) -> Self {
        Self::TenAndHalf(Arc::new(solution))
    }
}

impl Analysis {
    /// Whether its figures for this table are exact, and not estimates.
    pub fn exact(&self, referee: &Referee) -> bool {
        let seats = referee.players().len();
        match (self, referee) {
            (Self::Greed(solution), Referee::Greed(referee)) => {
                solution.rules() == referee.rules()
                    && solution.players() == seats
                    && solution.exact()
            }
            (Self::TenAndHalf(solution), Referee::TenAndHalf(referee)) => {
                solution.rules() == referee.rules() && solution.exact(seats)
            }
            _ => false,
        }
    }

    /// What the position is worth to each seat, with best play from here.
    pub fn values(&self, referee: &Referee) -> Vec<f64> {
        match (self, referee) {
            (Self::Greed(solution), Referee::Greed(referee)) => solution.values(referee),
            (Self::TenAndHalf(solution), Referee::TenAndHalf(referee)) => solution.values(referee),
            _ => Vec::new(),
        }
    }

    /// Every legal move of the [chooser](Referee::chooser) with its worth, best first. In Ten and a
    /// Half the worth is that of this hand alone.
    pub fn options(&self, referee: &Referee) -> Vec<(Move, f64)> {
        match (self, referee) {
            (Self::Greed(solution), Referee::Greed(referee)) => {
                let options = solution.options(referee).into_iter();
                options.map(|(played, worth)| (Move::Greed(played), worth)).collect()
            }
            (Self::TenAndHalf(solution), Referee::TenAndHalf(referee)) => {
                let options = solution.options(referee).into_iter();
                options.map(|(played, worth)| (Move::TenAndHalf(played), worth)).collect()
            }
            _ => Vec::new(),
        }
    }
}
