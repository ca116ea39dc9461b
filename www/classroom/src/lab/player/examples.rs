//! Worked examples to start from, each cleverer than the one before.

use push_your_luck::GameId;
use solver::lab::Sliders;

use crate::words::{Words, lab_player as words};

pub struct Example {
    pub name: Words,
    pub sliders: Sliders,
    /// The same player, as one would write it by hand.
    pub code: Words,
}

pub fn of(game: GameId) -> &'static [Example; 3] {
    match game {
        GameId::Greed => &GREED,
        GameId::TenAndHalf => &CARDS,
    }
}

static GREED: [Example; 3] = [
    Example {
        name: words::one_limit,
        sliders: Sliders::Greed([500., 500., 500., 500., 500., 500., 500., 500., 0., 0.]),
        code: words::one_limit_at_greed,
    },
    Example {
        name: words::count_the_dice,
        sliders: Sliders::Greed([200., 200., 400., 1000., 1000., 1000., 1000., 1000., 0., 0.]),
        code: words::count_the_dice_code,
    },
    Example {
        name: words::watch_the_score,
        sliders: Sliders::Greed([150., 150., 350., 1000., 1000., 1000., 1000., 1000., 100., 0.]),
        code: words::watch_the_score_code,
    },
];

static CARDS: [Example; 3] = [
    Example {
        name: words::one_limit,
        sliders: Sliders::Cards([6., 0., 0.]),
        code: words::one_limit_at_cards,
    },
    Example {
        name: words::watch_the_dealer,
        sliders: Sliders::Cards([6., 8., 0.]),
        code: words::watch_the_dealer_code,
    },
    Example {
        name: words::go_for_five,
        sliders: Sliders::Cards([6., 8., 3.]),
        code: words::go_for_five_code,
    },
];
