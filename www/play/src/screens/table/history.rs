//! Puts a finished game in its players' profiles.

use solver::Review;

use super::Session;
use crate::context::Context;
use crate::store::Entry;

/// The finished game as each profile has it.
#[derive(Default)]
pub struct ProfileEntries(Vec<Entry>);

impl ProfileEntries {
    pub fn add(session: &mut Session, cx: &Context) -> Self {
        session.update_seating(&cx.store);
        session.note_daily_result(cx);
        let rung = session.occasion.rung.as_deref().filter(|_| !session.master_missed);
        Self(cx.store.add_finished_game(&session.credited_game(), &session.seating, rung))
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
