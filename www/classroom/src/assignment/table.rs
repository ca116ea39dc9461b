//! The usual table, watched: it saves into the attempt, counts the choices, and leads to the score.

use play::context::{Context, Destination, Screen};
use play::screens::table::{Session, Table, TableAction};
use push_your_luck::Referee;
use solver::Reply;
use ui::{Route, View, view};

use super::Assignment;
use super::stage::{self, PlatformWatch};
use crate::words::assignment as words;

pub struct GradedTable {
    table: Table,
    /// Which game of the attempt it is.
    number: u32,
    platform: PlatformWatch,
}

#[derive(Clone)]
pub enum GradedAction {
    Table(TableAction),
    SeeScore,
}

impl GradedTable {
    pub(super) fn new(assignment: &Assignment) -> Self {
        let (game, number) = assignment.attempt.next_game(&assignment.table);
        let session = Session::unsaved(game, assignment.attempt.seed.clone(), number);
        Self { table: Table::new(session), number, platform: PlatformWatch::default() }
    }

    /// Lets the table act, and saves what it did.
    fn watch(&mut self, cx: &mut Context, act: impl FnOnce(&mut Table, &mut Context)) {
        if stage::follow_other_tab(cx) {
            return;
        }
        act(&mut self.table, cx);
        if let Some((assignment, store)) = Assignment::of_mut(cx) {
            assignment.follow(self.table.game(), self.number, store);
        }
        self.platform.after_saving(cx);
    }

    /// Asks only while the table rests, so as not to push aside a question of master's.
    fn ask_for_mark(&self, cx: &mut Context) {
        let marking = Assignment::of(cx).filter(|_| self.table.is_resting());
        if let Some(request) = marking.and_then(Assignment::marking) {
            cx.ask(request);
        }
    }
}

impl Destination for GradedTable {
    const NAME: &str = "graded";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        Assignment::of(cx).filter(|it| !it.is_complete() && !it.is_puzzles()).map(Self::new)
    }
}

impl Screen for GradedTable {
    type Action = GradedAction;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    /// The count goes in the bar, since a small phone has no other room for it.
    fn title(&self, cx: &Context) -> String {
        let title = |it: &Assignment| words::count(cx.lang, it.attempt.choices(), it.graded);
        Assignment::of(cx).map(title).unwrap_or_default()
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

    fn has_open_panel(&self) -> bool {
        self.table.has_open_panel()
    }

    fn close_panel(&mut self) {
        self.table.close_panel();
    }

    fn update(&mut self, action: GradedAction, cx: &mut Context) {
        match action {
            GradedAction::SeeScore | GradedAction::Table(TableAction::Rematch(_)) => {
                stage::move_on(cx)
            }
            GradedAction::Table(TableAction::Leave) => cx.back(),
            GradedAction::Table(action) => {
                self.watch(cx, |table, cx| table.update(action, cx));
                self.ask_for_mark(cx);
            }
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if let Reply::Marking(marking) = &reply {
            stage::take_mark(marking, cx);
            return self.platform.after_saving(cx);
        }
        let has_failed = matches!(reply, Reply::Unavailable | Reply::Refused(_));
        self.watch(cx, |table, cx| table.on_reply(reply, cx));
        if !has_failed {
            self.ask_for_mark(cx);
        }
    }

    fn view(&self, cx: &Context) -> View<GradedAction> {
        let Some(assignment) = Assignment::of(cx) else {
            return self.table.view(cx).map(GradedAction::Table);
        };
        let (lang, is_complete) = (cx.lang, assignment.is_complete());
        let next = if is_complete { words::see_score } else { words::next_game };
        let table = self.table.view_with_ending(
            cx,
            (next(lang), TableAction::Rematch(Vec::new())),
            words::take_a_break(lang),
        );
        let task = (assignment.attempt.choices() == 0).then(|| match assignment.graded {
            1 => words::task_of_one(lang).into(),
            graded => words::task_in_brief(lang, graded),
        });
        view!(GradedTable {
            task,
            progress: assignment.progress(lang),
            done_label: words::all_made(lang),
            score: (is_complete && !self.table.is_over()).then_some(GradedAction::SeeScore),
            table: table.map(GradedAction::Table)
        })
    }
}
