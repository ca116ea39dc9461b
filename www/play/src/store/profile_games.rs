//! One profile's finished games, read a page at a time and then kept up to date.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use push_your_luck::{Game, GameId, Record};
use solver::Review;

use super::finished_games::split_key;
use super::format::{self, Unreadable};
use super::{Entry, FinishedGame, Profile, Store, Subscription, Totals, Update, totals};

pub struct ProfileGames {
    pub profile: Profile,
    prefixes: Vec<String>,
    subscription: Subscription,
    /// By the time of their ending and then their ID. Copies of one game are neighbours.
    games: BTreeMap<String, GameSummary>,
    /// Where each key of the database is in `games`.
    places: BTreeMap<String, String>,
}

/// What a profile shows of a game. Thousands are held at once, so the moves stay as text.
pub struct GameSummary {
    entry: Entry,
    /// Its record has no moves.
    pub header: FinishedGame,
    pub game: GameId,
    pub result: Ordering,
    pub score: i32,
    totals: Totals,
}

impl GameSummary {
    fn read(entry: &Entry) -> Result<Self, Unreadable> {
        let mut header: FinishedGame = format::decode(&entry.key, &entry.text)?;
        let (game, seat) = (format::replay(&header.record, usize::MAX)?, header.seat);
        if !game.is_over() || seat >= header.record.players.len() {
            return Err(Unreadable::Damaged);
        }
        header.record.moves = Vec::new();
        let mut sum = Totals::default();
        sum.add(&game, seat, header.accuracy);
        let (result, score) = (totals::result(&game, seat), totals::score(&game, seat));
        Ok(Self { entry: entry.clone(), header, game: game.id(), result, score, totals: sum })
    }

    pub fn key(&self) -> &str {
        &self.entry.key
    }

    pub fn whole(&self) -> Option<FinishedGame> {
        format::decode(&self.entry.key, &self.entry.text).ok()
    }

    pub fn record(&self) -> Option<Record> {
        Some(self.whole()?.record)
    }

    pub fn replay(&self) -> Option<Game> {
        Game::replay(&self.record()?).ok()
    }
}

impl ProfileGames {
    pub fn open(store: &Store, profile: Profile) -> Self {
        let prefixes = store.prefixes_of_games(profile.id);
        let subscription = store.subscribe(prefixes.clone());
        Self { profile, prefixes, subscription, games: BTreeMap::new(), places: BTreeMap::new() }
    }

    pub fn is_loaded(&self) -> bool {
        self.subscription.is_loaded()
    }

    /// Takes in what has been read or changed. Returns false if the profile has been deleted.
    pub fn refresh(&mut self, store: &Store) -> bool {
        let Some(profile) = store.profile(self.profile.id) else { return false };
        let prefixes = store.prefixes_of_games(profile.id);
        if prefixes.len() == self.prefixes.len() {
            self.profile = profile;
        } else {
            *self = Self::open(store, profile);
        }
        for update in self.subscription.take_updates() {
            match update {
                Update::Stored(entry) => self.insert(entry, store),
                Update::Removed(key) => self.remove(&key),
            }
        }
        true
    }

    /// Latest first. A game that two merged profiles both had comes once.
    pub fn games(&self) -> impl Iterator<Item = &GameSummary> {
        let mut last = None;
        self.games.values().rev().filter(move |game| {
            let identity = Some((game.header.id, game.header.seat));
            std::mem::replace(&mut last, identity) != identity
        })
    }

    pub fn games_of(&self, id: GameId) -> impl Iterator<Item = &GameSummary> {
        self.games().filter(move |game| game.game == id)
    }

    pub fn get(&self, key: &str) -> Option<&GameSummary> {
        self.games.get(self.places.get(key)?)
    }

    /// The games of this kind that are known only as totals.
    pub fn earlier_totals(&self, id: GameId) -> Totals {
        let mut sum = Totals::default();
        self.profile.earlier.iter().for_each(|earlier| sum.merge(&earlier.totals[id as usize]));
        sum
    }

    /// Every game of this kind.
    pub fn totals(&self, id: GameId) -> Totals {
        let mut sum = self.earlier_totals(id);
        // Oldest first, so that opponents are listed in the order that they were met.
        for game in Vec::from_iter(self.games_of(id)).into_iter().rev() {
            sum.merge(&game.totals);
        }
        sum
    }

    pub fn note_review(&mut self, key: &str, review: &Review, store: &Store) {
        if let Some(entry) = self.get(key).and_then(|game| store.note_review(&game.entry, review)) {
            self.insert(entry, store);
        }
    }

    fn insert(&mut self, entry: Entry, store: &Store) {
        if self.get(&entry.key).is_some_and(|known| known.entry.text == entry.text) {
            return;
        }
        self.remove(&entry.key);
        match GameSummary::read(&entry) {
            Ok(game) => {
                let identity = split_key(&entry.key).map_or("", |(_, identity)| identity);
                let place = format!("{:020}{identity}{}", game.header.ended_at as u64, entry.key);
                self.places.insert(entry.key, place.clone());
                self.games.insert(place, game);
            }
            Err(cause) => store.reject_entry(entry, cause),
        }
    }

    fn remove(&mut self, key: &str) {
        if let Some(place) = self.places.remove(key) {
            self.games.remove(&place);
        }
    }
}
