//! The screens that a class has besides the player's, and which of them the options open.

use play::Play;
use play::app::{RouteEntry, Site, route};
use play::context::{AnyScreen, Context, RulesOwner};
use play::options::{FirstView, Options};
use play::screens::rules_page::RulesPage;
use ui::{Phrase, Route};

use crate::assignment::answers::AnswerSheet;
use crate::assignment::{Assignment, GradedPuzzles, GradedTable, Overview, Whose, stage};
use crate::exercise::ExerciseScreen;
use crate::lab::Lab;
use crate::teach::{Projector, Teach};
use crate::words;

const ROUTES: &[RouteEntry] = &[
    route::<AnswerSheet>(),
    route::<ExerciseScreen>(),
    route::<GradedPuzzles>(),
    route::<GradedTable>(),
    route::<Lab>(),
    route::<Projector>(),
    route::<Teach>(),
    route::<Whose>(),
];

pub struct Classroom;

impl Site for Classroom {
    fn serves(&self, _options: &Options, _routes: &[Route]) -> bool {
        true
    }

    fn prepare(&self, cx: &mut Context) {
        Assignment::take_up(cx);
    }

    fn root(&self, cx: &Context) -> Box<dyn AnyScreen> {
        match Assignment::of(cx) {
            Some(_) => Box::new(Overview::default()),
            None if is_students_exercise(cx) => Box::new(ExerciseScreen::as_root(cx)),
            None => Play.root(cx),
        }
    }

    fn open_first(&self, cx: &mut Context) {
        match (cx.options.view, Assignment::of(cx)) {
            (FirstView::Play, Some(_)) => stage::arrive(cx),
            (FirstView::Rules, Some(assignment)) => {
                let game = assignment.table.id();
                cx.open(RulesPage::new(game, cx.rules(game).clone()));
            }
            _ if !cx.help_is_open() => cx.notify(Phrase::new(words::assignment::closed_for_now)),
            (_, None) if is_students_exercise(cx) => {}
            (FirstView::Lab, _) if cx.options.replay.is_none() => {
                cx.forget_chosen_rules(RulesOwner::Lab);
                cx.open(Lab::new(cx));
            }
            (FirstView::Exercise, _) if cx.options.replay.is_none() => {
                let exercise = ExerciseScreen::of_link(cx);
                cx.open(exercise);
            }
            (FirstView::Teach, _) if cx.options.replay.is_none() => {
                let teach = Teach::of_options(cx);
                cx.open(teach);
            }
            _ => Play.open_first(cx),
        }
    }

    fn routes(&self) -> Vec<&'static RouteEntry> {
        ROUTES.iter().chain(Play.routes()).collect()
    }
}

/// Nothing lies under it, since no other screen of a locked page would lead back to it.
fn is_students_exercise(cx: &Context) -> bool {
    cx.options.view == FirstView::Exercise && cx.options.locked && cx.options.replay.is_none()
}
