//! Whose seat is whose, from a game's first move until it reaches their profiles.

use push_your_luck::Player;
use serde::{Deserialize, Serialize};

use super::migration::id_of_old_profile;
use super::{Id, Store, name_key};

/// The profile in each seat: none for a computer, or for a person's second seat.
/// It is empty until [`Store::seat_profiles`] has filled it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seating(Vec<Option<Id>>);

impl Seating {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn profile(&self, seat: usize) -> Option<Id> {
        self.0.get(seat).copied().flatten()
    }

    /// Moves the first player to the last seat.
    pub fn pass_first_seat(&mut self, players: &mut [Player]) {
        players.rotate_left(1);
        if !self.is_empty() {
            self.0.rotate_left(1);
        }
    }

    /// For an address: the seats, with a full stop between each two.
    pub fn to_text(&self) -> String {
        Vec::from_iter(self.0.iter().map(|id| id.map(String::from).unwrap_or_default())).join(".")
    }

    pub fn parse(text: &str) -> Self {
        Self(text.split('.').map(Id::parse).collect())
    }

    /// For a game that version 1 saved.
    pub(super) fn of_old_game(players: &[Player]) -> Self {
        Self::of(players, |_, player| Some(id_of_old_profile(&player.name)))
    }

    fn of(players: &[Player], profile: impl Fn(usize, &Player) -> Option<Id>) -> Self {
        let mut ids = Vec::new();
        for (seat, player) in players.iter().enumerate() {
            let id = if player.computer.is_none() { profile(seat, player) } else { None };
            ids.push(id.filter(|&id| !ids.contains(&Some(id))));
        }
        Self(ids)
    }
}

impl Store {
    /// Brings `seating` up to date. A seat with no profile yet, or a deleted one, goes by its name.
    pub fn seat_profiles(&self, players: &[Player], seating: &Seating) -> Seating {
        Seating::of(players, |seat, player| {
            let known =
                if seating.is_empty() { None } else { self.profile(seating.profile(seat)?) };
            Some(known.unwrap_or_else(|| self.open_profile(&player.name)).id)
        })
    }

    /// Gives each person the name that their profile has now.
    pub fn update_names(&self, players: &mut [Player], seating: &Seating) {
        for (seat, player) in players.iter_mut().enumerate() {
            if let Some(profile) = seating.profile(seat).and_then(|id| self.profile(id))
                && name_key(&profile.name) != name_key(&player.name)
            {
                player.name = profile.name;
            }
        }
    }
}
