//! The usual table, watched: it saves into the attempt, counts the choices, and leads to the score.

use push_your_luck::Referee;
use solver::Reply;

use super::{Assignment, OverviewAction, format_score, words};
use crate::app::{Action, Context, FrameAction, Screen};
use crate::screens;
use crate::screens::table::{Session, Table, TableAction};
use crate::view::View;
use crate::words::Phrase;

pub struct GradedTable {
    table: Table,
    /// Which game of the attempt it is.
    number: u32,
    has_warned: bool,
}

impl GradedTable {
    pub fn new(assignment: &Assignment) -> Self {
        let (game, number) = assignment.attempt.next_game(&assignment.table);
        let session = Session::unsaved(game, assignment.attempt.seed.clone(), number);
        Self { table: Table::new(session), number, has_warned: false }
    }

    /// Goes to wherever the attempt now stands.
    pub fn move_on(cx: &mut Context) {
        let mut screens = vec![screens::root(cx)];
        if let Some(assignment) = cx.assignment.as_ref().filter(|it| !it.is_complete()) {
            screens.push(Box::new(Self::new(assignment)));
        }
        cx.start_over(screens);
    }

    /// Lets the table act and saves what it did, unless another tab has played on: a choice that
    /// was made there cannot be made again here.
    fn watch(&mut self, cx: &mut Context, act: impl FnOnce(&mut Table, &mut Context)) {
        if cx.assignment.as_mut().is_some_and(|assignment| assignment.catch_up(&cx.store)) {
            cx.notify(Phrase::new(words::other_tab));
            return Self::move_on(cx);
        }
        act(&mut self.table, cx);
        let Some(assignment) = &mut cx.assignment else { return };
        assignment.follow(self.table.game(), self.number, &cx.store);
        if assignment.platform.is_some() {
            // "Nothing is saved" would be untrue.
            cx.store.take_trouble();
        }
        if assignment.has_platform_trouble() && !std::mem::replace(&mut self.has_warned, true) {
            cx.notify(Phrase::new(words::not_recorded));
        }
    }

    /// Asks only while the table rests, so as not to push aside a question of master's.
    fn ask_for_mark(&self, cx: &mut Context) {
        let marking = cx.assignment.as_ref().filter(|_| self.table.is_resting());
        if let Some(request) = marking.and_then(Assignment::marking) {
            cx.ask(request);
        }
    }
}

impl Screen for GradedTable {
    /// The count goes in the bar, since a small phone has no other room for it.
    fn title(&self, cx: &Context) -> String {
        let title = |it: &Assignment| words::count(cx.lang, it.attempt.choices(), it.graded);
        cx.assignment.as_ref().map(title).unwrap_or_default()
    }

    fn referee(&self) -> Option<&Referee> {
        self.table.referee()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.watch(cx, Table::resume);
        self.ask_for_mark(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.watch(cx, Table::tick);
        self.ask_for_mark(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.table.leave(cx);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        if let Action::Assignment(_) | Action::Table(TableAction::Rematch(_)) = action {
            return Self::move_on(cx);
        }
        self.watch(cx, |table, cx| table.update(action, cx));
        self.ask_for_mark(cx);
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        if let (Reply::Mark(mark), Some(assignment)) = (&reply, &mut cx.assignment) {
            assignment.set_mark(*mark, &cx.store);
            return cx.announce(words::done(cx.lang, &format_score(mark.score)));
        }
        let has_failed = matches!(reply, Reply::Unavailable | Reply::Refused(_));
        self.watch(cx, |table, cx| table.hear(reply, cx));
        if !has_failed {
            self.ask_for_mark(cx);
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (lang, mut table) = (cx.lang, self.table.view(cx));
        let Some(assignment) = &cx.assignment else { return table };
        let is_over = self.table.is_over();
        if is_over {
            let next = if assignment.is_complete() { words::see_score } else { words::next_game };
            let buttons = View::new("again-buttons")
                .text("again-label", next(lang))
                .press("again", OverviewAction::Continue)
                .text("leave-label", words::take_a_break(lang))
                .press("leave", FrameAction::Back);
            table = table.child("buttons", buttons);
        }
        let task = (assignment.attempt.choices() == 0).then(|| match assignment.graded {
            1 => words::task_of_one(lang).into(),
            graded => words::task_in_brief(lang, graded),
        });
        View::new("graded-table")
            .text_if("task", task)
            .child("progress", assignment.progress(lang))
            .text("done-label", words::all_made(lang))
            .press_if("score", assignment.is_complete() && !is_over, OverviewAction::Continue)
            .child("table", table)
    }
}
