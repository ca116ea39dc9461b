//! The known ways to play a game. One press starts any of them.

use push_your_luck::GameId;
use push_your_luck::keys::{Preset, Settings};
use ui::{Route, View, view};

use super::house_rules::Editor;
use super::table::{Session, Table, usual_seats};
use crate::context::{Context, Destination, RulesOwner, Screen};
use crate::store::RuleSet;
use crate::words::{common, rule_sets as words};
use crate::{pieces, rules};

pub struct RuleSets {
    game: GameId,
}

#[derive(Clone)]
pub enum RuleSetsAction {
    Play(Settings),
    Edit,
}

impl RuleSets {
    pub fn new(game: GameId) -> Self {
        Self { game }
    }

    fn play(&self, rules: Settings, cx: &mut Context) {
        let Ok(session) = Session::new(self.game, &rules, usual_seats(self.game, cx), cx) else {
            return;
        };
        // Trying a preset must not cost a family the rules that they typed.
        let usual = cx.rules(self.game);
        if usual.preset().is_some() || cx.store.name_of_rules(self.game, usual).is_some() {
            cx.choose_rules(RulesOwner::Player, self.game, rules);
        }
        cx.open_over_root(Table::new(session));
    }

    fn row(&self, name: &str, line: &str, rules: Settings, cx: &Context) -> View<RuleSetsAction> {
        let usual = (*cx.rules(self.game) == rules).then(|| words::usual(cx.lang));
        view!(RuleSet { name, usual, line, play: RuleSetsAction::Play(rules) })
    }
}

impl Destination for RuleSets {
    const NAME: &str = "rule-sets";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let game = GameId::from_id(route.argument(0)?)?;
        (cx.is_free() && cx.supervisor.is_none()).then_some(Self { game })
    }
}

impl Screen for RuleSets {
    type Action = RuleSetsAction;

    fn title(&self, cx: &Context) -> String {
        pieces::game_name(cx.lang, self.game).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(self.game.id()))
    }

    fn update(&mut self, action: RuleSetsAction, cx: &mut Context) {
        match action {
            RuleSetsAction::Play(rules) => self.play(rules, cx),
            RuleSetsAction::Edit => cx.open(Editor::new(RulesOwner::Player, self.game, cx)),
        }
    }

    fn view(&self, cx: &Context) -> View<RuleSetsAction> {
        let (lang, game, book) = (cx.lang, self.game, self.game.rule_book());
        let named = |set: RuleSet| {
            self.row(&set.name, &rules::changes(lang, game, &set.rules), set.rules, cx)
        };
        let preset = |preset: &Preset| {
            self.row(
                rules::preset_name(lang, preset.name),
                rules::preset_line(lang, game, preset.name),
                book.settings_of(preset),
                cx,
            )
        };
        view!(RuleSets {
            heading: words::heading(cx.lang),
            rows: cx
                .store
                .rule_sets(game)
                .into_iter()
                .map(named)
                .chain(book.presets.iter().map(preset)),
            own_label: common::house_rules(cx.lang),
            own_line: words::own_line(cx.lang),
            house_rules: RuleSetsAction::Edit
        })
    }
}
