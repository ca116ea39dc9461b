//! Ending a game early, which can be undone.

use push_your_luck::Move;
use ui::Phrase;

use super::Table;
use crate::context::Context;
use crate::words::table as words;

impl Table {
    /// Stopping while ahead would be a way to win a rung or a daily game.
    pub(super) fn may_leave_early(&self) -> bool {
        self.session.occasion.rung.is_none() && self.session.occasion.daily.is_none()
    }

    pub(super) fn end_early(&mut self, leaving: Move, cx: &mut Context) {
        self.session.play(leaving);
        self.run(cx);
        self.report_ending(cx);
        // An assignment goes on with another game, and keeps every choice.
        let Some(session) = self.session.before_last_move().filter(|_| cx.supervisor.is_none())
        else {
            return;
        };
        let in_history = self.entries.keys();
        cx.offer_undo(Phrase::new(words::ended_early), |cx| {
            cx.store.remove_entries(in_history);
            cx.back();
            cx.open(Self::new(session));
        });
    }
}
