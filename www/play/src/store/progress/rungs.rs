//! The stars won on the ladder, and which rungs are open.

use push_your_luck::Game;
use serde::{Deserialize, Serialize};
use solver::Review;

use crate::ladder::RUNGS;
use crate::store::{Id, totals};

/// So many well-played losses open the next rung, as a win does.
const GOOD_LOSSES: usize = 2;
/// Far more than the ladder has.
const MOST_RUNGS: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stars {
    pub win: bool,
    pub accuracy: bool,
    /// That accuracy, reached without the coach.
    pub unaided: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RungResult {
    id: String,
    /// From any of its games.
    pub stars: Stars,
    /// The games that earned the accuracy star and were lost.
    good_losses: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rungs(Vec<RungResult>);

impl Stars {
    pub const MOST: usize = 3;
    /// The least accuracy that earns its star.
    pub const ACCURACY: u32 = 90;
    /// A game with fewer choices says too little about how well it was played.
    pub const LEAST_CHOICES: usize = 3;

    /// Until there is a review, only a win counts.
    pub fn of(game: &Game, seat: usize, review: Option<&Review>) -> Self {
        let accuracy = review.is_some_and(|review| {
            let choices = review.choices.iter().filter(|choice| choice.seat == seat).count();
            let score = review.players.get(seat).and_then(|split| split.accuracy).unwrap_or(0.0);
            choices >= Self::LEAST_CHOICES && score.round() >= f64::from(Self::ACCURACY)
        });
        let unaided = accuracy && game.record().coach_seen.is_empty();
        Self { win: totals::is_first(game, seat), accuracy, unaided }
    }

    pub fn count(self) -> usize {
        usize::from(self.win) + usize::from(self.accuracy) + usize::from(self.unaided)
    }
}

impl RungResult {
    pub fn opens_the_next(&self) -> bool {
        self.stars.win || self.good_losses.len() >= GOOD_LOSSES
    }
}

impl Rungs {
    pub fn get(&self, id: &str) -> RungResult {
        self.0.iter().find(|rung| rung.id == id).cloned().unwrap_or_default()
    }

    /// The stars won, and how many there are.
    pub fn star_count(&self) -> (usize, usize) {
        let won = RUNGS.iter().map(|rung| self.get(rung.id).stars.count());
        (won.sum(), RUNGS.len() * Stars::MOST)
    }

    pub fn note(&mut self, id: &str, stars: Stars, game: Id) {
        let good_losses = Vec::from_iter((stars.accuracy && !stars.win).then_some(game));
        self.add(&RungResult { id: id.into(), stars, good_losses });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|result| self.add(result));
    }

    pub(super) fn is_possible(&self) -> bool {
        self.0.len() <= MOST_RUNGS && self.0.iter().all(|it| it.good_losses.len() <= GOOD_LOSSES)
    }

    fn add(&mut self, new: &RungResult) {
        let Some(known) = self.0.iter_mut().find(|rung| rung.id == new.id) else {
            return self.0.push(new.clone());
        };
        known.stars.win |= new.stars.win;
        known.stars.accuracy |= new.stars.accuracy;
        known.stars.unaided |= new.stars.unaided;
        for game in &new.good_losses {
            if known.good_losses.len() < GOOD_LOSSES && !known.good_losses.contains(game) {
                known.good_losses.push(*game);
            }
        }
    }
}
