//! How a screen reads the database: it gets the entries a page at a time, and then each change.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::Store;
use super::database::Entry;
use platform::database::{Answer, Request};

/// Few enough for their games to be replayed between two frames or so.
const PAGE: usize = 100;

/// Dropping it ends the reading.
#[derive(Default)]
pub struct Subscription(Rc<RefCell<State>>);

pub enum Update {
    /// It may have come before, with the same text or another.
    Stored(Entry),
    Removed(String),
}

#[derive(Default)]
pub(super) struct State {
    prefixes: Vec<String>,
    skips_texts: bool,
    unlisted_prefixes: usize,
    unread_keys: Vec<String>,
    is_reading: bool,
    is_loaded: bool,
    updates: Vec<Update>,
}

impl Subscription {
    pub fn take_updates(&self) -> Vec<Update> {
        std::mem::take(&mut self.0.borrow_mut().updates)
    }

    /// Whether all that was stored when it began has come, or the database has refused.
    pub fn is_loaded(&self) -> bool {
        self.0.borrow().is_loaded
    }
}

impl State {
    fn covers(&self, key: &str) -> bool {
        self.prefixes.iter().any(|prefix| key.starts_with(prefix))
    }
}

impl Store {
    /// Follows the entries whose keys start with any of `prefixes`.
    pub fn subscribe(&self, prefixes: Vec<String>) -> Subscription {
        self.begin(State { prefixes, ..State::default() })
    }

    /// The same for counting: entries may come without their text.
    pub(super) fn subscribe_to_keys(&self, prefix: &str) -> Subscription {
        self.begin(State { prefixes: vec![prefix.into()], skips_texts: true, ..State::default() })
    }

    fn begin(&self, mut state: State) -> Subscription {
        let waiting = self.outbox().into_iter().map(|(_, entry)| entry);
        let waiting = waiting.filter(|entry| state.covers(&entry.key));
        state.updates = waiting.map(Update::Stored).collect();
        state.unlisted_prefixes = state.prefixes.len();
        let prefixes = state.prefixes.clone();
        let state = Rc::new(RefCell::new(state));
        for prefix in prefixes {
            let state = Rc::downgrade(&state);
            self.ask(Request::Keys(prefix), move |store, answer| store.take_keys(&state, answer));
        }
        let mut subscriptions = self.subscriptions.borrow_mut();
        subscriptions.retain(|state| state.strong_count() > 0);
        subscriptions.push(Rc::downgrade(&state));
        Subscription(state)
    }

    /// Passes on a change that has not reached the database, and perhaps never will.
    pub(super) fn publish(&self, key: &str, text: Option<&str>) {
        for state in self.subscriptions.borrow().iter().filter_map(Weak::upgrade) {
            let mut state = state.borrow_mut();
            if state.covers(key) {
                state.updates.push(update(key.into(), text.map(Into::into)));
            }
        }
    }

    pub(super) fn read_again(&self, keys: &[String]) {
        for state in self.subscriptions.borrow().iter().filter_map(Weak::upgrade) {
            let covered = Vec::from_iter(keys.iter().filter(|key| state.borrow().covers(key)));
            state.borrow_mut().unread_keys.extend(covered.into_iter().cloned());
            self.read_page(&state);
        }
    }

    fn take_keys(&self, state: &Weak<RefCell<State>>, answer: Answer) {
        let Some(shared) = state.upgrade() else { return };
        let keys = if let Answer::Keys(keys) = answer { keys } else { Vec::new() };
        let mut state = shared.borrow_mut();
        state.unlisted_prefixes -= 1;
        if state.skips_texts {
            state.updates.extend(keys.into_iter().map(|key| update(key, Some(String::new()))));
        } else {
            state.unread_keys.extend(keys);
        }
        drop(state);
        self.read_page(&shared);
    }

    fn read_page(&self, shared: &Rc<RefCell<State>>) {
        let mut state = shared.borrow_mut();
        if state.is_reading {
            return;
        }
        if state.unread_keys.is_empty() {
            state.is_loaded = state.unlisted_prefixes == 0;
            return;
        }
        state.is_reading = true;
        let length = state.unread_keys.len().min(PAGE);
        let keys: Vec<String> = state.unread_keys.drain(..length).collect();
        let weak = Rc::downgrade(shared);
        self.ask(Request::Read(keys.clone()), move |store, answer| {
            let Some(shared) = weak.upgrade() else { return };
            shared.borrow_mut().is_reading = false;
            if let Answer::Texts(texts) = answer {
                let updates = keys.into_iter().zip(texts).map(|(key, text)| update(key, text));
                shared.borrow_mut().updates.extend(updates);
            }
            store.read_page(&shared);
        });
    }
}

fn update(key: String, text: Option<String>) -> Update {
    match text {
        Some(text) => Update::Stored(Entry { key, text }),
        None => Update::Removed(key),
    }
}
