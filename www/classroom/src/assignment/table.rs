//! The usual table, watched: it saves into the attempt, counts the choices, and leads to the score.

use play::context::{Context, Destination, Screen};
use play::screens::table::{Session, Table, TableAction};
use push_your_luck::Referee;
use solver::Reply;
use ui::{Phrase, Route, View, view};

use super::{Assignment, Whose, format_score};
use crate::words::assignment as words;

pub struct GradedTable {
    table: Table,
    /// Which game of the attempt it is.
    number: u32,
    has_warned: bool,
}

#[derive(Clone)]
pub enum GradedAction {
    Table(TableAction),
    SeeScore,
}

impl GradedTable {
    fn new(assignment: &Assignment) -> Self {
        let (game, number) = assignment.attempt.next_game(&assignment.table);
        let session = Session::unsaved(game, assignment.attempt.seed.clone(), number);
        Self { table: Table::new(session), number, has_warned: false }
    }

    /// `None` once every choice that counts has been made.
    fn of_attempt(cx: &Context) -> Option<Self> {
        Assignment::of(cx).filter(|assignment| !assignment.is_complete()).map(Self::new)
    }

    /// Begins a visit. On a device with someone's work, it asks first whose that is.
    pub fn arrive(cx: &mut Context) {
        if Assignment::of(cx).is_some_and(|it| it.has_unknown_owner(&cx.store)) {
            cx.open(Whose::default());
        } else {
            Self::open_unless_complete(cx);
        }
    }

    fn open_unless_complete(cx: &mut Context) {
        if let Some(table) = Self::of_attempt(cx) {
            cx.open(table);
        }
    }

    /// Goes to wherever the attempt now stands.
    pub fn move_on(cx: &mut Context) {
        cx.back_to_root();
        Self::open_unless_complete(cx);
    }

    /// Lets the table act and saves what it did, unless another tab has played on: a choice that
    /// was made there cannot be made again here.
    fn watch(&mut self, cx: &mut Context, act: impl FnOnce(&mut Table, &mut Context)) {
        if Assignment::of_mut(cx).is_some_and(|(assignment, store)| assignment.catch_up(store)) {
            cx.notify(Phrase::new(words::other_tab));
            cx.back_to_root();
            if !Whose::ask_if_shared(cx) {
                Self::open_unless_complete(cx);
            }
            return;
        }
        act(&mut self.table, cx);
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };
        assignment.follow(self.table.game(), self.number, store);
        if assignment.platform.is_some() {
            // "Nothing is saved" would be untrue.
            cx.store.take_trouble();
        }
        self.warn_of_platform(cx);
    }

    /// Once each time that the trouble begins.
    fn warn_of_platform(&mut self, cx: &mut Context) {
        let warning = Assignment::of(cx).and_then(Assignment::platform_warning);
        if let Some(warning) = warning.filter(|_| !self.has_warned) {
            cx.notify(Phrase::new(warning));
        }
        self.has_warned = warning.is_some();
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
        Self::of_attempt(cx)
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
                Self::move_on(cx)
            }
            GradedAction::Table(TableAction::Leave) => cx.back(),
            GradedAction::Table(action) => {
                self.watch(cx, |table, cx| table.update(action, cx));
                self.ask_for_mark(cx);
            }
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if let (Reply::Marking(marking), Some((assignment, store))) =
            (&reply, Assignment::of_mut(cx))
        {
            assignment.set_mark(marking, store);
            self.warn_of_platform(cx);
            cx.announce(words::done(cx.lang, &format_score(marking.mark.score)));
            return;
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
        let table = self.table.view_with_ending_labels(cx, next(lang), words::take_a_break(lang));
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
