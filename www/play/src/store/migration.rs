//! Takes over what version 1 kept in `localStorage`. It runs at every start, and whenever a tab of
//! that release writes. Its IDs are worked out from the data, so doing a step twice adds nothing.

use push_your_luck::Record;
use serde::{Deserialize, Serialize};

use super::database::Entry;
use super::{EarlierTotals, FinishedGame, Id, Profile, Store, Totals, format, name_key};
use platform::Area;

/// Version 1 knew a profile by its name: `profile:NAME`.
#[derive(Serialize, Deserialize)]
pub struct OldProfile {
    name: String,
    #[serde(default)]
    earlier: [Totals; 2],
}

/// Under `played:TIME-NUMBER:NAME`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OldGame {
    ended_at: f64,
    seat: usize,
    #[serde(default)]
    is_reviewed: bool,
    #[serde(default)]
    accuracy: Option<f64>,
    record: Record,
}

/// The ID of the profile that version 1 called `name`.
pub(super) fn id_of_old_profile(name: &str) -> Id {
    Id::of(&format!("profile:{}", name_key(name)))
}

impl From<OldProfile> for Profile {
    fn from(OldProfile { name, earlier }: OldProfile) -> Self {
        let has_games = earlier.iter().any(|totals| totals.count() > 0);
        let earlier = Vec::from_iter(has_games.then(|| EarlierTotals::new(earlier)));
        Self { earlier, ..Self::new(id_of_old_profile(&name), &name) }
    }
}

impl From<OldGame> for FinishedGame {
    fn from(OldGame { ended_at, seat, is_reviewed, accuracy, record }: OldGame) -> Self {
        Self { is_reviewed, accuracy, ..Self::new(record, seat, ended_at) }
    }
}

impl Store {
    pub(super) fn migrate_profiles(&self, keys: &[String]) {
        for key in keys.iter().filter(|key| key.starts_with("profile:")) {
            if self.read::<OldProfile>(key).is_some_and(|old| self.adopt_profile(old.into())) {
                self.remove(key);
            }
        }
    }

    /// The finished game or the hand-in under `key`, as the database is to hold it.
    pub(super) fn old_entry(&self, key: &str) -> Option<Entry> {
        let entry = match key.split(':').next()? {
            "played" => {
                let game = FinishedGame::from(self.read::<OldGame>(key)?);
                let owner = id_of_old_profile(key.splitn(3, ':').last()?);
                format::replay(&game.record, 0).map(|_| game.entry(owner))
            }
            "hand-in" => {
                let text = self.text(Area::Device, key)?;
                format::check_version(key, &text).map(|()| Entry { key: key.into(), text })
            }
            _ => return None,
        };
        entry.inspect_err(|&cause| self.reject(key, cause)).ok()
    }
}
