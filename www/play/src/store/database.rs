//! Requests to the database, and what to do when each is answered.

use std::cell::{Cell, RefCell};

use super::format::Unreadable;
use super::local::PREFIX;
use super::{Store, Trouble};
use platform::database::{Answer, Change, Event, Request};

type Then = Box<dyn FnOnce(&Store, Answer)>;

#[derive(Default)]
pub(super) struct Requests {
    last_ticket: Cell<u32>,
    unanswered: RefCell<Vec<(u32, Then)>>,
}

/// A key of the database and its text.
#[derive(Clone)]
pub struct Entry {
    pub key: String,
    pub text: String,
}

impl From<Entry> for Change {
    fn from(Entry { key, text }: Entry) -> Self {
        Self::Add { key, text }
    }
}

impl Store {
    /// Takes in answers and other tabs' changes. Returns whether there were any.
    pub fn receive(&self) -> bool {
        let mut has_news = false;
        while let Some(event) = self.host.database().next_event() {
            has_news = true;
            match event {
                Event::Answer(ticket, answer) => self.take_answer(ticket, answer),
                Event::Changed(keys) => self.read_again(&keys),
                Event::LocalChanged(key) => {
                    self.move_to_database(Vec::from_iter(key.strip_prefix(PREFIX).map(Into::into)));
                }
            }
        }
        has_news
    }

    /// Changes an entry, unless another tab has changed or removed it since it was read.
    pub fn replace_entry(&self, old: &Entry, new: String) {
        self.replace_in_outbox(old, &new);
        let change = Change::Replace { key: old.key.clone(), old: old.text.clone(), text: new };
        self.ask(Request::Write(vec![change]), |_, _| {});
    }

    /// Removes the entries whose keys start with any of `prefixes`.
    pub fn remove_entries(&self, prefixes: Vec<String>) {
        self.remove_from_outbox(&prefixes);
        let changes = prefixes.into_iter().map(|prefix| Change::Remove { prefix });
        self.ask(Request::Write(changes.collect()), |_, _| {});
    }

    /// Tells the player of an entry that cannot be used, and sets it aside if it is damaged.
    pub fn reject_entry(&self, Entry { key, text }: Entry, cause: Unreadable) {
        if cause == Unreadable::Newer {
            return self.report(Trouble::Newer);
        }
        self.report(Trouble::Damaged);
        let copy = Change::Add { key: self.key_for_damaged(&key), text };
        self.ask(Request::Write(vec![copy, Change::Remove { prefix: key }]), |_, _| {});
    }

    pub(super) fn ask(&self, request: Request, then: impl FnOnce(&Self, Answer) + 'static) {
        let ticket = self.requests.last_ticket.get() + 1;
        self.requests.last_ticket.set(ticket);
        self.requests.unanswered.borrow_mut().push((ticket, Box::new(then)));
        self.host.database().send(ticket, request);
    }

    fn take_answer(&self, ticket: u32, answer: Answer) {
        match answer {
            Answer::Failed if self.is_denied() => self.report(Trouble::NotSaved),
            Answer::Failed => self.report(Trouble::NoDatabase),
            Answer::Newer => self.report(Trouble::Newer),
            _ => {}
        }
        let unanswered = &self.requests.unanswered;
        let place = unanswered.borrow().iter().position(|(asked, _)| *asked == ticket);
        if let Some(place) = place {
            let (_, then) = unanswered.borrow_mut().remove(place);
            then(self, answer);
        }
    }
}
