//! The table's routes: `game` before the first move, `game/<saved game>` during play, and
//! `game/<record>/<profiles>` at the end.

use push_your_luck::{Game, Seed};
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
                table
            }
            Some(name) => Self::new(Session::saved(name, cx)?),
            None => Self::new(Session::noted(cx)?),
        };
        let (game, rules) = (table.game().id(), table.game().referee().settings());
        let keeps_to_lock = cx.options.allows(game) && rules == cx.rules(game);
        (keeps_to_lock || !cx.options.locked).then_some(table)
    }
}

impl Table {
    pub(super) fn current_route(&self) -> Option<Route> {
        let route = Route::new(Self::NAME);
        match self.session.saved_as() {
            _ if self.session.has_stand_in() => None,
            _ if self.is_reported => Some(
                route.with(packed::pack(self.game().record())).with(self.session.seating.to_text()),
            ),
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
