use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Overrides, Player};
use serde::{Deserialize, Serialize};
use ui::Lang;

use super::{Store, Trouble, name_key};
use crate::options::{Choice, CoachMode, Pace};

const KEY: &str = "preferences";

/// The player's last choices.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub lang: Option<String>,
    pub pace: Option<String>,
    pub coach: Option<String>,
    pub sound: Option<bool>,
    pub keys: Option<bool>,
    /// What the last person to play alone was called.
    pub name: Option<String>,
    /// Greed's, then Ten and a Half's.
    games: Vec<GamePreferences>,
}

#[derive(Default, Serialize, Deserialize)]
struct GamePreferences {
    rules: Overrides,
    seats: Vec<Player>,
}

impl Preferences {
    pub fn lang(&self) -> Option<Lang> {
        Lang::from_tag(self.lang.as_ref()?)
    }

    pub fn pace(&self) -> Pace {
        self.pace.as_deref().and_then(Pace::from_id).unwrap_or_default()
    }

    pub fn coach(&self) -> CoachMode {
        self.coach.as_deref().and_then(CoachMode::from_id).unwrap_or_default()
    }

    pub fn rules(&self, game: GameId) -> Settings {
        let remembered =
            self.games.get(game as usize).and_then(|last| game.check(&last.rules).ok());
        remembered.unwrap_or_else(|| game.rule_book().standard())
    }

    pub fn set_rules(&mut self, game: GameId, rules: &Settings) {
        self.of(game).rules = rules.overrides();
    }

    pub fn seats(&self, game: GameId) -> Option<Vec<Player>> {
        let seats = &self.games.get(game as usize)?.seats;
        game.seats().contains(&seats.len()).then(|| seats.clone())
    }

    pub fn set_seats(&mut self, game: GameId, seats: &[Player]) {
        self.of(game).seats = seats.to_vec();
    }

    /// Of a person who plays alone.
    pub fn remember_name(&mut self, seats: &[Player]) {
        if let Some(person) = lone_person(&mut seats.to_vec()) {
            self.name = Some(person.name.trim().into());
        }
    }

    pub(super) fn usable_name(&self) -> Option<&str> {
        self.name.as_deref().filter(|name| name.chars().count() <= Player::LONGEST_NAME)
    }

    /// So that a name typed once follows its owner to the other game, a link and the ladder.
    pub fn name_lone_person(&self, seats: &mut [Player]) {
        if let (Some(person), Some(name)) = (lone_person(seats), self.usable_name()) {
            person.name = name.into();
        }
    }

    pub(super) fn take_names_of(&mut self, earlier: Self) {
        self.name = earlier.name;
        for (now, earlier) in self.games.iter_mut().zip(earlier.games) {
            now.seats = earlier.seats;
        }
    }

    /// Whether they hold a game or a rule that only a newer release knows.
    fn are_newer(&self) -> bool {
        let is_unknown =
            |(game, last): (&GameId, &GamePreferences)| game.check(&last.rules).is_err();
        self.games.len() > GameId::ALL.len() || GameId::ALL.iter().zip(&self.games).any(is_unknown)
    }

    fn of(&mut self, game: GameId) -> &mut GamePreferences {
        self.games.resize_with(GameId::ALL.len(), GamePreferences::default);
        &mut self.games[game as usize]
    }
}

fn lone_person(seats: &mut [Player]) -> Option<&mut Player> {
    let mut people = seats.iter_mut().filter(|player| player.computer.is_none());
    people.next().filter(|_| people.next().is_none())
}

impl Store {
    pub fn preferences(&self) -> Preferences {
        self.read(KEY).unwrap_or_default()
    }

    /// Reads them again first, since another tab may have changed them.
    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.preferences();
        if preferences.are_newer() {
            return self.report(Trouble::Newer);
        }
        change(&mut preferences);
        self.write(KEY, &preferences);
    }

    /// They hold names as typed, which the first release can also read, so a rename changes them.
    pub(super) fn rename_in_preferences(&self, old: &str, new: &str) {
        let is_old = |name: &str| name_key(name) == name_key(old);
        self.change_preferences(|preferences| {
            if is_old(preferences.name.as_deref().unwrap_or_default()) {
                preferences.name = Some(new.into());
            }
            for game in &mut preferences.games {
                let mut people = game.seats.iter_mut().filter(|player| player.computer.is_none());
                if let Some(person) = people.find(|person| is_old(&person.name)) {
                    person.name = new.into();
                }
            }
        });
    }
}
