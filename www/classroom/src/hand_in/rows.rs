//! The rows of the teacher's table, kept in step with the database and so with other tabs.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ops::{Deref, Range};
use std::rc::Rc;

use play::store::{Entry, Store, Subscription, Update};
use solver::Mark;

use super::read::HandIn;
use super::row::Row;
use super::source::Source;
use super::stored;

/// In their order of arrival. A hand-in that comes twice has one row: the first.
#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    subscription: Subscription,
    /// The key of each hand-in that the teacher has just brought.
    latest: Vec<String>,
    /// How many of those that the teacher has just brought were here already.
    repeats: usize,
    unsaved: Vec<Entry>,
    unread: VecDeque<Update>,
    /// A read that began before their removal must not bring these keys back.
    removed: Rc<RefCell<Vec<String>>>,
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
        self.subscription.is_loaded() && self.unread.is_empty()
    }

    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.search(key).ok()
    }

    /// The place of each hand-in that the teacher has just brought, repeats included.
    pub fn latest(&self) -> Vec<usize> {
        self.latest.iter().filter_map(|key| self.place_of(key)).collect()
    }

    pub fn repeats(&self) -> usize {
        self.repeats
    }

    pub fn forget_latest(&mut self) {
        (self.latest, self.repeats) = (Vec::new(), 0);
    }

    /// It is stored by the next [`Self::save`]. For a repeat, returns where the first came from.
    pub fn add(&mut self, hand_in: &HandIn, source: Source, store: &Store) -> Option<Source> {
        let row = stored::new_row(hand_in, source, self.rows.len(), store.host().now());
        if let Some(known) = self.rows.iter().find(|known| known.id == row.id) {
            self.repeats += 1;
            self.latest.push(known.entry.key.clone());
            Some(known.source.clone())
        } else {
            self.removed.borrow_mut().retain(|key| *key != row.entry.key);
            self.latest.push(row.entry.key.clone());
            self.unsaved.push(row.entry.clone());
            self.insert(row);
            None
        }
    }

    pub fn save(&mut self, store: &Store) {
        store.add_entries(std::mem::take(&mut self.unsaved));
    }

    pub fn set_mark(&mut self, key: &str, mark: Mark, store: &Store) {
        let Some(place) = self.place_of(key) else { return };
        let row = &mut self.rows[place];
        let text = stored::with_mark(row, mark).unwrap_or_else(|| row.entry.text.clone());
        store.replace_entry(&row.entry, text.clone());
        (row.entry.text, row.mark) = (text, Some(mark));
    }

    /// So that one row which cannot be marked does not hold up the rest.
    pub fn give_up_on(&mut self, key: &str) {
        if let Some(place) = self.place_of(key) {
            self.rows[place].is_refused = true;
        }
    }

    /// Returns a function that brings them back.
    pub fn remove(&mut self, places: Range<usize>, store: &Store) -> impl FnOnce(&Store) + use<> {
        let entries = Vec::from_iter(self.rows.drain(places).map(|row| row.entry));
        let keys = Vec::from_iter(entries.iter().map(|entry| entry.key.clone()));
        let removed = self.removed.clone();
        removed.borrow_mut().extend(keys.clone());
        store.remove_entries(keys.clone());
        move |store| {
            removed.borrow_mut().retain(|key| !keys.contains(key));
            store.add_entries(entries);
        }
    }

    /// Takes in one entry that has been read, or that another tab has changed. Says whether there
    /// was one.
    pub fn read_one(&mut self, store: &Store) -> bool {
        self.unread.extend(self.subscription.take_updates());
        let Some(update) = self.unread.pop_front() else { return false };
        match update {
            Update::Removed(key) => self.rows.retain(|row| row.entry.key != key),
            Update::Stored(entry) if self.is_news(&entry) => match stored::read(&entry) {
                Ok(row) => self.take_in(row, store),
                Err(cause) => store.reject_entry(entry, cause),
            },
            Update::Stored(_) => {}
        }
        true
    }

    /// A row changes only by getting its mark.
    fn is_news(&self, entry: &Entry) -> bool {
        match self.place_of(&entry.key).map(|place| &self.rows[place]) {
            Some(row) => row.mark.is_none() && row.entry.text != entry.text,
            None => !self.removed.borrow().contains(&entry.key),
        }
    }

    /// Of two copies, every tab keeps the same one.
    fn take_in(&mut self, row: Row, store: &Store) {
        let key = row.entry.key.clone();
        let copy = self.rows.iter().find(|it| it.entry.key != key && it.id == row.id);
        let copy = copy.map(|copy| copy.entry.key.clone());
        self.insert(row);
        if let Some(copy) = copy {
            let (first, second) = if copy < key { (copy, key) } else { (key, copy) };
            for latest in self.latest.iter_mut().filter(|latest| **latest == second) {
                latest.clone_from(&first);
                self.repeats += 1;
            }
            if let Some(place) = self.place_of(&second) {
                drop(self.remove(place..place + 1, store));
            }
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
