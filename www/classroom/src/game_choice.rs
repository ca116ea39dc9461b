//! The teacher's choice of a game and its rules, for a lesson or an exercise.

use play::context::{Context, RulesOwner};
use play::pieces::{self, chip, chips};
use play::rules;
use play::screens::house_rules::Editor;
use play::words::common;
use push_your_luck::GameId;
use push_your_luck::keys::Preset;
use ui::View;

use crate::words::teach as words;

#[derive(Clone)]
pub enum GameChoice {
    Game(GameId),
    Preset(&'static Preset),
    OwnRules,
}

impl GameChoice {
    /// Returns the game that is now chosen.
    pub fn make(self, owner: RulesOwner, game: GameId, cx: &mut Context) -> GameId {
        match self {
            Self::Game(other) => return other,
            Self::Preset(preset) => {
                cx.choose_rules(owner, game, game.rule_book().settings_of(preset))
            }
            Self::OwnRules => cx.open(Editor::new(owner, game, cx)),
        }
        game
    }

    pub fn views(owner: RulesOwner, game: GameId, cx: &Context) -> [View<Self>; 2] {
        let (lang, chosen) = (cx.lang, cx.rules_of(owner, game).preset());
        let games =
            GameId::ALL.map(|it| chip(pieces::game_name(lang, it), it == game, Self::Game(it)));
        let presets = game.rule_book().presets.iter().map(|preset| {
            chip(
                rules::preset_name(lang, preset.name),
                chosen == Some(preset),
                Self::Preset(preset),
            )
        });
        let own = chip(words::own_rules(lang), chosen.is_none(), Self::OwnRules);
        [chips(words::game(lang), games), chips(common::rules(lang), presets.chain([own]))]
    }
}
