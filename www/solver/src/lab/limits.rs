//! A player written as a table of limits, and best play in that form.

use std::sync::Arc;

use push_your_luck::ten_and_half::{self, HalfPoints, Strategy};
use push_your_luck::{Step, greed};
use serde::{Deserialize, Serialize};

use super::best_play::halves;
use super::subject::most_dice;
use crate::job::Job;

/// A longer game is exported at every second score, so that its file can be opened again.
const MOST_SCORES: u32 = 201;

/// In rising order of their keys.
#[derive(Clone, Serialize, Deserialize)]
pub struct Limits(pub Vec<Row>);

/// Its keys, and the least turn points that are banked, or the least total in halves that stands.
///
/// At Greed the keys are the dice left, the mover's score and the opponent's. At cards they are the
/// dealer's card in halves, and the number of cards held.
pub type Row = ([i32; 3], u32);

/// The score of a player who is not in.
pub const NOT_IN: i32 = -1;

impl Limits {
    /// For each key in turn, the rows with the nearest value at or below it, or else the lowest.
    pub fn limit(&self, keys: [i32; 3]) -> u32 {
        let mut rows = &self.0[..];
        for (column, wanted) in keys.into_iter().enumerate() {
            let below = rows.partition_point(|row| row.0[column] <= wanted);
            let Some(value) = rows.get(below.saturating_sub(1)).map(|row| row.0[column]) else {
                return 0;
            };
            rows = &rows[rows.partition_point(|row| row.0[column] < value)
                ..rows.partition_point(|row| row.0[column] <= value)];
        }
        rows[0].1
    }

    /// A number of dice that a player can have left, and that has no row.
    pub(super) fn missing_dice(&self, rules: &greed::Rules) -> Option<usize> {
        let is_asked = |&dice: &usize| !rules.must_throw(dice);
        (1..=most_dice(rules))
            .filter(is_asked)
            .find(|&dice| self.0.iter().all(|row| row.0[0] != dice as i32))
    }

    /// Positions come in runs with the same scores, so the limits are looked up once for each run.
    pub(super) fn rolls(&self) -> impl FnMut(&greed::Position) -> bool {
        let (mut known, mut limits) = (None, [0; greed::Dice::MOST + 1]);
        move |now| {
            let [own, other] =
                [0, 1].map(|seat| now.scores[seat].map_or(NOT_IN, |score| score as i32));
            if known.replace((own, other)) != Some((own, other)) {
                limits = std::array::from_fn(|dice| self.limit([dice as i32, own, other]));
            }
            now.turn_points < limits[now.dice]
        }
    }

    pub(super) fn hits(&self, now: &ten_and_half::Position) -> bool {
        u32::from(now.total.halves()) < self.limit(keys_at_cards(now))
    }
}

fn keys_at_cards(now: &ten_and_half::Position) -> [i32; 3] {
    [halves(&now.dealer).sum::<u32>() as i32, now.player.len() as i32, 0]
}

pub(super) fn best_at_greed(solution: Arc<greed::Solution>) -> Job<Limits> {
    let rules = solution.rules();
    let step = rules.goal().units().div_ceil(MOST_SCORES) * greed::Points::UNIT;
    let not_in = (rules.entry_points() > greed::Points::ZERO).then_some(None);
    let scores = Vec::from_iter(
        not_in.into_iter().chain((0..rules.goal().get()).step_by(step as usize).map(Some)),
    );
    let (mut by_dice, mut done) = (vec![Vec::new(); most_dice(rules)], 0);
    Job::new(move || {
        let Some(&own) = scores.get(done) else { return Step::Done(Limits(by_dice.concat())) };
        for &other in &scores {
            let position = greed::Position { scores: vec![own, other], ..Default::default() };
            let [own, other] = [own, other].map(|score| score.map_or(NOT_IN, |it| it as i32));
            let limits = solution.bank_from(&position).unwrap_or_default();
            for ((rows, limit), dice) in by_dice.iter_mut().zip(limits).zip(1..) {
                rows.push(([dice, own, other], limit.get()));
            }
        }
        done += 1;
        Step::Working(done as f32 / scores.len() as f32)
    })
}

/// The exact cards can matter too, so each row has the limit that does best over its hands.
pub(super) fn best_at_cards(solution: &ten_and_half::Solution) -> Limits {
    let gain = |now: ten_and_half::Position| {
        let decision = solution.decision(&now.player, &now.dealer).ok()?;
        Some((keys_at_cards(&now), u32::from(now.total.halves()), decision.hit? - decision.stand))
    };
    let mut hands =
        Vec::from_iter(Strategy::positions(solution.rules()).into_iter().filter_map(gain));
    hands.sort_by_key(|hand| hand.0);
    let row = |hands: &[([i32; 3], u32, f64)]| {
        let gain =
            |limit: u32| hands.iter().filter(|hand| hand.1 < limit).map(|hand| hand.2).sum::<f64>();
        let limits = (1..=u32::from(HalfPoints::LIMIT.halves())).rev();
        (hands[0].0, limits.max_by(|&one, &other| gain(one).total_cmp(&gain(other))).unwrap_or(0))
    };
    Limits(hands.chunk_by(|one, other| one.0 == other.0).map(row).collect())
}
