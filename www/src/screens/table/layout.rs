//! What the table shows.

use super::{State, Table, TableAction, Voice, ending, log, words};
use crate::app::{Context, FrameAction};
use crate::options::{Choice, CoachMode};
use crate::screens::coach;
use crate::screens::home::today;
use crate::view::View;

impl Table {
    pub(super) fn draw(&self, cx: &Context) -> View {
        let (lang, game) = (cx.lang, self.session.game());
        let voice = self.session.voice(lang);
        let picking = self.prompt().picking();
        let offers_hint = cx.coach_in_force() == CoachMode::Hints && self.prompt().is_choice();
        let ending = self.is_over().then(|| ending::view(cx, &voice, game));
        let coach = self.coach_view(cx, &voice);
        let is_solving = self.state == State::AwaitingMaster && self.adviser.latest.is_none();
        let events = &game.events()[..self.shown];
        View::new("table")
            .text("game", game.id().id())
            .child("board", self.scene.view(&voice, picking.as_ref(), ending))
            .text("said", self.said(cx, &voice))
            .text_if("asked", self.prompt().question(&voice))
            .text_if("asked", is_solving.then(|| words::master_thinks(lang)))
            .text("skip-label", words::skip(lang))
            .press_if(
                "skip",
                self.state == State::Pausing
                    && (self.scene.is_computers_turn() || self.session.is_stand_ins_turn()),
                TableAction::Skip,
            )
            .text_if("coached", (!coach.is_empty()).then(|| cx.coach.id()))
            .text("coach-label", coach::words::coach(lang))
            .children("coach", coach)
            .text("hint-label", coach::words::ask(lang))
            .flag("shows-hint", self.adviser.is_wanted(game, cx))
            .press_if("hint", offers_hint, TableAction::ToggleHint)
            .child("buttons", self.buttons(cx))
            .text("log-label", words::log(lang))
            .press("log", TableAction::ToggleLog)
            .flag("shows-log", self.shows_log)
            .text_if("log-key", self.shows_log.then_some("Escape"))
            .children("lines", log::lines(&voice, &self.scene, events))
    }

    fn said(&self, cx: &Context, voice: &Voice) -> String {
        let (game, seed) = (self.session.game(), self.session.seed());
        let is_shared = || cx.options.seed.is_some() || today::is_todays(game.record(), seed, cx);
        if self.shown == 0 && is_shared() {
            return words::same_luck(cx.lang).into();
        }
        let latest = || log::latest(voice, &self.scene, &game.events()[..self.shown]);
        self.prompt().on_picked(voice, &self.scene).unwrap_or_else(latest)
    }

    fn buttons(&self, cx: &Context) -> View {
        let lang = cx.lang;
        if !self.is_over() {
            return self.prompt().buttons(lang);
        }
        View::new("again-buttons")
            .text("again-label", words::rematch(lang))
            .press("again", TableAction::Rematch(self.session.players().to_vec()))
            .text("leave-label", words::leave(lang))
            .press("leave", FrameAction::Back)
    }
}
