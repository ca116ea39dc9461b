//! Who plays on this device. Games belong to a profile's ID, so its name can change.

use serde::{Deserialize, Serialize};

use super::{Id, Progress, Store, Totals, name_key};

const KIND: &str = "person:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub id: Id,
    /// As first typed. Games played without a name share the profile whose name is empty.
    pub name: String,
    #[serde(default)]
    pub earlier: Vec<EarlierTotals>,
    /// The profile that now has this one's games. They stay under this ID, so a merge moves none.
    #[serde(default)]
    pub merged_into: Option<Id>,
    #[serde(default, skip_serializing_if = "Progress::is_empty")]
    pub progress: Progress,
}

/// Games that version 1 added up when it ran out of room for their records.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EarlierTotals {
    pub id: Id,
    /// Greed's, then Ten and a Half's.
    pub totals: [Totals; 2],
}

impl EarlierTotals {
    pub fn new(totals: [Totals; 2]) -> Self {
        let mut counts = String::new();
        for totals in &totals {
            let came = totals.own_luck.iter().chain(&totals.others_luck).map(|row| row[0] as u32);
            counts.extend(totals.games.into_iter().chain(came).map(|count| format!("{count} ")));
        }
        Self { id: Id::of(&counts), totals }
    }
}

impl Profile {
    pub fn new(id: Id, name: &str) -> Self {
        let progress = Progress::default();
        Self { id, name: name.trim().into(), earlier: Vec::new(), merged_into: None, progress }
    }

    pub fn is_guest(&self) -> bool {
        name_key(&self.name).is_empty()
    }

    /// How many of its games are known only as totals.
    pub fn earlier_games(&self) -> usize {
        let totals = self.earlier.iter().flat_map(|earlier| &earlier.totals);
        totals.map(Totals::count).fold(0, usize::saturating_add)
    }

    fn add_earlier(&mut self, more: Vec<EarlierTotals>) {
        for earlier in more {
            if self.earlier.iter().all(|known| known.id != earlier.id) {
                self.earlier.push(earlier);
            }
        }
    }
}

impl Store {
    /// The profile that has the games of `id`: its own, or the one that it was merged into.
    pub fn profile(&self, id: Id) -> Option<Profile> {
        let (mut profile, mut passed) = (self.read_profile(id)?, vec![id]);
        // Two tabs can merge two profiles into each other. The lower ID then stands for both.
        while let Some(next) = profile.merged_into.and_then(|next| self.read_profile(next)) {
            if let Some(start) = passed.iter().position(|&id| id == next.id) {
                profile = self.read_profile(*passed[start..].iter().min()?)?;
                break;
            }
            passed.push(next.id);
            profile = next;
        }
        Some(Profile { merged_into: None, ..profile })
    }

    /// In the order of their names.
    pub fn profiles(&self) -> Vec<Profile> {
        let unmerged = |id| self.profile(id).filter(|profile| profile.id == id);
        let mut profiles: Vec<Profile> = Vec::new();
        for profile in self.profile_ids().into_iter().filter_map(unmerged) {
            let key = name_key(&profile.name);
            profiles
                .insert(profiles.partition_point(|other| name_key(&other.name) <= key), profile);
        }
        profiles
    }

    pub fn profile_named(&self, name: &str) -> Option<Profile> {
        let key = name_key(name);
        self.profiles().into_iter().find(|profile| name_key(&profile.name) == key)
    }

    /// Creates the profile if the name is new.
    pub fn open_profile(&self, name: &str) -> Profile {
        self.profile_named(name).unwrap_or_else(|| {
            let profile = Profile::new(Id::random(), name);
            self.save_profile(&profile);
            profile
        })
    }

    /// If another profile has that name, this one is merged into it.
    pub fn rename_profile(&self, id: Id, name: &str) {
        let Some(mut profile) = self.profile(id) else { return };
        let old_name = std::mem::replace(&mut profile.name, name.trim().into());
        self.save_under_name(profile);
        self.rename_in_preferences(&old_name, name.trim());
    }

    pub fn delete_profile(&self, id: Id) {
        let Some(profile) = self.profile(id) else { return };
        self.remove_entries(self.prefixes_of_games(id));
        for id in self.merged_ids(id) {
            self.unsaved_profiles.borrow_mut().retain(|profile| profile.id != id);
            self.remove(&key(id));
        }
        self.rename_in_preferences(&profile.name, "");
    }

    /// Adds a profile that may be here already, by its ID or by its name.
    pub(super) fn adopt_profile(&self, adopted: Profile) -> bool {
        match self.profile(adopted.id) {
            Some(mut known) => {
                known.add_earlier(adopted.earlier);
                self.save_profile(&known)
            }
            None => self.save_under_name(adopted),
        }
    }

    /// `id` and every ID that shares its profile.
    pub(super) fn merged_ids(&self, id: Id) -> Vec<Id> {
        let owner = |id| self.profile(id).map_or(id, |profile| profile.id);
        let (mut ids, own) = (self.profile_ids(), owner(id));
        ids.retain(|&other| other != id && owner(other) == own);
        ids.push(id);
        ids
    }

    /// Also true of a profile that only a newer release can read.
    pub(super) fn has_profile(&self, id: Id) -> bool {
        self.read_profile(id).is_some() || self.has(&key(id))
    }

    /// One that storage refuses lasts for this visit.
    pub(super) fn save_profile(&self, profile: &Profile) -> bool {
        let is_saved = self.write(&key(profile.id), profile);
        let mut unsaved = self.unsaved_profiles.borrow_mut();
        unsaved.retain(|known| known.id != profile.id);
        if !is_saved {
            unsaved.push(profile.clone());
        }
        is_saved
    }

    pub(super) fn save_under_name(&self, mut profile: Profile) -> bool {
        if let Some(mut other) = self.profile_named(&profile.name).filter(|it| it.id != profile.id)
        {
            other.add_earlier(profile.earlier.clone());
            other.progress.merge(&profile.progress);
            if !self.save_profile(&other) {
                return false;
            }
            (profile.merged_into, profile.earlier) = (Some(other.id), Vec::new());
            profile.progress = Progress::default();
        }
        self.save_profile(&profile)
    }

    pub(super) fn read_profile(&self, id: Id) -> Option<Profile> {
        let unsaved = self.unsaved_profiles.borrow().iter().find(|it| it.id == id).cloned();
        unsaved.or_else(|| Some(Profile { id, ..self.read(&key(id))? }))
    }

    fn profile_ids(&self) -> Vec<Id> {
        let keys = self.keys(KIND);
        let mut ids = Vec::from_iter(keys.iter().filter_map(|key| Id::parse(&key[KIND.len()..])));
        for unsaved in self.unsaved_profiles.borrow().iter() {
            if !ids.contains(&unsaved.id) {
                ids.push(unsaved.id);
            }
        }
        ids
    }
}

fn key(id: Id) -> String {
    format!("{KIND}{id}")
}
