//! One tab's history, as the HTML Standard describes it.

use std::cell::{Cell, RefCell};

use platform::History;
use url::Url;

#[derive(Clone)]
struct Entry {
    address: Url,
    state: Option<String>,
    /// Moving between entries of one document loads nothing.
    document: usize,
}

/// What a page sees of a move.
#[derive(PartialEq)]
pub(crate) enum Move {
    WithinPage,
    Load,
}

pub struct MemoryHistory {
    entries: RefCell<Vec<Entry>>,
    current: Cell<usize>,
    /// How many entries the page has asked to go back.
    asked_back: Cell<Option<usize>>,
    writes: Cell<usize>,
}

impl MemoryHistory {
    pub(crate) fn new(address: Url) -> Self {
        Self {
            entries: RefCell::new(vec![Entry { address, state: None, document: 0 }]),
            current: Cell::new(0),
            asked_back: Cell::new(None),
            writes: Cell::new(0),
        }
    }

    pub fn entries_behind(&self) -> usize {
        self.current.get()
    }

    pub fn entries_ahead(&self) -> usize {
        self.entries.borrow().len() - self.current.get() - 1
    }

    /// How often a page has pushed, replaced or gone back.
    pub fn writes(&self) -> usize {
        self.writes.get()
    }

    pub(crate) fn take_asked_back(&self) -> Option<usize> {
        self.asked_back.take()
    }

    /// `None` if there is no such entry.
    pub(crate) fn go(&self, entries: isize) -> Option<Move> {
        let to = self.current.get().checked_add_signed(entries)?;
        let is_same_document = self.entries.borrow().get(to)?.document == self.entry().document;
        self.current.set(to);
        Some(if is_same_document { Move::WithinPage } else { Move::Load })
    }

    /// Follows a link, which may be relative.
    pub(crate) fn visit(&self, link: &str) -> Move {
        let (here, mut there) = (self.entry(), self.entry_at(link, None));
        let page = |entry: &Entry| entry.address[..url::Position::AfterQuery].to_string();
        let is_within_page = there.address.fragment().is_some() && page(&there) == page(&here);
        if !is_within_page {
            let documents = self.entries.borrow().iter().map(|entry| entry.document).max();
            there.document = documents.unwrap_or(0) + 1;
        }
        if there.address == here.address {
            self.entries.borrow_mut()[self.current.get()] = there;
        } else {
            self.add(there);
        }
        if is_within_page { Move::WithinPage } else { Move::Load }
    }

    fn entry(&self) -> Entry {
        self.entries.borrow()[self.current.get()].clone()
    }

    fn entry_at(&self, link: &str, state: Option<&str>) -> Entry {
        let here = self.entry();
        let address = here.address.join(link).expect("the link is an address");
        Entry { address, state: state.map(String::from), ..here }
    }

    /// The entries ahead are lost.
    fn add(&self, entry: Entry) {
        self.current.set(self.current.get() + 1);
        self.entries.borrow_mut().splice(self.current.get().., [entry]);
    }

    fn count_write(&self) {
        // Browsers disagree on which entry such a write would reach.
        assert_eq!(self.asked_back.get(), None, "history was written while it was going back");
        self.writes.set(self.writes.get() + 1);
    }
}

impl History for MemoryHistory {
    fn address(&self) -> String {
        self.entry().address.into()
    }

    fn state(&self) -> Option<String> {
        self.entry().state
    }

    fn push(&self, address: &str, state: &str) {
        self.count_write();
        self.add(self.entry_at(address, Some(state)));
    }

    fn replace(&self, address: &str, state: &str) {
        self.count_write();
        let entry = self.entry_at(address, Some(state));
        self.entries.borrow_mut()[self.current.get()] = entry;
    }

    fn go_back(&self, entries: usize) {
        self.count_write();
        assert!(entries <= self.entries_behind(), "the page tried to leave the site");
        self.asked_back.set(Some(entries));
    }
}
