//! The rows of the teacher's table, kept in step with the database and so with other tabs.

use std::ops::Deref;

use solver::Mark;

use super::class::Row;
use super::read::HandIn;
use super::source::Source;
use super::stored;
use play::store::{Entry, Store, Subscription, Update};

/// In their order of arrival. A hand-in that comes twice has one row: the first.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    subscription: Subscription,
    /// The keys of the rows that the teacher has just added.
    latest: Vec<String>,
    unsaved: Vec<Entry>,
    /// A read that began before their removal must not bring these keys back.
    removed: Vec<String>,
}

impl Deref for Rows {
    type Target = [Row];

    fn deref(&self) -> &[Row] {
        &self.rows
    }
}

impl Rows {
    pub fn open(store: &Store) -> Self {
        Self { subscription: store.subscribe(vec![stored::KIND.into()]), ..Self::default() }
    }

    pub fn is_loaded(&self) -> bool {
        self.subscription.is_loaded()
    }

    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.search(key).ok()
    }

    /// The places of the rows that the teacher has just added.
    pub fn latest(&self) -> Vec<usize> {
        self.latest.iter().filter_map(|key| self.place_of(key)).collect()
    }

    pub fn forget_latest(&mut self) {
        self.latest.clear();
    }

    /// It is stored by the next [`Self::save`].
    pub fn add(&mut self, hand_in: HandIn, source: Source, store: &Store) {
        let key = match self.rows.iter().find(|row| row.hand_in == hand_in) {
            Some(known) => known.entry.key.clone(),
            None => {
                let row = stored::new_row(hand_in, source, self.rows.len(), store.host().now());
                let entry = row.entry.clone();
                self.removed.retain(|key| *key != entry.key);
                self.unsaved.push(entry.clone());
                self.insert(row);
                entry.key
            }
        };
        if !self.latest.contains(&key) {
            self.latest.push(key);
        }
    }

    pub fn save(&mut self, store: &Store) {
        store.add_entries(std::mem::take(&mut self.unsaved));
    }

    pub fn set_mark(&mut self, key: &str, mark: Mark, store: &Store) {
        let Some(place) = self.place_of(key) else { return };
        let row = &mut self.rows[place];
        let text = stored::write(&row.hand_in, &row.source, Some(mark));
        store.replace_entry(&row.entry, text.clone());
        (row.entry.text, row.mark) = (text, Some(mark));
    }

    pub fn remove(&mut self, keys: Vec<String>, store: &Store) {
        self.rows.retain(|row| !keys.contains(&row.entry.key));
        self.removed.extend(keys.clone());
        store.remove_entries(keys);
    }

    /// Takes in what has been read, and what other tabs have changed.
    pub fn refresh(&mut self, store: &Store) {
        for update in self.subscription.take_updates() {
            match update {
                Update::Removed(key) => self.rows.retain(|row| row.entry.key != key),
                Update::Stored(entry) if self.is_news(&entry) => match stored::read(&entry) {
                    Ok(row) => self.take_in(row, store),
                    Err(cause) => store.reject_entry(entry, cause),
                },
                Update::Stored(_) => {}
            }
        }
    }

    /// A row changes only by getting its mark.
    fn is_news(&self, entry: &Entry) -> bool {
        match self.place_of(&entry.key).map(|place| &self.rows[place]) {
            Some(row) => row.mark.is_none() && row.entry.text != entry.text,
            None => !self.removed.contains(&entry.key),
        }
    }

    /// Of two copies, every tab keeps the same one.
    fn take_in(&mut self, row: Row, store: &Store) {
        let key = row.entry.key.clone();
        let copy = self.rows.iter().find(|it| it.entry.key != key && it.hand_in == row.hand_in);
        let copy = copy.map(|copy| copy.entry.key.clone());
        self.insert(row);
        if let Some(copy) = copy {
            let (first, second) = if copy < key { (copy, key) } else { (key, copy) };
            if let Some(latest) = self.latest.iter_mut().find(|latest| **latest == second) {
                *latest = first;
            }
            self.remove(vec![second], store);
        }
    }

    fn insert(&mut self, row: Row) {
        match self.search(&row.entry.key) {
            Ok(place) => self.rows[place] = row,
            Err(place) => self.rows.insert(place, row),
        }
    }

    fn search(&self, key: &str) -> Result<usize, usize> {
        self.rows.binary_search_by(|row| row.entry.key.as_str().cmp(key))
    }
}
