//! A rating for each game, and the puzzles that are to come back.

use push_your_luck::{GameId, Record};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::day::Day;
use crate::packed;
use crate::store::Id;

/// So many answers are remembered, so that none of them is rated twice.
const MOST_ANSWERED: usize = 300;
const MOST_REPEATS: usize = 40;
/// In characters. A longer game's mistakes would take too much of `localStorage`.
const LONGEST_REPEAT: usize = 2000;
/// How far the model's difficulty is trusted, as a Glicko deviation.
const PUZZLE_DEVIATION: f64 = 150.0;
/// Half of Glicko's own, whose first steps of 500 points would only bewilder.
const FIRST_DEVIATION: f64 = 175.0;
/// A rating with a larger deviation is still a guess.
const PROVISIONAL: f64 = 110.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    ratings: Vec<Rating>,
    /// Latest last.
    answered: Vec<Id>,
    /// Latest last.
    repeats: Vec<Repeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    game: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    pub answers: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Repeat {
    game: String,
    /// As in a link.
    pub puzzle: String,
    due: Day,
    /// Whether it is a mistake from a game, and has not been asked yet.
    pub is_from_game: bool,
}

impl Rating {
    fn new(game: GameId, Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { game: game.id().into(), rating, deviation, volatility, answers: 0 }
    }

    pub fn points(&self) -> i32 {
        self.rating.round() as i32
    }

    /// Such as `1500?`, where the mark means that it is still a guess.
    pub fn text(&self) -> String {
        format!("{}{}", self.points(), if self.deviation > PROVISIONAL { "?" } else { "" })
    }

    fn is_possible(&self) -> bool {
        (-5000.0..10_000.0).contains(&self.rating)
            && (1.0..1000.0).contains(&self.deviation)
            && (0.001..1.0).contains(&self.volatility)
    }
}

impl PuzzleProgress {
    /// A missed puzzle returns after so many days.
    pub const DAYS_TO_RETURN: i32 = 3;

    pub fn rating(&self, game: GameId) -> Rating {
        let known = self.ratings.iter().find(|it| it.game == game.id() && it.is_possible());
        let first = Glicko2Rating { deviation: FIRST_DEVIATION, ..Glicko2Rating::new() };
        known.cloned().unwrap_or_else(|| Rating::new(game, first))
    }

    pub fn has_answered(&self, puzzle: &str) -> bool {
        self.answered.contains(&Id::of(puzzle))
    }

    pub fn due(&self, game: GameId, today: Day) -> impl Iterator<Item = &Repeat> {
        self.repeats.iter().rev().filter(move |it| it.game == game.id() && it.due <= today)
    }

    /// `position` is the game up to the mistake.
    pub fn add_mistake(&mut self, position: &Record, today: Day) {
        let puzzle = packed::pack(position);
        if !self.has_answered(&puzzle) {
            let game = position.game.clone();
            self.add_repeat(Repeat { game, puzzle, due: today, is_from_game: true });
        }
    }

    /// Returns how far the rating moved. It moves only for a puzzle that is new to the player and
    /// has a `difficulty`.
    pub fn answer(
        &mut self,
        game: GameId,
        puzzle: &str,
        difficulty: Option<u32>,
        is_right: bool,
        today: Day,
    ) -> Option<i32> {
        let repeat = self.repeats.iter().find(|repeat| repeat.puzzle == puzzle);
        let is_new = !self.has_answered(puzzle) && repeat.is_none();
        // Trying again at once, with the answer in mind, does not call off the return.
        if repeat.is_none_or(|repeat| repeat.due <= today) {
            self.forget(puzzle);
            if !is_right {
                let (game, due) = (game.id().into(), today.plus(Self::DAYS_TO_RETURN));
                self.add_repeat(Repeat { game, puzzle: puzzle.into(), due, is_from_game: false });
            }
        }
        if !self.has_answered(puzzle) {
            self.answered.push(Id::of(puzzle));
            keep_latest(&mut self.answered, MOST_ANSWERED);
        }
        Some(self.rate(game, difficulty.filter(|_| is_new)?, is_right))
    }

    pub fn forget(&mut self, puzzle: &str) {
        self.repeats.retain(|repeat| repeat.puzzle != puzzle);
    }

    fn rate(&mut self, game: GameId, difficulty: u32, is_right: bool) -> i32 {
        let before @ Rating { rating, deviation, volatility, .. } = self.rating(game);
        let puzzle =
            Glicko2Rating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION, volatility };
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        let player = Glicko2Rating { rating, deviation, volatility };
        let (player, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
        let after =
            Rating { answers: before.answers.saturating_add(1), ..Rating::new(game, player) };
        let change = after.points() - before.points();
        self.set_rating(after);
        change
    }

    fn set_rating(&mut self, rating: Rating) {
        self.ratings.retain(|known| known.game != rating.game);
        self.ratings.push(rating);
    }

    fn add_repeat(&mut self, repeat: Repeat) {
        let is_known = self.repeats.iter().any(|known| known.puzzle == repeat.puzzle);
        if !is_known && repeat.puzzle.len() <= LONGEST_REPEAT {
            self.repeats.push(repeat);
            keep_latest(&mut self.repeats, MOST_REPEATS);
        }
    }

    /// Of two ratings, the one from more answers stays.
    pub(super) fn merge(&mut self, other: &Self) {
        for game in GameId::ALL {
            if other.rating(game).answers > self.rating(game).answers {
                self.set_rating(other.rating(game));
            }
        }
        let new = Vec::from_iter(other.answered.iter().filter(|id| !self.answered.contains(id)));
        self.answered.extend(new);
        keep_latest(&mut self.answered, MOST_ANSWERED);
        other.repeats.iter().for_each(|repeat| self.add_repeat(repeat.clone()));
    }

    pub(super) fn is_possible(&self) -> bool {
        self.ratings.len() <= GameId::ALL.len()
            && self.ratings.iter().all(Rating::is_possible)
            && self.answered.len() <= MOST_ANSWERED
            && self.repeats.len() <= MOST_REPEATS
            && self.repeats.iter().all(|repeat| repeat.puzzle.len() <= LONGEST_REPEAT)
    }
}

fn keep_latest<T>(items: &mut Vec<T>, most: usize) {
    items.drain(..items.len().saturating_sub(most));
}
