//! The one attempt at each daily game that counts.

use push_your_luck::{Game, GameId};
use serde::{Deserialize, Serialize};

use crate::day::Day;
use crate::store::Id;
use crate::{packed, records};

/// Two a day for more than fifty years.
const MOST_DAILIES: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    game: String,
    /// While it is unfinished. The saved game that counts has the same ID.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Id>,
    /// As in a replay link. Only the latest of each game keeps it; the history has them all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dailies(Vec<Daily>);

impl Daily {
    pub fn is_done(&self) -> bool {
        self.attempt.is_none()
    }

    /// Whether it is known that the attempt was not the finished `game`.
    pub fn is_other_than(&self, game: &Game) -> bool {
        let counted = self.record.as_deref().and_then(|text| records::read(text).ok());
        !self.is_done() || counted.is_some_and(|counted| counted.moves() != game.moves())
    }
}

impl Dailies {
    pub fn get(&self, day: Day, game: GameId) -> Option<&Daily> {
        self.0.iter().rev().find(|daily| daily.day == day && daily.game == game.id())
    }

    pub fn is_done(&self, day: Day, game: GameId) -> bool {
        self.get(day, game).is_some_and(Daily::is_done)
    }

    /// Says whether `attempt` is the one that counts, which it becomes if it is the first.
    pub fn claim(&mut self, day: Day, game: GameId, attempt: Id) -> bool {
        if let Some(daily) = self.get(day, game) {
            return daily.attempt == Some(attempt);
        }
        self.0.push(Daily { day, game: game.id().into(), attempt: Some(attempt), record: None });
        true
    }

    pub fn finish(&mut self, day: Day, game: &Game) {
        for daily in self.0.iter_mut().filter(|daily| daily.game == game.id().id()) {
            if daily.day == day {
                (daily.attempt, daily.record) = (None, Some(packed::pack(game.record())));
            } else if daily.day < day {
                daily.record = None;
            }
        }
    }

    /// The days in a row with a finished game, up to today, or to yesterday while today is open.
    pub fn streak(&self, today: Day) -> usize {
        let done = self.0.iter().filter(|daily| daily.is_done());
        let mut is_played = vec![false; self.0.len() + 2];
        for days_ago in done.filter_map(|daily| usize::try_from(today.days_since(daily.day)).ok()) {
            if let Some(is_played) = is_played.get_mut(days_ago) {
                *is_played = true;
            }
        }
        usize::from(is_played[0]) + is_played[1..].iter().take_while(|&&it| it).count()
    }

    pub fn first_day(&self) -> Option<Day> {
        self.0.iter().map(|daily| daily.day).min()
    }

    /// A finished attempt takes the place of one that is not.
    pub(super) fn merge(&mut self, other: &Self) {
        for new in &other.0 {
            match self.0.iter_mut().find(|it| it.day == new.day && it.game == new.game) {
                Some(known) if new.is_done() && !known.is_done() => known.clone_from(new),
                Some(_) => {}
                None => self.0.push(new.clone()),
            }
        }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.0.len() <= MOST_DAILIES
    }
}
