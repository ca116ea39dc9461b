//! Which puzzles are wanted: of which game, under which rules and on which theme.

use platform::json;
use push_your_luck::keys::Settings;
use push_your_luck::puzzle::{self, Focus, Theme};
use push_your_luck::{Game, GameId, Overrides};
use solver::{Practice, PuzzleQuery};
use ui::{Lang, Route};

use crate::context::Context;
use crate::words::puzzles as words;

const MIXED: &str = "mixed";

#[derive(Clone, PartialEq)]
pub struct Topic {
    pub game: GameId,
    pub rules: Settings,
    pub focus: Focus,
}

impl Topic {
    /// Under the player's own rules.
    pub fn of(game: GameId, cx: &Context) -> Self {
        Self { game, rules: cx.rules(game).clone(), focus: Focus::default() }
    }

    /// From `<game>/<rules>/<theme>`. A drill's theme is followed by its size, as in `chasing_2`.
    pub fn in_route(route: &Route, cx: &Context) -> Option<Self> {
        let game = route.argument(0).map_or(Some(GameId::Greed), GameId::from_id)?;
        let mut topic = Self::of(game, cx);
        if let Some(text) = route.argument(1) {
            let rules = json::parse(text).unwrap_or_else(|| Overrides::preset(text));
            topic.rules = game.check_playable(&rules).ok()?;
        }
        let mut parts = route.argument(2).unwrap_or(MIXED).split('_');
        let theme = parts.next().and_then(Theme::from_id);
        topic.focus = Focus { theme, size: parts.next().and_then(|size| size.parse().ok()) };
        Some(topic)
    }

    pub fn add_to(&self, route: Route) -> Route {
        let rules = match self.rules.preset() {
            Some(preset) => preset.name.into(),
            None => json::write(&self.rules.overrides()),
        };
        let size = self.focus.size.map(|size| format!("_{size}")).unwrap_or_default();
        let theme = self.focus.theme.map_or(MIXED, Theme::id);
        route.with(self.game.id()).with(rules).with(format!("{theme}{size}"))
    }

    /// Without a focus, it names the set that an assignment would have.
    pub fn query(&self, seed: &str, count: usize, is_practice: bool) -> PuzzleQuery {
        let Focus { theme, size } = self.focus;
        let practice =
            is_practice.then(|| Practice { theme: theme.map(|it| it.id().into()), size });
        let (game, rules) = (self.game.id().into(), self.rules.overrides());
        PuzzleQuery { game, rules, seed: seed.into(), count, practice }
    }

    pub fn is_drill(&self) -> bool {
        self.focus.size.is_some()
    }

    /// Its theme as it shows on the table.
    pub fn situation(&self, lang: Lang) -> &'static str {
        match (self.focus.theme, self.game) {
            (Some(Theme::Chasing), GameId::Greed) => words::behind_if_banked(lang),
            (Some(Theme::Leading), GameId::Greed) => words::ahead_if_banked(lang),
            (Some(Theme::Chasing | Theme::Leading), _)
                if self.game.seats_under(&self.rules.overrides()) != self.game.seats() =>
            {
                theme_name(lang, self.focus.theme)
            }
            (Some(Theme::Chasing), _) => words::behind_dealer(lang),
            (Some(Theme::Leading), _) => words::ahead_of_dealer(lang),
            (theme, _) => theme_name(lang, theme),
        }
    }

    /// Those that occur under its rules.
    pub fn themes(&self) -> Vec<Theme> {
        let rules = self.rules.overrides();
        let table = Game::new(self.game, &rules, puzzle::seats(self.game, &rules));
        let occurs = |theme: &Theme| table.as_ref().is_ok_and(|it| theme.occurs(it.referee()));
        Theme::ALL.iter().copied().filter(occurs).collect()
    }
}

pub fn theme_name(lang: Lang, theme: Option<Theme>) -> &'static str {
    match theme {
        None => words::mixed(lang),
        Some(Theme::Chasing) => words::chasing(lang),
        Some(Theme::Leading) => words::leading(lang),
        Some(Theme::Keeping) => words::keeping(lang),
        Some(Theme::LastTurn) => words::last_turn(lang),
        Some(_) => words::special_hands(lang),
    }
}
