//! Keeps the rules in the editor under a name.

use push_your_luck::GameId;
use push_your_luck::keys::Settings;
use ui::{Lang, Phrase, View, view};

use crate::context::Context;
use crate::store::{RuleSet, name_key};
use crate::words::house_rules as words;

pub struct Naming {
    game: GameId,
    pub sets: Vec<RuleSet>,
    typed: String,
}

#[derive(Clone)]
pub enum NamingAction {
    Type(String),
    Keep(RuleSet),
    Forget(RuleSet),
}

impl Naming {
    pub fn new(game: GameId, cx: &Context) -> Self {
        Self { game, sets: cx.store.rule_sets(game), typed: String::new() }
    }

    pub fn refresh(&mut self, cx: &Context) {
        self.sets = cx.store.rule_sets(self.game);
    }

    pub fn update(&mut self, action: NamingAction, cx: &mut Context) {
        let game = self.game;
        let (set, is_changed) = match action {
            NamingAction::Type(name) => {
                self.typed = name;
                return;
            }
            NamingAction::Keep(set) => (set.clone(), cx.store.keep_rule_set(game, &set)),
            NamingAction::Forget(set) => (set.clone(), cx.store.forget_rule_set(game, &set)),
        };
        if !is_changed {
            return;
        }
        let lost = self.sets.iter().find(|old| old.is_called(&set.name)).cloned();
        self.refresh(cx);
        self.typed.clear();
        let is_kept = self.sets.iter().any(|new| new.is_called(&set.name));
        let say = if is_kept { words::set_kept } else { words::set_forgotten };
        match lost {
            Some(old) => cx.offer_undo(Phrase::new(|lang| say(lang, &set.name)), move |cx| {
                cx.store.keep_rule_set(game, &old);
            }),
            None => cx.announce(say(cx.lang, &set.name)),
        }
    }

    /// `rules` is `None` while they are refused.
    pub fn view(&self, lang: Lang, rules: Option<&Settings>) -> View<NamingAction> {
        let name = self.typed.trim();
        let replaces = self.sets.iter().any(|set| set.is_called(name));
        let error = if name.chars().nth(RuleSet::LONGEST_NAME).is_some() {
            Some(words::long_set_name(lang, RuleSet::LONGEST_NAME))
        } else {
            let is_full = self.sets.len() >= RuleSet::MOST && !replaces && !name.is_empty();
            is_full.then(|| words::too_many_sets(lang, RuleSet::MOST))
        };
        let new = rules.filter(|_| error.is_none() && !name_key(name).is_empty());
        let shown = self.sets.iter().rfind(|set| Some(&set.rules) == rules);
        view!(RuleSetName {
            label: words::set_name(lang),
            typed: &self.typed,
            set_name: NamingAction::Type,
            keep_label: if replaces { words::replace_set(lang) } else { words::keep_set(lang) },
            keep_set: new.map(|rules| NamingAction::Keep(RuleSet {
                name: name.into(),
                rules: rules.clone()
            })),
            error,
            kept: shown.map(|set| words::set_kept(lang, &set.name)),
            forget_label: words::forget_set(lang),
            forget_set: shown.cloned().map(NamingAction::Forget),
        })
    }
}
