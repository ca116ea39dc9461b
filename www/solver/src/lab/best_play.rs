//! Best play over a whole game, in the form that is drawn.

use std::sync::Arc;

use push_your_luck::keys::Value;
use push_your_luck::ten_and_half::{self, Dealer, HalfPoints, Strategy};
use push_your_luck::{Step, greed};
use serde::{Deserialize, Serialize};

use super::subject::most_dice;
use crate::job::Job;

/// A longer game is drawn at every second score, or every fifth, and so on.
const MOST_SCORES: u32 = 81;

/// Hitting must gain more than rounding does.
const TIE: f64 = 1e-12;

#[derive(Serialize, Deserialize)]
pub enum Picture {
    Greed(Heatmap),
    Cards(HandChart),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Heatmap {
    pub exact: bool,
    pub goal: u32,
    pub most_dice: usize,
    /// The same along both axes.
    pub scores: Vec<u32>,
    /// By the mover's score, the opponent's, and the dice left less one.
    pub bank_from: Vec<Vec<Vec<u32>>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct HandChart {
    pub hands: Vec<BestHand>,
    /// Each limit of a fixed dealer, and the player's expected points against it.
    pub edges: Vec<(f64, f64)>,
    pub against_optimal: f64,
    /// The limit in these rules, unless their dealer is optimal.
    pub limit: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct BestHand {
    /// Both in halves. The dealer's is 0 while its card is face down.
    pub total: u32,
    pub dealer: u32,
    /// Each card's value in halves.
    pub cards: Vec<u32>,
    pub hits: bool,
}

pub(super) fn heatmap(solution: Arc<greed::Solution>) -> Job<Picture> {
    let goal = solution.rules().goal();
    let stride = [1, 2, 4].into_iter().find(|it| goal.units() <= it * MOST_SCORES).unwrap_or(5);
    let mut map = Heatmap {
        exact: solution.exact(),
        goal: goal.get(),
        most_dice: most_dice(solution.rules()),
        scores: (0..goal.get()).step_by((stride * greed::Points::UNIT) as usize).collect(),
        bank_from: Vec::new(),
    };
    Job::new(move || {
        let Some(&own) = map.scores.get(map.bank_from.len()) else {
            return Step::Done(Picture::Greed(std::mem::take(&mut map)));
        };
        let against = |&other: &u32| {
            let position =
                greed::Position { scores: vec![Some(own), Some(other)], ..Default::default() };
            solution.bank_from(&position).into_iter().flatten().map(greed::Points::get).collect()
        };
        map.bank_from.push(map.scores.iter().map(against).collect());
        Step::Working(map.bank_from.len() as f32 / map.scores.len() as f32)
    })
}

pub(super) fn halves(cards: &[ten_and_half::Rank]) -> impl Iterator<Item = u32> {
    cards.iter().map(|rank| rank.value().halves().into())
}

pub(super) fn hand_chart(solution: &ten_and_half::Solution) -> Job<Picture> {
    let rules = solution.rules();
    let best = |now: ten_and_half::Position| {
        let decision = solution.decision(&now.player, &now.dealer).ok()?;
        Some(BestHand {
            total: now.total.halves().into(),
            dealer: halves(&now.dealer).sum(),
            cards: halves(&now.player).collect(),
            hits: decision.hit > Some(decision.stand + TIE),
        })
    };
    let mut chart = HandChart {
        hands: Strategy::positions(rules).into_iter().filter_map(best).collect(),
        limit: if let Dealer::Fixed(limit) = rules.dealer() { Some(limit.get()) } else { None },
        ..HandChart::default()
    };
    let written = rules.settings().overrides();
    let edge = move |dealer: &str, limit: f64| {
        let rules =
            written.clone().with("dealer", dealer).with("dealerDrawsTo", Value::Number(limit));
        let solution = ten_and_half::Rules::new(&rules).map(|it| ten_and_half::Solution::new(&it));
        solution.map_or(f64::NAN, |solution| solution.summary().expected)
    };
    Job::new(move || {
        let limit = HalfPoints::from_halves(chart.edges.len() as u8 + 1);
        if limit < HalfPoints::LIMIT {
            chart.edges.push((limit.get(), edge("fixed", limit.get())));
            return Step::Working((limit.get() / HalfPoints::LIMIT.get()) as f32);
        }
        chart.against_optimal = edge("optimal", 1.0);
        Step::Done(Picture::Cards(std::mem::take(&mut chart)))
    })
}
