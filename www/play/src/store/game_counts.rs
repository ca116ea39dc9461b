//! How many games each profile has, from their keys alone.

use super::finished_games::{KIND, owner_of, prefix_of};
use super::{FinishedGame, Id, Profile, Store, Subscription, Update, format};

#[derive(Default)]
pub struct GameCounts {
    subscription: Subscription,
    /// In order.
    keys: Vec<String>,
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
            let (key, is_stored) = match update {
                Update::Stored(entry) => (entry.key, true),
                Update::Removed(key) => (key, false),
            };
            match self.keys.binary_search(&key) {
                Err(place) if is_stored => self.keys.insert(place, key),
                Ok(place) if !is_stored => _ = self.keys.remove(place),
                _ => {}
            }
        }
        self.restore_profiles(store);
        let counted = |profile: Profile| {
            let games = self.count(&store.prefixes_of_games(profile.id));
            let count = profile.earlier_games().saturating_add(games);
            (profile, count)
        };
        store.profiles().into_iter().map(counted).collect()
    }

    /// A game that is under several of `prefixes` counts once.
    fn count(&self, prefixes: &[String]) -> usize {
        let mut count = 0;
        for (index, prefix) in prefixes.iter().enumerate() {
            let is_new = |game: &&str| {
                let mut copies = prefixes[..index].iter().map(|other| format!("{other}{game}"));
                copies.all(|copy| self.keys.binary_search(&copy).is_err())
            };
            let keys = &self.keys[self.keys.partition_point(|key| key < prefix)..];
            count += keys.iter().map_while(|key| key.strip_prefix(prefix)).filter(is_new).count();
        }
        count
    }

    /// Games outlive a profile that was damaged, or that the host page cleared from `localStorage`.
    fn restore_profiles(&mut self, store: &Store) {
        let mut owners = Vec::from_iter(self.keys.iter().filter_map(|key| owner_of(key)));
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
