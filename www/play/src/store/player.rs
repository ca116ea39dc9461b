//! Whose ladder, daily games and puzzles are on show: those of the last person to play alone.

use super::{Id, Profile, Progress, Store};

impl Store {
    /// Empty for the guest.
    pub fn player_name(&self) -> String {
        self.preferences().usable_name().unwrap_or_default().into()
    }

    /// `None` until they have played.
    pub fn player(&self) -> Option<Profile> {
        self.profile_named(&self.player_name())
    }

    pub fn progress(&self) -> Progress {
        self.player().map(|profile| profile.progress).unwrap_or_default()
    }

    pub fn change_progress<T>(&self, change: impl FnOnce(&mut Progress) -> T) -> Option<T> {
        self.change_progress_of(self.open_profile(&self.player_name()).id, change)
    }

    /// Reads it again first, since another tab may have changed it.
    pub fn change_progress_of<T>(
        &self,
        id: Id,
        change: impl FnOnce(&mut Progress) -> T,
    ) -> Option<T> {
        let mut profile = self.profile(id)?;
        let before = profile.progress.clone();
        let result = change(&mut profile.progress);
        if profile.progress != before {
            self.save_profile(&profile);
        }
        Some(result)
    }
}
