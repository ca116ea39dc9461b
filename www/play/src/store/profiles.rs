//! Finished games, by whose they are. Each has a key of its own, so tabs cannot erase each other's.

use push_your_luck::{Record, Seed, typed};
use serde::{Deserialize, Serialize};
use solver::Review;

use super::Store;

const PROFILE: &str = "profile:";
const PLAYED: &str = "played:";

/// For one profile. Past this, its oldest record gives way.
pub const MOST_RECORDS: usize = 200;
/// In bytes, for all profiles: under half of a browser's storage, which the host page shares.
pub const ROOM_FOR_RECORDS: usize = 2_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// As first typed. Games played without a name share the profile whose name is empty.
    pub name: String,
    /// The games whose records have given way: Greed's, then Ten and a Half's.

    #[serde(default)]
    pub earlier: [crate::screens::profiles::Totals; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayedGame {
    pub ended_at: f64,
    /// Where the profile's owner sat, counted from 0.
    pub seat: usize,
    /// Whether `accuracy` is known. Even then, a game without choices has none.
    #[serde(default)]
    pub is_reviewed: bool,
    #[serde(default)]
    pub accuracy: Option<f64>,
    pub record: Record,
}

/// Names that differ only in spacing, width, Unicode form or the case of A to Z are one profile's.
pub fn profile_key(name: &str) -> String {
    let name = &platform::text::normalize(name);
    let mut key = String::new();
    for word in typed::fold(name).split_whitespace() {
        key.push_str(if key.is_empty() { "" } else { " " });
        key.push_str(word);
    }
    key
}

/// The [`profile_key`] in a played game's key.
pub fn owner(key: &str) -> &str {
    key.splitn(3, ':').last().unwrap_or_default()
}

impl Store {
    pub fn profile(&self, name: &str) -> Option<Profile> {
        self.read(&Self::key_of_profile(name))
    }

    pub fn key_of_profile(name: &str) -> String {
        format!("{PROFILE}{}", profile_key(name))
    }

    pub fn profiles(&self) -> Vec<Profile> {
        self.keys(PROFILE).iter().filter_map(|key| self.read(key)).collect()
    }

    pub fn save_profile(&self, profile: &Profile) -> bool {
        self.write(&Self::key_of_profile(&profile.name), profile)
    }

    /// Creates the profile if the name is new.
    pub fn open_profile(&self, name: &str) -> Profile {
        self.profile(name).unwrap_or_else(|| {
            let profile = Profile { name: name.trim().into(), earlier: Default::default() };
            self.save_profile(&profile);
            profile
        })
    }

    /// The keys of everyone's games, latest first.
    pub fn played_keys(&self) -> Vec<String> {
        let mut keys = self.keys(PLAYED);
        keys.sort_unstable_by(|a, b| b.cmp(a));
        keys
    }

    /// Returns its key, if it was stored.
    pub fn save_played(&self, name: &str, played: &PlayedGame) -> Option<String> {
        let (time, id) = (played.ended_at as u64, Seed::random());
        let key = format!("{PLAYED}{time:015}-{}:{}", id.as_str(), profile_key(name));
        self.write(&key, played).then_some(key)
    }

    /// Puts a finished game in the profile of each person at the table.
    pub fn keep_game(&self, record: &Record) -> Vec<(String, PlayedGame)> {
        let mut kept: Vec<(String, PlayedGame)> = Vec::new();
        for (seat, player) in record.players.iter().enumerate() {
            let name = profile_key(&player.name);
            let is_theirs =
                |(_, game): &(_, PlayedGame)| profile_key(&record.players[game.seat].name) == name;
            if player.computer.is_none() && !kept.iter().any(is_theirs) {
                self.open_profile(&player.name);
                let (ended_at, record) = (self.host.now(), record.clone());
                let played =
                    PlayedGame { ended_at, seat, is_reviewed: false, accuracy: None, record };
                if let Some(key) = self.save_played(&name, &played) {
                    kept.push((key, played));
                }
            }
        }
        kept
    }

    /// Notes the owner's accuracy. A game that another tab has deleted stays deleted.
    pub fn note_review(&self, key: &str, played: &mut PlayedGame, review: &Review) {
        played.is_reviewed = true;
        played.accuracy = review.players.get(played.seat).and_then(|split| split.accuracy);
        if self.size(key) > 0 {
            self.write(key, played);
        }
    }

    /// Whether any record might have to give way.
    pub fn is_crowded(&self) -> bool {
        let keys = self.keys(PLAYED);
        keys.len() > MOST_RECORDS
            || keys.iter().map(|key| self.size(key)).sum::<usize>() > ROOM_FOR_RECORDS
    }
}
