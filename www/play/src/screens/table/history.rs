//! Puts a finished game in its players' profiles.

use solver::{Request, Review};

use super::Session;
use crate::context::Context;
use crate::store::Entry;

/// The finished game as each profile has it.
#[derive(Default)]
pub struct ProfileEntries(Vec<Entry>);

impl ProfileEntries {
    /// Unless the game `is_solved` already, its accuracy waits until a profile is opened.
    pub fn add(session: &mut Session, is_solved: bool, cx: &mut Context) -> Self {
        session.update_seating(&cx.store);
        let record = session.credited_game().record().clone();
        let entries = cx.store.add_finished_game(&record, &session.seating);
        if is_solved && !entries.is_empty() {
            cx.ask(Request::Review(record));
        }
        Self(entries)
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.iter().map(|entry| entry.key.clone()).collect()
    }

    pub fn note_review(&self, review: &Review, cx: &Context) {
        for entry in &self.0 {
            cx.store.note_review(entry, review);
        }
    }
}
