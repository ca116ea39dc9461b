use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};

use super::{Answer, Change, Database, Event, Request};

/// A database that leaves no trace, for a teacher's preview and for tests.
#[derive(Default)]
pub struct MemoryDatabase {
    pub texts: RefCell<BTreeMap<String, String>>,
    events: RefCell<VecDeque<Event>>,
}

impl MemoryDatabase {
    /// Carries out `request`. Also returns the keys that it changed.
    pub fn answer(&self, request: Request) -> (Answer, Vec<String>) {
        match request {
            Request::Keys(prefix) => (Answer::Keys(self.keys(&prefix)), Vec::new()),
            Request::Read(keys) => {
                let texts = self.texts.borrow();
                (
                    Answer::Texts(keys.iter().map(|key| texts.get(key).cloned()).collect()),
                    Vec::new(),
                )
            }
            Request::Entries(prefix) => {
                let with_text = |key: String| (key.clone(), self.texts.borrow()[&key].clone());
                (
                    Answer::Entries(self.keys(&prefix).into_iter().map(with_text).collect()),
                    Vec::new(),
                )
            }
            Request::Write(changes) => {
                (Answer::Written, changes.into_iter().flat_map(|it| self.apply(it)).collect())
            }
        }
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let texts = self.texts.borrow();
        let later = texts.range(prefix.to_string()..).map(|(key, _)| key);
        later.take_while(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn apply(&self, change: Change) -> Vec<String> {
        let (key, expected, text) = match change {
            Change::Add { key, text } => (key, None, text),
            Change::Replace { key, old, text } => (key, Some(old), text),
            Change::Remove { prefix } => {
                let keys = self.keys(&prefix);
                for key in &keys {
                    self.texts.borrow_mut().remove(key);
                }
                return keys;
            }
        };
        let mut texts = self.texts.borrow_mut();
        if texts.get(&key) != expected.as_ref() {
            return Vec::new();
        }
        texts.insert(key.clone(), text);
        vec![key]
    }
}

impl Database for MemoryDatabase {
    fn send(&self, ticket: u32, request: Request) {
        let (answer, changed) = self.answer(request);
        let mut events = self.events.borrow_mut();
        events.push_back(Event::Answer(ticket, answer));
        if !changed.is_empty() {
            events.push_back(Event::Changed(changed));
        }
    }

    fn next_event(&self) -> Option<Event> {
        self.events.borrow_mut().pop_front()
    }
}
