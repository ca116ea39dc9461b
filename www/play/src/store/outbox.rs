//! Entries on their way to the database. Each waits in `localStorage`, and is removed from there
//! only once the database has it. So closing the tab loses nothing, and where there is no
//! database the entries simply stay. Version 1's history is moved in the same way.

use super::Store;
use super::database::Entry;
use super::local::PREFIX;
use platform::Area;
use platform::database::{Answer, Request};

const OUTBOX: &str = "outbox:";
/// In bytes: under half of `localStorage`, which the game in play and the host page need too.
const ROOM: usize = 2_000_000;

impl Store {
    /// Adds each entry whose key is free.
    pub fn add_entries(&self, entries: Vec<Entry>) {
        let size = |key: &String| self.text(Area::Device, key).map_or(0, |text| text.len());
        let mut used: usize = self.keys("").iter().map(size).sum();
        let mut waiting = Vec::new();
        for entry in entries {
            let key = format!("{OUTBOX}{}", entry.key);
            used += entry.text.len();
            if used <= ROOM {
                // A refusal here is no news: the database may still take it.
                let _ = self.host.storage().set(
                    Area::Device,
                    &format!("{PREFIX}{key}"),
                    Some(&entry.text),
                );
            }
            waiting.push((key, entry));
        }
        self.send(waiting);
    }

    /// Sends whichever of these keys of `localStorage` belong in the database.
    pub(super) fn move_to_database(&self, keys: Vec<String>) {
        self.migrate_profiles(&keys);
        self.send(self.waiting_under(keys));
    }

    /// Each waiting entry, with its key in `localStorage`.
    pub(super) fn outbox(&self) -> Vec<(String, Entry)> {
        self.waiting_under(self.keys(""))
    }

    pub(super) fn replace_in_outbox(&self, old: &Entry, new: &str) {
        let key = format!("{OUTBOX}{}", old.key);
        if self.text(Area::Device, &key).is_some_and(|text| text == old.text) {
            self.set_text(Area::Device, &key, Some(new));
        }
    }

    pub(super) fn remove_from_outbox(&self, prefixes: &[String]) {
        for (key, entry) in self.outbox() {
            if prefixes.iter().any(|prefix| entry.key.starts_with(prefix)) {
                self.remove(&key);
                self.publish(&entry.key, None);
            }
        }
    }

    fn waiting_under(&self, keys: Vec<String>) -> Vec<(String, Entry)> {
        let read = |key: String| {
            let entry = match key.strip_prefix(OUTBOX) {
                Some(inner) => Entry { key: inner.into(), text: self.text(Area::Device, &key)? },
                None => self.old_entry(&key)?,
            };
            Some((key, entry))
        };
        keys.into_iter().filter_map(read).collect()
    }

    fn send(&self, waiting: Vec<(String, Entry)>) {
        if waiting.is_empty() {
            return;
        }
        let (mut keys, mut changes) = (Vec::new(), Vec::new());
        for (key, entry) in waiting {
            self.publish(&entry.key, Some(&entry.text));
            keys.push(key);
            changes.push(entry.into());
        }
        self.ask(Request::Write(changes), move |store, answer| {
            if answer == Answer::Written {
                keys.iter().for_each(|key| store.remove(key));
                // There may have been no room for them until now.
                store.migrate_profiles(&store.keys(""));
            }
        });
    }
}
