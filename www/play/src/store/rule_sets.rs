//! House rules that a family has named and kept.

use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Overrides};
use serde::{Deserialize, Serialize};

use super::{Store, name_key};

const KEY: &str = "rule-sets";

#[derive(Serialize, Deserialize)]
struct Stored {
    game: String,
    name: String,
    rules: Overrides,
}

#[derive(Clone)]
pub struct RuleSet {
    pub name: String,
    pub rules: Settings,
}

impl RuleSet {
    /// For each game.
    pub const MOST: usize = 20;
    /// In characters.
    pub const LONGEST_NAME: usize = 30;

    pub fn is_called(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }
}

impl Store {
    /// One with a rule of a newer release stays stored, and is left out here.
    pub fn rule_sets(&self, game: GameId) -> Vec<RuleSet> {
        let checked =
            |Stored { name, rules, .. }| Some(RuleSet { name, rules: game.check(&rules).ok()? });
        self.stored_sets()
            .into_iter()
            .filter(|set| set.game == game.id())
            .filter_map(checked)
            .collect()
    }

    pub fn name_of_rules(&self, game: GameId, rules: &Settings) -> Option<String> {
        self.rule_sets(game).into_iter().rfind(|set| set.rules == *rules).map(|set| set.name)
    }

    /// Replaces any set of that name. Returns whether it was stored.
    pub fn keep_rule_set(&self, game: GameId, set: &RuleSet) -> bool {
        let mut sets = self.sets_without(game, set);
        sets.push(Stored {
            game: game.id().into(),
            name: set.name.clone(),
            rules: set.rules.overrides(),
        });
        self.write(KEY, &sets)
    }

    pub fn forget_rule_set(&self, game: GameId, set: &RuleSet) -> bool {
        self.write(KEY, &self.sets_without(game, set))
    }

    fn sets_without(&self, game: GameId, unwanted: &RuleSet) -> Vec<Stored> {
        let mut sets = self.stored_sets();
        sets.retain(|set| set.game != game.id() || !unwanted.is_called(&set.name));
        sets
    }

    fn stored_sets(&self) -> Vec<Stored> {
        self.read(KEY).unwrap_or_default()
    }
}
