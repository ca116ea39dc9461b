use push_your_luck::Computer;

use super::{CoachWords, Descriptor, FairnessWords, Measure, Picture, ReviewWords};
use crate::words::{coach, common, home, pieces, profiles, review, setup};

pub static DESCRIPTOR: Descriptor = Descriptor {
    name: common::ten_and_half,
    summary: home::cards_line,
    picture: Picture::Cards(&["7S", "3D", "KH"]),
    usual_opponents: &[],
    offers_next_opponent: false,
    computer_style: |computer| match computer {
        Computer::Reckless => pieces::reckless_cards,
        Computer::Timid => pieces::timid_cards,
        Computer::Steady => pieces::steady_cards,
        Computer::Calculator => pieces::calculator_cards,
        _ => pieces::master_cards,
    },
    computer_strength: setup::against_dealer,
    measure: Measure::Points,
    coach: CoachWords {
        worth: coach::on_average,
        risk: coach::cards_risk,
        live_bar: coach::expected_tallies,
    },
    review: ReviewWords {
        graph: review::graph_points,
        curve: review::curve_points,
        unit: review::unit_points,
    },
    fairness: FairnessWords {
        title: profiles::cards_fair,
        kind: profiles::card,
        sides: [profiles::own_cards, profiles::others_cards],
    },
};
