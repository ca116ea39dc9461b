//! A puzzle as `PushYourLuck.puzzles` gives it.

use push_your_luck::puzzle::Puzzle;
use push_your_luck::ten_and_half::Hand;
use push_your_luck::{Referee, greed};
use serde::Serialize;

#[derive(Serialize)]
pub struct Posed {
    position: Position,
    best: String,
    cost: f64,
}

/// What `decision` or `keeps` takes.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Position {
    Dice {
        scores: Vec<Option<u32>>,
        turn_points: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        dice: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        thrown: Option<Vec<u8>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        turns_left: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        busts: Option<Vec<u8>>,
    },
    Cards {
        total: f64,
        player: Vec<&'static str>,
        dealer: Vec<&'static str>,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        as_dealer: bool,
    },
}

impl From<&Puzzle> for Posed {
    fn from(puzzle: &Puzzle) -> Self {
        let position = match puzzle.game.referee() {
            Referee::Greed(referee) => {
                let greed::Position { scores, turn_points, dice, turns_left, .. } =
                    greed::Position::of(referee);
                let (dice, thrown) = match referee.phase() {
                    greed::Phase::Keeping(thrown) => (None, Some(thrown.faces().to_vec())),
                    _ => (Some(dice), None),
                };
                let mut busts =
                    Vec::from_iter(referee.sheet().lines().iter().map(|line| line.busts));
                busts.rotate_left(referee.seat());
                let busts = (referee.rules().bust_penalty() > greed::Points::ZERO).then_some(busts);
                Position::Dice { scores, turn_points, dice, thrown, turns_left, busts }
            }
            Referee::TenAndHalf(referee) => {
                let ranks = |hand: &Hand| hand.cards().iter().map(|it| it.rank().name()).collect();
                let hand = &referee.hands()[0];
                let (player, dealer) = (ranks(hand), ranks(referee.dealer()));
                Position::Cards {
                    total: hand.total().get(),
                    player,
                    dealer,
                    as_dealer: referee.dealer_seat().is_some()
                        && referee.dealer_seat() == puzzle.game.referee().chooser(),
                }
            }
        };
        Self { position, best: puzzle.best.to_string(), cost: puzzle.cost }
    }
}
