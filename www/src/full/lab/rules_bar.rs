//! The game and the rules under study. A narrow screen folds them into one line.

use push_your_luck::GameId;

use super::{LabAction, words};
use crate::app::{self, Context, FrameAction};
use crate::pieces;
use crate::screens::house_rules;
use crate::view::View;

pub fn view(game: GameId, is_unfolded: bool, cx: &Context) -> View {
    let (lang, is_free) = (cx.lang, !cx.options.locked);
    let (rules, book) = (cx.rules(game), game.rule_book());
    let rules_name = house_rules::name_of(lang, rules);
    let games =
        GameId::ALL.into_iter().filter(|&it| is_free || it == game || cx.options.game.is_none());
    let games =
        games.map(|it| pieces::chip(app::words::game(lang, it), it == game, LabAction::Game(it)));
    let presets = book
        .presets
        .iter()
        .map(|preset| pieces::option(preset.name, house_rules::preset_name(lang, preset.name)));
    let custom = rules.preset().is_none().then(|| pieces::option("", rules_name));
    let view = View::new("lab-rules")
        .text("summary", format!("{} · {rules_name}", app::words::game(lang, game)))
        .flag("is-unfolded", is_unfolded)
        .press("fold", LabAction::FoldRules)
        .text("game-label", words::game(lang))
        .children("games", games)
        .text("preset-label", words::rule_set(lang))
        .children("presets", presets.chain(custom))
        .text("preset-name", rules.preset().map_or("", |preset| preset.name))
        .text("edit-label", words::change_rules(lang))
        .press_if("house-rules", is_free, LabAction::EditRules)
        .text("rules-label", words::read_rules(lang))
        .press("rules", FrameAction::ShowRules(game, rules.clone()));
    let choose = |name: String| book.preset(&name).map_or(LabAction::Retry, LabAction::Preset);
    if is_free { view.edit("preset", choose) } else { view }
}
