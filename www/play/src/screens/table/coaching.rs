//! When the coach speaks at the table, and what the record notes of it.

use solver::Advice;
use ui::{View, view};

use super::{Table, TableAction};
use crate::board::Voice;
use crate::coach;
use crate::context::Context;
use crate::ladder::RUNGS;
use crate::options::CoachMode;

impl Table {
    /// Keeps the advice up to date, and notes in the record when a person sees it.
    pub(super) fn coach(&mut self, cx: &mut Context) {
        // Earlier, the figures would give away a throw that is still in the air.
        if self.shown == self.session.game().events().len() && !self.is_reported {
            self.adviser.consult(self.session.game(), self.session.is_shared(cx), cx);
        }
        if let Some(advice) = self.hint(cx) {
            cx.announce(coach::reason(
                cx.lang,
                self.session.game().referee(),
                self.session.calculator(),
                advice,
            ));
            self.session.note_coach_seen();
            self.session.save(cx);
        }
    }

    pub(super) fn hint(&self, cx: &Context) -> Option<&Advice> {
        let game = self.session.game();
        self.adviser
            .current(game)
            .filter(|_| self.prompt().is_choice() && self.adviser.is_wanted(game, cx))
    }

    /// On the ladder, what the rung teaches.
    pub(super) fn tip(&self, cx: &Context) -> Option<View<TableAction>> {
        let rung = &RUNGS[self.session.rung().filter(|_| !self.is_over())?];
        let asking = self.is_resting().then(|| self.game().referee());
        Some(view!(Tip { text: rung.tip(cx.lang, asking) }))
    }

    pub(super) fn coach_view(&self, cx: &Context, voice: &Voice) -> Vec<View<TableAction>> {
        let (game, prompt) = (self.session.game(), self.prompt());
        let mut parts = Vec::new();
        if self.is_over() || !self.adviser.is_wanted(game, cx) || self.adviser.is_unavailable() {
            return parts;
        }
        if cx.coach_in_force() == CoachMode::Always {
            parts.push(coach::live_bar(voice, game.referee(), self.adviser.latest.as_ref()));
        }
        parts.extend(prompt.is_choice().then(|| {
            match self.hint(cx) {
                Some(advice) => coach::hint(cx.lang, prompt, self.session.calculator(), advice)
                    .map(TableAction::Pick),
                None => coach::thinking(cx.lang),
            }
        }));
        parts
    }
}
