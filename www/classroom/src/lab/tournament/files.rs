//! A tournament's files, kept in the database. Its results are worked out again from them.

use play::context::Context;
use play::files::OpenedFile;
use play::store::{Entry, Store, Subscription, Update};
use push_your_luck::GameId;
use ui::Phrase;

use super::field::Field;
use super::stored;

pub struct Files {
    game: GameId,
    subscription: Subscription,
    /// Each with the ID of its entry in the field.
    entered: Vec<(usize, Entry)>,
}

impl Files {
    pub fn open(game: GameId, store: &Store) -> Self {
        let subscription = store.subscribe(vec![stored::prefix(game)]);
        Self { game, subscription, entered: Vec::new() }
    }

    /// They join the field at the next [`Self::refresh`]. A file that is entered already stays one entry.
    pub fn add(&self, files: Vec<OpenedFile>, store: &Store) {
        let now = store.host().now();
        let write = |(number, file)| stored::write(file, self.game, now, number);
        let is_new = |new: &Entry| self.entered.iter().all(|(_, entry)| entry.text != new.text);
        store.add_entries(files.into_iter().enumerate().map(write).filter(is_new).collect());
    }

    /// Removes the entries with these IDs, and offers to undo `what`.
    pub fn remove(&mut self, ids: &[usize], what: Phrase, field: &mut Field, cx: &mut Context) {
        let removed = self.entered.extract_if(.., |(id, _)| ids.contains(id));
        let removed = Vec::from_iter(removed.map(|(_, entry)| entry));
        ids.iter().for_each(|&id| field.remove(id));
        cx.store.remove_entries(removed.iter().map(|entry| entry.key.clone()).collect());
        cx.offer_undo(what, |cx| cx.store.add_entries(removed));
    }

    /// Brings `field` in step with what is stored. Says whether that changed it.
    pub fn refresh(&mut self, field: &mut Field, store: &Store) -> bool {
        let mut is_changed = false;
        for update in self.subscription.take_updates() {
            let (Update::Stored(Entry { key, .. }) | Update::Removed(key)) = &update;
            let place = self.entered.iter().position(|(_, entry)| entry.key == *key);
            match (update, place) {
                (Update::Removed(_), Some(place)) => field.remove(self.entered.remove(place).0),
                (Update::Stored(entry), None) => match stored::read(&entry) {
                    Ok(file) => self.entered.push((field.enter(file, self.game), entry)),
                    Err(cause) => store.reject_entry(entry, cause),
                },
                _ => continue,
            }
            is_changed = true;
        }
        is_changed
    }
}
