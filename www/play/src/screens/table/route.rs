//! The table's routes: `game` before the first move, `game/<saved game>` during play, and
//! `game/<record>/<profiles>` at the end, followed by its occasion if it has one.

use platform::json;
use push_your_luck::{Computer, Game, Player, Seed};
use ui::Route;

use super::{Session, Table};
use crate::context::{Context, Destination};
use crate::store::Seating;
use crate::{packed, records};

impl Destination for Table {
    const NAME: &str = "game";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        if cx.supervisor.is_some() {
            return None;
        }
        let table = match route.argument(0) {
            Some(text) if text.starts_with(packed::REPLAY) => {
                let mut table = Self::finished(records::read(text).ok()?)?;
                table.session.seating = route.argument(1).map(Seating::parse).unwrap_or_default();
                table.session.occasion =
                    route.argument(2).and_then(json::parse).unwrap_or_default();
                table
            }
            Some(name) => Self::new(Session::saved(name, cx)?),
            None => Self::new(Session::noted(cx)?),
        };
        (!cx.options.locked || keeps_to_options(&table.session, cx)).then_some(table)
    }
}

/// Whether it has the game, rules, opponents and seed that the options set.
fn keeps_to_options(session: &Session, cx: &Context) -> bool {
    let (game, options) = (session.game().id(), &cx.options);
    // A game that Master missed a part of ends as Calculator's.
    let computer = |player: &Player| match player.computer {
        Some(Computer::Master) if session.game().is_over() => Some(Computer::Calculator),
        other => other,
    };
    options.allows(game)
        && session.game().referee().settings() == cx.rules(game)
        && session.players().iter().map(computer).eq(options.seats(game).iter().map(computer))
        && options.seed.as_ref().is_none_or(|seed| seed.as_str() == session.seed())
}

impl Table {
    pub(super) fn current_route(&self) -> Option<Route> {
        let route = Route::new(Self::NAME);
        match self.session.saved_as() {
            _ if self.session.has_stand_in() => None,
            _ if self.is_reported => {
                let record = packed::pack(self.session.credited_game().record());
                let Session { seating, occasion, .. } = &self.session;
                let route = route.with(record).with(seating.to_text());
                Some(if occasion.is_plain() { route } else { route.with(json::write(occasion)) })
            }
            Some(name) => Some(route.with(name)),
            None => Some(route),
        }
    }

    /// The end of a game that has been stored and reported already.
    fn finished(game: Game) -> Option<Self> {
        let (seed, number) = (Seed::new(game.record().seed.as_ref()?), game.record().number?);
        let table = Self::new(Session::unsaved(game, seed, number));
        table.game().is_over().then_some(Self { is_reported: true, ..table })
    }
}
