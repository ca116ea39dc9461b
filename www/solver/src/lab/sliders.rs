//! A player made with sliders.

use push_your_luck::{GameId, greed, ten_and_half};
use serde::{Deserialize, Serialize};

/// At Greed, the sliders before this one say what to bank from, by the dice left.
pub const CHASE: usize = greed::Dice::MOST;
pub const ALL_OUT_FROM: usize = CHASE + 1;

pub const STAND_FROM: usize = 0;
pub const CHASE_FROM: usize = 1;
pub const WITH_FOUR_CARDS: usize = 2;

/// The values are in the order in which the code has them.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Sliders {
    Greed([f64; ALL_OUT_FROM + 1]),
    Cards([f64; WITH_FOUR_CARDS + 1]),
}

impl Sliders {
    pub fn game(&self) -> GameId {
        match self {
            Self::Greed(_) => GameId::Greed,
            Self::Cards(_) => GameId::TenAndHalf,
        }
    }

    pub fn get(&self, slider: usize) -> f64 {
        match self {
            Self::Greed(values) => values[slider],
            Self::Cards(values) => values[slider],
        }
    }

    pub fn set(&mut self, slider: usize, value: f64) {
        match self {
            Self::Greed(values) => values[slider] = value,
            Self::Cards(values) => values[slider] = value,
        }
    }

    pub fn rolls(&self, now: &greed::Position) -> bool {
        let Self::Greed(values) = self else { return false };
        let [mine, theirs] = [0, 1].map(|seat| f64::from(now.scores[seat].unwrap_or(0)));
        let limit = values[now.dice - 1] + values[CHASE] * (theirs - mine) / 1000.0;
        (values[ALL_OUT_FROM] > 0.0 && theirs >= values[ALL_OUT_FROM])
            || f64::from(now.turn_points) < limit
    }

    pub fn hits(&self, now: &ten_and_half::Position) -> bool {
        let Self::Cards(values) = self else { return false };
        let (total, shown) =
            (now.total.get(), now.dealer.first().map_or(0.0, |it| it.value().get()));
        let extra = if now.player.len() == 4 { values[WITH_FOUR_CARDS] } else { 0.0 };
        (values[CHASE_FROM] > 0.0 && shown >= values[CHASE_FROM] && total < shown)
            || total < values[STAND_FROM] + extra
    }
}
