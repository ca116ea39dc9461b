//! A profile with its games, read from storage and replayed.

use push_your_luck::{Game, GameId};

use super::Totals;
use crate::store::profiles::owner;
use crate::store::{PlayedGame, Profile, Store, profile_key};

#[derive(Default)]
pub struct Book {
    pub profile: Profile,
    /// Latest first.
    pub entries: Vec<Entry>,
}

pub struct Entry {
    pub key: String,
    pub played: PlayedGame,
    pub game: Game,
}

impl Entry {
    /// Anything but a legal, finished game is set aside.
    pub fn read(store: &Store, key: String) -> Option<Self> {
        let played: PlayedGame = store.read(&key)?;
        let is_whole = |game: &Game| game.is_over() && played.seat < played.record.players.len();
        let game = Game::replay(&played.record).ok().filter(is_whole);
        if game.is_none() {
            store.set_aside(&key);
        }
        Some(Self { key, played, game: game? })
    }
}

pub fn keys_of(store: &Store, name: &str) -> Vec<String> {
    let (mut keys, name) = (store.played_keys(), profile_key(name));
    keys.retain(|key| owner(key) == name);
    keys
}

pub fn count(totals: &Totals) -> usize {
    totals.games.iter().fold(0, |sum, &games| sum.saturating_add(games as usize))
}

impl Book {
    /// Creates the profile if the name is new.
    pub fn open(store: &Store, name: &str) -> Self {
        let entries =
            keys_of(store, name).into_iter().filter_map(|key| Entry::read(store, key)).collect();
        Self { profile: store.open_profile(name), entries }
    }

    /// Every game of this kind, whether or not its record is still kept.
    pub fn totals(&self, id: GameId) -> Totals {
        let mut totals = self.profile.earlier[id as usize].clone();
        for Entry { played, game, .. } in self.entries_of(id).rev() {
            totals.add(game, played.seat, played.accuracy);
        }
        totals
    }

    pub fn entries_of(&self, id: GameId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.game.id() == id)
    }

    pub fn delete(store: &Store, name: &str) {
        keys_of(store, name).iter().for_each(|key| store.remove(key));
        store.remove(&Store::key_of_profile(name));
    }

    /// Gives the profile another name, adding it to the profile that has that name already.
    /// If storage refuses, nothing changes.
    pub fn rename(store: &Store, old: &str, new: &str) -> bool {
        let Self { profile: mut moved, entries } = Self::open(store, old);
        moved.name = new.trim().into();
        if profile_key(old) == profile_key(new) {
            return store.save_profile(&moved);
        }
        if let Some(known) = store.profile(new) {
            moved.name = known.name;
            moved.earlier.iter_mut().zip(&known.earlier).for_each(|(sum, more)| sum.merge(more));
        }
        let is_moved = store_all(store, &moved, entries.iter().map(|entry| &entry.played));
        if is_moved {
            Self::delete(store, old);
        }
        is_moved
    }
}

/// Stores the profile and adds these games to it, or else does neither.
pub fn store_all<'a>(
    store: &Store,
    profile: &Profile,
    mut games: impl Iterator<Item = &'a PlayedGame>,
) -> bool {
    let mut keys = Vec::new();
    let save = |played| store.save_played(&profile.name, played).map(|key| keys.push(key));
    let is_stored = games.try_for_each(save).is_some() && store.save_profile(profile);
    if !is_stored {
        keys.iter().for_each(|key| store.remove(key));
    }
    is_stored
}
