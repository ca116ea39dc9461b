//! The player's screens, and which of them the options open.

use push_your_luck::GameId;
use ui::Route;

use crate::app::{RouteEntry, Site, route};
use crate::context::{AnyScreen, Context};
use crate::options::{Choice, FirstView, Options};
use crate::screens::*;

const ROUTES: &[RouteEntry] = &[
    route::<challenge::Challenge>(),
    route::<daily::Daily>(),
    route::<house_rules::Editor>(),
    route::<ladder::Ladder>(),
    route::<open_record::OpenRecord>(),
    route::<player::PlayerScreen>(),
    route::<profiles::ProfileList>(),
    route::<profiles::ProfileScreen>(),
    route::<puzzles::Puzzles>(),
    route::<review::Retry>(),
    route::<review::ReviewScreen>(),
    route::<rule_sets::RuleSets>(),
    route::<rules_page::RulesPage>(),
    route::<score::Scorer>(),
    route::<setup::Setup>(),
    route::<share::Share>(),
    route::<table::Table>(),
    route::<versus::VersusScreen>(),
];

pub struct Play;

impl Site for Play {
    fn serves(&self, options: &Options, routes: &[Route]) -> bool {
        !matches!(options.view, FirstView::Lab | FirstView::Teach | FirstView::Exercise)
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
        let (view, seat) = (cx.options.view, cx.options.seat.unwrap_or(1) as usize - 1);
        let challenge = cx.options.challenge.clone().filter(|_| cx.is_free());
        if let Some(game) = cx.options.replay.clone() {
            cx.open(review::ReviewScreen::new(game));
        } else if let Some(challenge) = challenge.and_then(|it| challenge::Challenge::new(it, seat))
        {
            cx.open(challenge);
        } else if cx.is_free() && (view == FirstView::Puzzles || cx.options.puzzle.is_some()) {
            cx.open(puzzles::Puzzles::of_options(cx));
        } else if cx.is_free()
            && matches!(
                view,
                FirstView::Ladder | FirstView::Daily | FirstView::Profiles | FirstView::Score
            )
        {
            cx.follow(Route::new(view.id()));
        } else if view == FirstView::Rules {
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
