//! How many games each profile has, from their keys alone.

use std::collections::BTreeSet;

use super::finished_games::{KIND, prefix_of, split_key};
use super::{FinishedGame, Id, Profile, Store, Subscription, Update, format};

#[derive(Default)]
pub struct GameCounts {
    subscription: Subscription,
    keys: BTreeSet<String>,
    /// The games of each owner whose profile is missing, which are read to find its name.
    strays: Vec<(Id, Subscription)>,
}

impl GameCounts {
    pub fn open(store: &Store) -> Self {
        Self { subscription: store.subscribe_to_keys(KIND), ..Self::default() }
    }

    pub fn is_loaded(&self) -> bool {
        self.subscription.is_loaded()
    }

    /// Every profile, with its number of games as now known.
    pub fn profiles(&mut self, store: &Store) -> Vec<(Profile, usize)> {
        for update in self.subscription.take_updates() {
            match update {
                Update::Stored(entry) => self.keys.insert(entry.key),
                Update::Removed(key) => self.keys.remove(&key),
            };
        }
        self.restore_profiles(store);
        let counted = |profile: Profile| {
            let mut games = BTreeSet::new();
            for id in store.merged_ids(profile.id) {
                let keys = self.keys.range(prefix_of(id)..).map_while(|key| split_key(key));
                let own = keys.take_while(|(owner, _)| *owner == id);
                games.extend(own.map(|(_, game)| game.to_string()));
            }
            let count = profile.earlier_games().saturating_add(games.len());
            (profile, count)
        };
        store.profiles().into_iter().map(counted).collect()
    }

    /// Games outlive a profile that was damaged, or that the host page cleared from `localStorage`.
    fn restore_profiles(&mut self, store: &Store) {
        let mut owners = Vec::from_iter(self.keys.iter().filter_map(|key| Some(split_key(key)?.0)));
        owners.dedup();
        for owner in owners {
            if !store.has_profile(owner) && self.strays.iter().all(|(id, _)| *id != owner) {
                self.strays.push((owner, store.subscribe(vec![prefix_of(owner)])));
            }
        }
        self.strays.retain(|(owner, games)| {
            let name = games.take_updates().into_iter().find_map(owners_name);
            if let Some(name) = name.filter(|_| !store.has_profile(*owner)) {
                store.adopt_profile(Profile::new(*owner, &name));
            }
            !store.has_profile(*owner)
        });
    }
}

fn owners_name(update: Update) -> Option<String> {
    let Update::Stored(entry) = update else { return None };
    let game: FinishedGame = format::decode(&entry.key, &entry.text).ok()?;
    Some(game.record.players.get(game.seat)?.name.clone())
}
