//! Asks whose work this browser holds, so that no student inherits another's.

use play::context::{Context, Destination, Screen};
use play::pieces;
use ui::{Lang, Route, View, view};

use super::saving::Saved;
use super::{Assignment, Attempt, stage};
use crate::words::assignment as words;

#[derive(Default)]
pub struct Whose {
    /// The open attempt first, if anyone has worked on it.
    candidates: Vec<Candidate>,
}

struct Candidate {
    saved: Saved,
    attempt: Attempt,
}

#[derive(Clone)]
pub enum WhoseAction {
    Claim(usize),
    StartOwn,
}

impl Whose {
    /// After another tab has saved, which may have been for another student. Says whether it asks.
    pub fn ask_if_shared(cx: &mut Context) -> bool {
        let is_shared = Assignment::of(cx).is_some_and(|it| it.is_shared(&cx.store));
        if is_shared {
            cx.open(Self::default());
        }
        is_shared
    }

    fn candidate_view(
        &self,
        lang: Lang,
        index: usize,
        assignment: &Assignment,
    ) -> View<WhoseAction> {
        let Candidate { saved, attempt } = &self.candidates[index];
        let name = saved.name.trim();
        view!(AssignmentCandidate {
            name: (!name.is_empty()).then_some(name),
            standing: assignment.standing(lang, attempt),
            label: words::it_is_mine(lang),
            r#continue: WhoseAction::Claim(index)
        })
    }
}

impl Destination for Whose {
    const NAME: &str = "whose";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        Assignment::of(cx).filter(|it| it.has_unknown_owner(&cx.store)).map(|_| Self::default())
    }
}

impl Screen for Whose {
    type Action = WhoseAction;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn title(&self, cx: &Context) -> String {
        words::assignment(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };
        assignment.catch_up(store);
        let open = assignment.has_work().then(|| assignment.snapshot());
        let candidate = |saved| Some(Candidate { attempt: assignment.attempt_of(&saved)?, saved });
        let all = open.into_iter().chain(assignment.waiting(store));
        self.candidates = all.filter_map(candidate).collect();
    }

    fn update(&mut self, action: WhoseAction, cx: &mut Context) {
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };
        assignment.catch_up(store);
        let wanted = match action {
            WhoseAction::Claim(index) => self.candidates.get(index).map(|it| &it.saved),
            WhoseAction::StartOwn => None,
        };
        if wanted == Some(&assignment.snapshot()) || assignment.change_student(wanted, store) {
            stage::move_on(cx);
        } else {
            self.resume(cx);
        }
    }

    fn view(&self, cx: &Context) -> View<WhoseAction> {
        let Some(assignment) = Assignment::of(cx) else { return pieces::paragraph("") };
        let candidate = |index| self.candidate_view(cx.lang, index, assignment);
        view!(AssignmentWhose {
            heading: words::whose(cx.lang),
            why: words::work_is_here(cx.lang),
            candidates: (0..self.candidates.len()).map(candidate),
            own_label: words::start_own(cx.lang),
            own_hint: words::work_is_kept(cx.lang),
            start_own: WhoseAction::StartOwn
        })
    }
}
