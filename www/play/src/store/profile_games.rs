//! One profile's finished games, read a page at a time and then kept up to date.

use std::cmp::Ordering;
use std::rc::Rc;

use push_your_luck::{Game, GameId, Record};
use solver::Review;

use super::format::{self, Unreadable};
use super::slips::{self, Habit};
use super::{Entry, FinishedGame, Id, Profile, Store, Subscription, Totals, Update, totals};

pub struct ProfileGames {
    pub profile: Profile,
    prefixes: Vec<String>,
    subscription: Subscription,
    /// The same games twice. Sorted lists make a much smaller wasm than trees do.
    by_time: Vec<Rc<GameSummary>>,
    by_key: Vec<Rc<GameSummary>>,
}

/// What a profile shows of a game. Thousands are held at once, so the moves stay as text.
pub struct GameSummary {
    entry: Entry,
    /// Its record has no moves.
    pub header: FinishedGame,
    pub game: GameId,
    pub result: Ordering,
    pub score: i32,
    /// Whether some turns were typed as totals, so that it has no review.
    pub has_totals: bool,
    /// Of each error, with its cost.
    pub habits: Vec<(Habit, f64)>,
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
        let habits = slips::habits(&game, header.slips.as_deref().unwrap_or_default());
        Ok(Self {
            entry: entry.clone(),
            header,
            game: game.id(),
            result,
            score,
            has_totals: game.has_totals(),
            habits,
            totals: sum,
        })
    }

    /// The same for games that had the same dice or cards.
    fn luck(&self) -> Option<Id> {
        let Record { seed, number, .. } = &self.header.record;
        Some(Id::of(&format!("{} {}", (*number)?, seed.as_ref()?)))
    }

    /// Copies of one game are neighbours in this order.
    fn order(&self) -> (u64, Id, usize, &str) {
        (self.header.ended_at as u64, self.header.id, self.header.seat, self.key())
    }

    pub fn key(&self) -> &str {
        &self.entry.key
    }

    pub fn whole(&self) -> Option<FinishedGame> {
        format::decode_again(&self.entry.text)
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
        Self { profile, prefixes, subscription, by_time: Vec::new(), by_key: Vec::new() }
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
        self.by_time.iter().rev().map(Rc::as_ref).filter(move |game| {
            let identity = Some((game.header.id, game.header.seat));
            std::mem::replace(&mut last, identity) != identity
        })
    }

    pub fn games_of(&self, id: GameId) -> impl Iterator<Item = &GameSummary> {
        self.games().filter(move |game| game.game == id)
    }

    pub fn get(&self, key: &str) -> Option<&GameSummary> {
        Some(&self.by_key[self.search(key).ok()?])
    }

    /// The games of this kind that are known only as totals.
    pub fn earlier_totals(&self, id: GameId) -> Totals {
        let mut sum = Totals::default();
        self.profile.earlier.iter().for_each(|earlier| sum.merge(&earlier.totals[id as usize]));
        sum
    }

    /// Every game of this kind.
    pub fn totals(&self, id: GameId) -> Totals {
        let (mut sum, mut lucks) = (self.earlier_totals(id), Vec::new());
        // Oldest first, so that opponents are listed in the order that they were met.
        for game in Vec::from_iter(self.games_of(id)).into_iter().rev() {
            match game.luck().map(|luck| (luck, lucks.binary_search(&luck))) {
                _ if game.header.record.real_dice => sum.merge(&game.totals.without_luck()),
                // The same throws twice would make fair dice look loaded.
                Some((_, Ok(_))) => sum.merge(&game.totals.without_luck()),
                Some((luck, Err(place))) => {
                    lucks.insert(place, luck);
                    sum.merge(&game.totals);
                }
                None => sum.merge(&game.totals),
            }
        }
        sum
    }

    /// How often each face came up, at tables with real dice. A game with typed totals is left out,
    /// since people are likelier to enter a good throw than a bust.
    pub fn real_dice_luck(&self) -> Vec<[f64; 2]> {
        let mut faces = vec![[0.0; 2]; 6];
        for game in self.games().filter(|game| game.header.record.real_dice && !game.has_totals) {
            for luck in [&game.totals.own_luck, &game.totals.others_luck] {
                faces
                    .as_flattened_mut()
                    .iter_mut()
                    .zip(luck.as_flattened())
                    .for_each(|(sum, more)| *sum += more);
            }
        }
        faces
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
                let (Ok(place) | Err(place)) = self.search(&entry.key);
                let game = Rc::new(game);
                self.by_key.insert(place, game.clone());
                self.by_time.insert(self.place_in_time(&game), game);
            }
            Err(cause) => store.reject_entry(entry, cause),
        }
    }

    fn remove(&mut self, key: &str) {
        if let Ok(place) = self.search(key) {
            let game = self.by_key.remove(place);
            self.by_time.remove(self.place_in_time(&game));
        }
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.by_key.binary_search_by(|game| game.key().cmp(key))
    }

    fn place_in_time(&self, game: &GameSummary) -> usize {
        self.by_time.partition_point(|other| other.order() < game.order())
    }
}
