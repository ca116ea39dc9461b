//! What the table shows.

use ui::{View, view};

use super::pacing::Haste;
use super::{State, Table, TableAction, ending};
use crate::board::{Voice, log};
use crate::context::Context;
use crate::options::{Choice, CoachMode};
use crate::words::{coach as coach_words, greed as greed_words, table as words};

impl Table {
    /// `again` is the main button that follows a game, and `leave` labels the other.
    pub fn view_with_ending(
        &self,
        cx: &Context,
        again: (&str, TableAction),
        leave: &str,
    ) -> View<TableAction> {
        let (lang, game) = (cx.lang, self.session.game());
        let voice = self.session.voice(lang);
        let picking = self.prompt().picking(TableAction::Pick);
        let offers_hint = cx.coach_in_force() == CoachMode::Hints && self.prompt().is_choice();
        let ending = self.is_over().then(|| ending::view(cx, &voice, &self.session, &self.judging));
        let mut coach = self.coach_view(cx, &voice);
        let is_tip = coach.is_empty();
        coach.extend(self.tip(cx).filter(|_| is_tip));
        let is_solving = self.state == State::AwaitingMaster && self.adviser.latest.is_none();
        let events = &game.events()[..self.shown];
        view!(Table {
            game: game.id().id(),
            is_full: self.prompt().is_full(),
            is_over: self.is_over(),
            is_hurried: self.haste != Haste::None,
            hurry_label: words::hurry(lang),
            hurry: (self.state == State::Pausing).then_some(TableAction::Hurry),
            names_label: words::names(lang),
            names: self.takes_names(cx).then_some(TableAction::Names),
            all_label: greed_words::take_all(lang),
            is_picking: picking.is_some(),
            keep_all: picking.as_ref().and_then(|picking| picking.take_all()),
            board: self.scene.view(&voice, picking.as_ref(), ending),
            said: self.said(cx, &voice),
            asked: if is_solving {
                let line =
                    if cx.is_solver_stalled() { words::master_waits } else { words::master_thinks };
                Some(line(lang).into())
            } else {
                self.prompt().question(&voice)
            },
            early_leave: self.prompt().leaving().filter(|_| self.may_leave_early()).map(
                |leaving| {
                    view!(EarlyLeave {
                        leave_label: words::leave(lang),
                        leave: TableAction::EndEarly(leaving)
                    })
                }
            ),
            skip_label: words::skip(lang),
            skip: (self.state == State::Pausing
                && (self.scene.is_computers_turn() || self.session.is_stand_ins_turn()))
            .then_some(TableAction::Skip),
            coached: (!coach.is_empty()).then(|| if is_tip { "tip" } else { cx.coach.id() }),
            coach_label: coach_words::coach(lang),
            coach,
            hint_label: coach_words::ask(lang),
            shows_hint: self.adviser.is_wanted(game, cx),
            hint: offers_hint.then_some(TableAction::ToggleHint),
            buttons: self.buttons(cx, again, leave),
            log_label: words::log(lang),
            log: TableAction::ToggleLog,
            shows_log: self.shows_log,
            log_key: self.shows_log.then_some("Escape"),
            lines: log::lines(&voice, &self.scene, events)
        })
    }

    /// Before the first throw, and without holding it up.
    fn takes_names(&self, cx: &Context) -> bool {
        let (game, session) = (self.session.game(), &self.session);
        game.moves().is_empty()
            && cx.is_free()
            && cx.supervisor.is_none()
            && !session.has_stand_in()
            && session.occasion.is_plain()
            && session.players().iter().all(|player| player.name.is_empty())
    }

    fn said(&self, cx: &Context, voice: &Voice) -> String {
        let (game, occasion) = (self.session.game(), &self.session.occasion);
        let is_shared = cx.options.seed.is_some() || occasion.daily.is_some();
        if self.shown == 0 && is_shared {
            return words::same_luck(cx.lang).into();
        }
        let latest = || log::latest(voice, &self.scene, &game.events()[..self.shown]);
        self.prompt().on_picked(voice, &self.scene).unwrap_or_else(latest)
    }

    fn buttons(&self, cx: &Context, again: (&str, TableAction), leave: &str) -> View<TableAction> {
        if !self.is_over() {
            return self.prompt().buttons(cx.lang).map(TableAction::Play);
        }
        view!(AgainButtons {
            again_label: again.0,
            again: again.1,
            leave_label: leave,
            leave: TableAction::Leave
        })
    }
}
