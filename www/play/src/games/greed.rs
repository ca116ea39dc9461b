use push_your_luck::Computer;

use super::{CoachWords, Descriptor, FairnessWords, Measure, Picture, ReviewWords};
use crate::words::{coach, common, home, pieces, profiles, review, setup};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: common::greed,
    summary: home::greed_line,
    picture: Picture::Dice(&[5, 1, 4, 1, 6]),
    usual_opponents: &[Computer::Timid, Computer::Calculator],
    offers_next_opponent: true,
    computer_style: |computer| match computer {
        Computer::Reckless => pieces::reckless_dice,
        Computer::Timid => pieces::timid_dice,
        Computer::Steady => pieces::steady_dice,
        Computer::Calculator => pieces::calculator_dice,
        _ => pieces::master_dice,
    },
    computer_strength: setup::against_master,
    measure: Measure::Chance,
    coach: CoachWords { worth: coach::to_win, risk: coach::dice_risk, live_bar: coach::chances },
    review: ReviewWords {
        graph: review::graph_chance,
        curve: review::curve_chance,
        unit: review::unit_chance,
    },
    fairness: FairnessWords {
        title: profiles::dice_fair,
        kind: profiles::face,
        sides: [profiles::own_dice, profiles::others_dice],
    },
};
