//! Finished games, in the database under `finished:PROFILE:GAME:SEAT`.

use std::cell::Cell;
use std::rc::Rc;

use platform::database::{Answer, Change, Request};
use push_your_luck::{Game, Record};
use serde::{Deserialize, Serialize};
use solver::Review;

use super::database::Entry;
use super::progress::Stars;
use super::slips::{self, Slip};
use super::{Id, Profile, Seating, Store, format};

pub(super) const KIND: &str = "finished:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FinishedGame {
    pub id: Id,
    pub ended_at: f64,
    /// Where the profile's owner sat, counted from 0.
    pub seat: usize,
    /// Whether `accuracy` is known. Even then, a game without choices has none.
    #[serde(default)]
    pub is_reviewed: bool,
    #[serde(default)]
    pub accuracy: Option<f64>,
    pub record: Record,
    /// `None` until a review has listed them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slips: Option<Vec<Slip>>,
    /// The ID of the rung of the ladder that it was played for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<String>,
}

impl FinishedGame {
    /// The ID comes from the game itself, so one of version 1 gets the same ID from a file as from
    /// storage. Names are left out of it.
    pub fn new(record: Record, seat: usize, ended_at: f64) -> Self {
        let id = Id::of(&format!("{} {}", ended_at as u64, record.moves.join(",")));
        Self {
            id,
            ended_at,
            seat,
            is_reviewed: false,
            accuracy: None,
            record,
            slips: None,
            rung: None,
        }
    }

    pub fn key(&self, owner: Id) -> String {
        format!("{}{}:{}", prefix_of(owner), self.id, self.seat)
    }

    pub fn entry(&self, owner: Id) -> Entry {
        let key = self.key(owner);
        Entry { text: format::encode(&key, self), key }
    }
}

pub(super) fn prefix_of(owner: Id) -> String {
    format!("{KIND}{owner}:")
}

pub(super) fn owner_of(key: &str) -> Option<Id> {
    Id::parse(key.split(':').nth(1)?)
}

/// An import that the database may still be working on.
#[derive(Clone, Default)]
pub struct Import(Rc<Cell<Option<bool>>>);

impl Import {
    /// `None` until it is known.
    pub fn is_stored(&self) -> Option<bool> {
        self.0.get()
    }
}

impl Store {
    /// Puts a finished game in the profile of each person at the table.
    pub fn add_finished_game(
        &self,
        game: &Game,
        seating: &Seating,
        rung: Option<&str>,
    ) -> Vec<Entry> {
        let now = self.host.now();
        let entry = |seat| {
            let finished = FinishedGame::new(game.record().clone(), seat, now);
            let (finished, owner) =
                (FinishedGame { rung: rung.map(Into::into), ..finished }, seating.profile(seat)?);
            self.note_stars(owner, &finished, Stars::of(game, seat, None));
            Some(finished.entry(owner))
        };
        let entries: Vec<Entry> = (0..game.record().players.len()).filter_map(entry).collect();
        self.add_entries(entries.clone());
        entries
    }

    /// Notes the owner's accuracy, errors and stars, and returns the entry as it then is.
    pub fn note_review(&self, entry: &Entry, review: &Review) -> Option<Entry> {
        let mut finished: FinishedGame = format::decode(&entry.key, &entry.text).ok()?;
        let (game, owner) = (Game::replay(&finished.record).ok()?, owner_of(&entry.key)?);
        let slips = slips::of_review(&game, review, finished.seat);
        self.note_stars(owner, &finished, Stars::of(&game, finished.seat, Some(review)));
        // A game that was reviewed before errors were kept is too old to learn from.
        if !finished.is_reviewed {
            let (mistakes, today) = (slips::as_puzzles(&game, &slips), self.today());
            self.change_progress_of(owner, |progress| {
                mistakes.iter().for_each(|position| progress.puzzles.add_mistake(position, today));
            });
        }
        (finished.is_reviewed, finished.slips) = (true, Some(slips));
        finished.accuracy = review.players.get(finished.seat).and_then(|split| split.accuracy);
        let text = format::encode(&entry.key, &finished);
        self.replace_entry(entry, text.clone());
        Some(Entry { key: entry.key.clone(), text })
    }

    fn note_stars(&self, owner: Id, finished: &FinishedGame, stars: Stars) {
        if let Some(rung) = &finished.rung {
            self.change_progress_of(owner, |progress| {
                progress.rungs.note(rung, stars, finished.id)
            });
        }
    }

    /// Stores a profile that is not here yet. If the database refuses, nothing changes.
    pub fn add_profile(&self, mut profile: Profile, games: &[FinishedGame]) -> Import {
        // Its ID may be that of a profile that only a newer release can read.
        if self.has_profile(profile.id) {
            profile.id = Id::random();
        }
        self.import(profile, games, Vec::new())
    }

    /// The same, in place of any profile with its ID.
    pub fn replace_profile(&self, profile: Profile, games: &[FinishedGame]) -> Import {
        let replaced = self.prefixes_of_games(profile.id);
        self.import(profile, games, replaced)
    }

    fn import(&self, profile: Profile, games: &[FinishedGame], replaced: Vec<String>) -> Import {
        let removals = replaced.iter().map(|prefix| Change::Remove { prefix: prefix.clone() });
        let changes = removals.chain(games.iter().map(|game| game.entry(profile.id).into()));
        let (changes, import) = (changes.collect(), Import::default());
        let result = import.0.clone();
        self.ask(Request::Write(changes), move |store, answer| {
            result.set(Some(answer == Answer::Written));
            if answer == Answer::Written {
                store.remove_from_outbox(&replaced);
                if let Some(old) = store.profile(profile.id) {
                    store.rename_in_preferences(&old.name, &profile.name);
                }
                store.save_profile(&profile);
            }
        });
        import
    }

    pub(super) fn prefixes_of_games(&self, profile: Id) -> Vec<String> {
        self.merged_ids(profile).into_iter().map(prefix_of).collect()
    }
}
