//! A copy of a profile in memory, so that deleting or replacing it can be undone.

use std::cell::RefCell;
use std::rc::Rc;

use platform::database::{Answer, Request};

use super::{Entry, Id, Preferences, Profile, Store};

pub struct ProfileBackup {
    /// The profile, and those that were merged into it.
    profiles: Vec<Profile>,
    /// As stored, so that those of a newer release come back too. The database fills it later.
    games: Rc<RefCell<Vec<Entry>>>,
    preferences: Preferences,
}

impl Store {
    /// The database reads the games before it makes any change that is asked for after this.
    pub fn back_up_profile(&self, id: Id) -> ProfileBackup {
        let games = Rc::new(RefCell::new(Vec::new()));
        for prefix in self.prefixes_of_games(id) {
            let waiting = self.outbox().into_iter().map(|(_, entry)| entry);
            games.borrow_mut().extend(waiting.filter(|entry| entry.key.starts_with(&prefix)));
            let games = games.clone();
            self.ask(Request::Entries(prefix), move |_, answer| {
                if let Answer::Entries(entries) = answer {
                    let entries = entries.into_iter().map(|(key, text)| Entry { key, text });
                    games.borrow_mut().extend(entries);
                }
            });
        }
        let profiles = self.merged_ids(id).into_iter().filter_map(|id| self.read_profile(id));
        ProfileBackup { profiles: profiles.collect(), games, preferences: self.preferences() }
    }

    pub fn restore_profile(&self, backup: ProfileBackup) {
        let ProfileBackup { mut profiles, games, preferences } = backup;
        // One that was merged would stand alone, and hold the name, until its owner is back.
        profiles.sort_by_key(|profile| profile.merged_into.is_some());
        for profile in profiles {
            match profile.merged_into {
                Some(_) => self.save_profile(&profile),
                // Someone may have taken its name since.
                None => self.save_under_name(profile),
            };
        }
        self.change_preferences(|now| now.take_names_of(preferences));
        // Answers come in order, so by this one the games have been read.
        self.ask(Request::Read(Vec::new()), move |store, _| store.add_entries(games.take()));
    }
}
