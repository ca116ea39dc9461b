//! The positions at which a player's code is asked what to do, as the scripts are given them.

use push_your_luck::greed::Questions;
use push_your_luck::ten_and_half::{self, Rank, Strategy};
use serde::Serialize;

/// Greed has millions of positions, so a script is given the loops that count through them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GreedLoops {
    pub count: usize,
    own_scores: Vec<Option<u32>>,
    other_scores: Vec<Option<u32>>,
    most_turn_points: Vec<u32>,
    most_dice: usize,
}

#[derive(Serialize)]
pub struct CardsPosition {
    total: f64,
    player: Vec<&'static str>,
    dealer: Vec<&'static str>,
}

pub fn of_greed(questions: &Questions) -> GreedLoops {
    let own_scores = questions.own_scores();
    GreedLoops {
        count: questions.count(),
        other_scores: questions.other_scores(),
        most_turn_points: own_scores.iter().map(|&own| questions.most_turn_points(own)).collect(),
        most_dice: questions.most_dice(),
        own_scores,
    }
}

pub fn of_cards(rules: &ten_and_half::Rules) -> Vec<CardsPosition> {
    let names = |ranks: Vec<Rank>| ranks.into_iter().map(Rank::name).collect();
    let position = |asked: ten_and_half::Position| CardsPosition {
        total: asked.total.get(),
        player: names(asked.player),
        dealer: names(asked.dealer),
    };
    Strategy::positions(rules).into_iter().map(position).collect()
}
