//! The rules in force. A player, the lab, a teacher's lesson and the exercise each have their own.

use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Overrides};

use super::Context;
use crate::rules;

/// Changing one owner's rules never changes another's.
#[derive(Clone, Copy, PartialEq)]
pub enum RulesOwner {
    Player,
    Lab,
    Lesson,
    Exercise,
}

impl RulesOwner {
    pub const ALL: [Self; 4] = [Self::Player, Self::Lab, Self::Lesson, Self::Exercise];

    /// Its name in routes and in storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Player => "player",
            Self::Lab => "lab",
            Self::Lesson => "lesson",
            Self::Exercise => "exercise",
        }
    }
}

impl Context {
    /// The rules that the player's next game will have.
    pub fn rules(&self, game: GameId) -> &Settings {
        self.rules_of(RulesOwner::Player, game)
    }

    /// What the player calls them.
    pub fn rules_name(&self, game: GameId) -> String {
        let named = self.store.name_of_rules(game, self.rules(game));
        named.unwrap_or_else(|| rules::name_of(self.lang, self.rules(game)).into())
    }

    pub fn rules_of(&self, owner: RulesOwner, game: GameId) -> &Settings {
        &self.rules[owner as usize][game as usize]
    }

    /// The player's are kept for later visits, and the others for as long as the tab.
    pub fn choose_rules(&mut self, owner: RulesOwner, game: GameId, rules: Settings) {
        match owner {
            RulesOwner::Player => self.remember(|preferences| preferences.set_rules(game, &rules)),
            _ => self.store.note_in_tab(&self.note_key(owner, game), &rules.overrides()),
        }
        self.rules[owner as usize][game as usize] = rules;
    }

    /// For a link that is opened again: its rules count, whatever this tab changed them to.
    pub fn forget_chosen_rules(&mut self, owner: RulesOwner) {
        for game in GameId::ALL {
            self.store.forget_note(&self.note_key(owner, game));
        }
        self.reset_rules();
    }

    /// Goes back to the rules that the options set, or else to the player's own. The other
    /// owners start from those too, unless this tab has changed theirs.
    pub(crate) fn reset_rules(&mut self) {
        let preferences = self.store.preferences();
        for game in GameId::ALL {
            let usual = self.options.rules(game).unwrap_or_else(|| preferences.rules(game));
            for owner in RulesOwner::ALL {
                let noted = self.store.noted::<Overrides>(&self.note_key(owner, game));
                let noted = noted.and_then(|rules| game.check(&rules).ok());
                self.rules[owner as usize][game as usize] = noted.unwrap_or_else(|| usual.clone());
            }
        }
    }

    fn note_key(&self, owner: RulesOwner, game: GameId) -> String {
        format!("{}-rules:{}:{}", owner.id(), game.id(), self.options.origin(self.page()))
    }
}
