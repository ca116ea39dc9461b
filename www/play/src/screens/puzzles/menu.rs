//! The rating, and the choice of game, rules and theme.

use push_your_luck::GameId;
use push_your_luck::keys::Settings;
use push_your_luck::puzzle::Focus;
use ui::{View, view};

use super::topic::theme_name;
use super::{PuzzlesAction, Topic};
use crate::context::Context;
use crate::screens::player::playing_as;
use crate::store::progress::PuzzleProgress;
use crate::words::{common, puzzles as words};
use crate::{pieces, rules};

pub fn view(cx: &Context, topic: &Topic, progress: &PuzzleProgress) -> View<PuzzlesAction> {
    let (lang, game) = (cx.lang, topic.game);
    let chip = |label: &str, is_chosen, topic| {
        pieces::chip(label, is_chosen, PuzzlesAction::Choose(topic))
    };
    let games =
        GameId::ALL.map(|it| chip(pieces::game_name(lang, it), it == game, Topic::of(it, cx)));

    let book = game.rule_book();
    let mut sets = Vec::from_iter(book.presets.iter().map(|preset| book.settings_of(preset)));
    let own = [&topic.rules, cx.rules(game)].into_iter().find(|rules| rules.preset().is_none());
    sets.extend(own.cloned());
    let set = |rules: Settings| {
        let (name, is_chosen) = (rules::name_of(lang, &rules), rules == topic.rules);
        chip(name, is_chosen, Topic { game, rules, focus: Focus::default() })
    };

    let themes = [None].into_iter().chain(topic.themes().into_iter().map(Some)).map(|theme| {
        let focus = Focus { theme, size: None };
        chip(theme_name(lang, theme), focus == topic.focus, Topic { focus, ..topic.clone() })
    });
    let drill = topic.focus.size.map(|_| chip(words::drill(lang), true, topic.clone()));

    let rating = progress.rating(game);
    view!(PuzzleMenu {
        rating_label: words::rating_at(lang, pieces::game_name(lang, game)),
        rating: rating.text(),
        standing: words::standing(
            lang,
            rating.answers,
            progress.due(game, cx.store.today()).count()
        ),
        groups: [
            pieces::chips(words::game(lang), games),
            pieces::chips(common::rules(lang), sets.into_iter().map(set)),
            pieces::chips(words::theme(lang), themes.chain(drill)),
        ],
        about: words::about(lang, PuzzleProgress::DAYS_TO_RETURN),
        player: playing_as(cx, &cx.store.player_name(), PuzzlesAction::ChangePlayer),
        close_label: words::to_the_puzzle(lang),
        close_themes: PuzzlesAction::ToggleMenu
    })
}
