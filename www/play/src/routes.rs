//! The player's screens, and which of them the options open.

use push_your_luck::GameId;
use ui::Route;

use crate::app::{RouteEntry, Site, route};
use crate::context::{AnyScreen, Context};
use crate::options::{FirstView, Options};
use crate::screens::*;

const ROUTES: &[RouteEntry] = &[
    route::<house_rules::Editor>(),
    route::<open_record::OpenRecord>(),
    route::<profiles::ProfileList>(),
    route::<profiles::ProfileScreen>(),
    route::<review::Retry>(),
    route::<review::ReviewScreen>(),
    route::<rule_sets::RuleSets>(),
    route::<rules_page::RulesPage>(),
    route::<setup::Setup>(),
    route::<share::Share>(),
    route::<table::Table>(),
];

pub struct Play;

impl Site for Play {
    fn serves(&self, options: &Options, routes: &[Route]) -> bool {
        matches!(options.view, FirstView::Play | FirstView::Rules)
            && options.graded.is_none()
            && routes.iter().all(|route| self.find(route.name()).is_some())
    }

    fn root(&self, cx: &Context) -> Box<dyn AnyScreen> {
        match cx.options.game {
            Some(game) if cx.options.locked => Box::new(setup::Setup::new(game, cx)),
            _ => Box::new(home::Home::default()),
        }
    }

    fn open_first(&self, cx: &mut Context) {
        if let Some(game) = cx.options.replay.clone() {
            cx.open(review::ReviewScreen::new(game));
        } else if cx.options.view == FirstView::Rules {
            let game = cx.options.game.unwrap_or(GameId::Greed);
            let is_setup_the_root = cx.options.game.is_some() && cx.options.locked;
            if !is_setup_the_root {
                cx.open(setup::Setup::new(game, cx));
            }
            cx.open(rules_page::RulesPage::new(game, cx.rules(game).clone()));
        } else if let Some(session) = table::Session::of_options(cx) {
            cx.open(table::Table::new(session));
        }
    }

    fn routes(&self) -> Vec<&'static RouteEntry> {
        ROUTES.iter().collect()
    }
}
