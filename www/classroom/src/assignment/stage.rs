//! Which screen an attempt is on, and what its table and its puzzles both do around each step.

use play::context::Context;
use solver::Marking;
use ui::Phrase;

use super::{Assignment, GradedPuzzles, GradedTable, Whose, format_score};
use crate::words::assignment as words;

/// Begins a visit. On a device with someone's work, it asks first whose that is.
pub fn arrive(cx: &mut Context) {
    if Assignment::of(cx).is_some_and(|it| it.has_unknown_owner(&cx.store)) {
        cx.open(Whose::default());
    } else {
        open_unless_complete(cx);
    }
}

/// Goes to wherever the attempt now stands.
pub(super) fn move_on(cx: &mut Context) {
    cx.back_to_root();
    open_unless_complete(cx);
}

fn open_unless_complete(cx: &mut Context) {
    match Assignment::of(cx).filter(|assignment| !assignment.is_complete()) {
        Some(assignment) if assignment.is_puzzles() => cx.open(GradedPuzzles::default()),
        Some(assignment) => cx.open(GradedTable::new(assignment)),
        None => {}
    }
}

/// Says whether another tab has played on, and if so follows it: a choice that was made there
/// cannot be made again here.
pub(super) fn follow_other_tab(cx: &mut Context) -> bool {
    let has_news =
        Assignment::of_mut(cx).is_some_and(|(assignment, store)| assignment.catch_up(store));
    if has_news {
        cx.notify(Phrase::new(words::other_tab));
        cx.back_to_root();
        if !Whose::ask_if_shared(cx) {
            open_unless_complete(cx);
        }
    }
    has_news
}

pub(super) fn take_mark(marking: &Marking, cx: &mut Context) {
    if let Some((assignment, store)) = Assignment::of_mut(cx) {
        assignment.set_mark(marking, store);
        cx.announce(words::done(cx.lang, &format_score(marking.mark.score)));
    }
}

/// Warns once each time that work stops reaching the platform.
#[derive(Default)]
pub(super) struct PlatformWatch {
    has_warned: bool,
}

impl PlatformWatch {
    pub fn after_saving(&mut self, cx: &mut Context) {
        if Assignment::of(cx).is_some_and(|assignment| assignment.platform.is_some()) {
            // "Nothing is saved" would be untrue.
            cx.store.take_trouble();
        }
        let warning = Assignment::of(cx).and_then(Assignment::platform_warning);
        if let Some(warning) = warning.filter(|_| !self.has_warned) {
            cx.notify(Phrase::new(warning));
        }
        self.has_warned = warning.is_some();
    }
}
