//! The game and the rules under study. A narrow screen folds them into one line.

use play::context::{Context, RulesOwner};
use play::{pieces, rules};
use push_your_luck::GameId;
use ui::{View, view};

use super::{LabAction, may_study};
use crate::words::lab as words;

pub fn view(game: GameId, is_unfolded: bool, cx: &Context) -> View<LabAction> {
    let (lang, is_free) = (cx.lang, !cx.options.locked);
    let (rules, book) = (cx.rules_of(RulesOwner::Lab, game), game.rule_book());
    let rules_name = rules::name_of(lang, rules);
    let games = GameId::ALL.into_iter().filter(|&it| it == game || may_study(it, cx));
    let games =
        games.map(|it| pieces::chip(pieces::game_name(lang, it), it == game, LabAction::Game(it)));
    let presets = book
        .presets
        .iter()
        .map(|preset| pieces::option(preset.name, rules::preset_name(lang, preset.name)));
    let custom = rules.preset().is_none().then(|| pieces::option("", rules_name));
    let choose = |name: String| book.preset(&name).map_or(LabAction::Retry, LabAction::Preset);
    view!(LabRules {
        summary: format!("{} · {rules_name}", pieces::game_name(lang, game)),
        is_unfolded,
        fold: LabAction::FoldRules,
        game_label: words::game(lang),
        games,
        preset_label: words::rule_set(lang),
        presets: presets.chain(custom),
        preset_name: rules.preset().map_or("", |preset| preset.name),
        edit_label: words::change_rules(lang),
        house_rules: is_free.then_some(LabAction::EditRules),
        rules_label: words::read_rules(lang),
        rules: LabAction::ShowRules,
        preset: is_free.then_some(choose)
    })
}
