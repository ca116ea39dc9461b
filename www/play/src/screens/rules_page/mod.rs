//! The rules of either game, written from the rules in force.

mod cards;
mod greed;

use platform::json;
use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Overrides, greed as dice_game, ten_and_half};
use ui::{Lang, Route, View, view};

use crate::context::{Context, Destination, Screen};
use crate::words::rules_page as words;
use crate::{pieces, rules};

pub struct RulesPage {
    game: GameId,
    rules: Settings,
}

#[derive(Clone)]
pub struct Close;

/// What a game has to say about one rule set.
struct Text<A> {
    steps: Vec<String>,
    table: Vec<View<A>>,
    note: String,
}

impl RulesPage {
    pub fn new(game: GameId, rules: Settings) -> Self {
        Self { game, rules }
    }
}

impl Destination for RulesPage {
    const NAME: &str = "rules";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let game = GameId::from_id(route.argument(0)?)?;
        let rules = match route.argument(1) {
            Some(text) => {
                game.check(&json::parse(text).unwrap_or_else(|| Overrides::preset(text))).ok()?
            }
            None => cx.rules(game).clone(),
        };
        Some(Self::new(game, rules))
    }
}

impl Screen for RulesPage {
    type Action = Close;

    fn title(&self, cx: &Context) -> String {
        pieces::game_name(cx.lang, self.game).into()
    }

    fn route(&self) -> Option<Route> {
        let rules = match self.rules.preset() {
            Some(preset) => preset.name.into(),
            None => json::write(&self.rules.overrides()),
        };
        Some(Route::new(Self::NAME).with(self.game.id()).with(rules))
    }

    fn update(&mut self, _action: Close, cx: &mut Context) {
        cx.back();
    }

    fn view(&self, cx: &Context) -> View<Close> {
        let lang = cx.lang;
        view!(RulesPage {
            rules: rules_in_words(lang, self.game, &self.rules),
            keys: words::keys(lang),
            close_label: words::got_it(lang),
            close_rules: Close
        })
    }
}

/// How to play, and the table of what counts.
pub fn rules_in_words<A>(lang: Lang, game: GameId, rules: &Settings) -> Option<View<A>> {
    let text = match game {
        GameId::Greed => greed::text(lang, &dice_game::Rules::new(&rules.overrides()).ok()?),
        GameId::TenAndHalf => {
            cards::text(lang, &ten_and_half::Rules::new(&rules.overrides()).ok()?)
        }
    };
    Some(view!(RulesInWords {
        heading: words::how_to_play(lang, rules::name_of(lang, rules)),
        steps: text.steps.into_iter().map(pieces::list_item),
        table_heading: words::scoring(lang),
        table: text.table,
        note: text.note
    }))
}

fn row<A>(picture: Vec<View<A>>, caption: &str, worth: String) -> View<A> {
    view!(ScoringRow { picture, caption, worth })
}
