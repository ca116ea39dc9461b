//! Storage with room for a long history, which answers later: IndexedDB in a browser.

mod memory;

use serde::{Deserialize, Serialize};

pub use self::memory::MemoryDatabase;

/// Texts under keys, shared by every tab. Requests are carried out in the order that they are sent.
pub trait Database {
    /// An [`Event::Answer`] with this ticket follows.
    fn send(&self, ticket: u32, request: Request);

    /// The oldest event that has not been taken yet.
    fn next_event(&self) -> Option<Event>;

    /// `listener` is called when an event comes later. A database that answers at once needs none.
    fn listen(&self, _listener: Box<dyn Fn()>) {}

    /// Asks the browser not to evict this site's storage, `localStorage` included. It may say no.
    fn ask_to_persist(&self) {}
}

#[derive(Clone, Debug, Serialize)]
pub enum Request {
    /// The keys that start with this text, in order.
    Keys(String),
    /// The text under each of these keys.
    Read(Vec<String>),
    /// The keys that start with this text, each with its own text.
    Entries(String),
    /// Makes all of the changes, or none.
    Write(Vec<Change>),
}

#[derive(Clone, Debug, Serialize)]
pub enum Change {
    /// Does nothing if the key is taken, so it is safe to repeat.
    Add { key: String, text: String },
    /// Does nothing unless the key holds `old`, so it never undoes another tab's change.
    Replace { key: String, old: String, text: String },
    /// Removes every key that starts with `prefix`.
    Remove { prefix: String },
}

#[derive(Clone, Debug, Deserialize)]
pub enum Event {
    Answer(u32, Answer),
    /// This tab or another has changed these keys.
    Changed(Vec<String>),
    /// Another tab has changed this key of `localStorage`.
    LocalChanged(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub enum Answer {
    Keys(Vec<String>),
    Texts(Vec<Option<String>>),
    Entries(Vec<(String, String)>),
    Written,
    /// The database is denied or full.
    Failed,
    /// A newer release has rebuilt the database.
    Newer,
}
