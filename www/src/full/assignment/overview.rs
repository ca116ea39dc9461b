//! The assignment's own page: what is asked and how far it has got, then the score and handing in.

use solver::Reply;

use super::{Assignment, Attempt, GradedTable, format_score, words};
use crate::app::{self, Action, Context, FrameAction, Screen};
use crate::full::hand_in;
use crate::pieces;
use crate::screens::house_rules;
use crate::screens::review::ReviewScreen;
use crate::view::View;
use crate::words::{Lang, Phrase};

#[derive(Default)]
pub struct Overview {
    has_marking_failed: bool,
    asks_for_name: bool,
    asks_to_confirm: bool,
}

#[derive(Clone)]
pub enum OverviewAction {
    Continue,
    MarkAgain,
    SendAgain,
    Rename(String),
    CopyLink,
    SaveFile,
    Review(usize),
    TryAgain,
    NextStudent,
}

impl Overview {
    fn name_error(&self, lang: Lang, name: &str) -> Option<String> {
        match name.trim() {
            "" => self.asks_for_name.then(|| words::name_needed(lang).into()),
            _ => pieces::name_error(lang, name),
        }
    }

    fn hand_in(&mut self, action: &OverviewAction, cx: &mut Context) -> Option<()> {
        let assignment = cx.assignment.as_ref()?;
        let best = assignment.best()?;
        self.asks_for_name = true;
        if self.name_error(cx.lang, &assignment.name).is_some() {
            return None;
        }
        if let OverviewAction::CopyLink = action {
            cx.offer_text(hand_in::write_link(assignment, best, cx.page()));
        } else {
            let (name, text) = hand_in::write_file(assignment, best);
            cx.download_text(name, "application/json", text);
        }
        Some(())
    }

    fn hand_in_view(&self, lang: Lang, assignment: &Assignment, best: &Attempt) -> View {
        let error = self.name_error(lang, &assignment.name);
        let score = best.score().map(format_score).unwrap_or_default();
        let is_latest = best.number == assignment.attempt.number;
        View::new("assignment-hand-in")
            .text("heading", words::hand_in(lang))
            .text("how", words::how_to_hand_in(lang))
            .text_if("which", (!is_latest).then(|| words::best_counts(lang, best.number, &score)))
            .text("name-label", words::your_name(lang))
            .text("typed-name", &assignment.name)
            .edit("name", OverviewAction::Rename)
            .flag("is-refused", error.is_some())
            .text_if("error", error)
            .text("link-label", words::copy_link(lang))
            .press("copy-hand-in", OverviewAction::CopyLink)
            .text("file-label", words::save_file(lang))
            .press("save-hand-in", OverviewAction::SaveFile)
    }

    fn result_view(&self, lang: Lang, assignment: &Assignment, view: View) -> View {
        let attempt = &assignment.attempt;
        let Some(mark) = attempt.mark else {
            let status = if self.has_marking_failed { words::not_marked } else { words::marking };
            return view
                .text("status", status(lang))
                .text("mark-label", words::mark_again(lang))
                .press_if("mark-again", self.has_marking_failed, OverviewAction::MarkAgain);
        };
        let review = |index| {
            View::new("assignment-game")
                .text("label", words::review_game(lang, index + 1))
                .press("review", OverviewAction::Review(index))
        };
        let next = if self.asks_to_confirm { words::erase_and_go_on } else { words::next_student };
        view.text("score", format_score(mark.score))
            .text("score-label", words::out_of(lang))
            .text_if("estimated", (!mark.exact).then(|| words::estimated(lang)))
            .children("games", (0..attempt.games().len()).map(review))
            .text("again-label", words::try_again(lang))
            .text("again-hint", words::best_is_kept(lang))
            .press("try-again", OverviewAction::TryAgain)
            .text("next-label", next(lang))
            .press_if("next-student", assignment.platform.is_none(), OverviewAction::NextStudent)
    }
}

fn platform_line(lang: Lang, assignment: &Assignment) -> Option<String> {
    let platform = assignment.platform.as_ref()?;
    if assignment.has_platform_trouble() {
        return Some(words::not_recorded(lang).into());
    }
    Some(words::recorded(lang, &format_score(platform.recorded_score()?)))
}

impl Screen for Overview {
    fn title(&self, cx: &Context) -> String {
        words::assignment(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.has_marking_failed = false;
        let Some(assignment) = &mut cx.assignment else { return };
        assignment.catch_up(&cx.store);
        if let Some(request) = assignment.marking() {
            cx.ask(request);
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, &mut cx.assignment) {
            (Reply::Mark(mark), Some(assignment)) => {
                assignment.set_mark(mark, &cx.store);
                cx.announce(words::done(cx.lang, &format_score(mark.score)));
                self.resume(cx);
            }
            _ => self.has_marking_failed = true,
        }
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let (Action::Assignment(action), Some(assignment)) = (action, &mut cx.assignment) else {
            return;
        };
        let is_confirmed = std::mem::take(&mut self.asks_to_confirm);
        if assignment.catch_up(&cx.store) {
            cx.notify(Phrase::new(words::other_tab));
            return self.resume(cx);
        }
        match action {
            OverviewAction::Continue => GradedTable::move_on(cx),
            OverviewAction::MarkAgain => self.resume(cx),
            OverviewAction::SendAgain => assignment.save(&cx.store, true),
            OverviewAction::Rename(name) => {
                assignment.name = name;
                assignment.save(&cx.store, false);
            }
            OverviewAction::CopyLink | OverviewAction::SaveFile => drop(self.hand_in(&action, cx)),
            OverviewAction::Review(index) => {
                let game = assignment.attempt.games()[index].clone();
                cx.open(ReviewScreen::new(game));
            }
            OverviewAction::TryAgain => {
                assignment.try_again(&cx.store);
                GradedTable::move_on(cx);
            }
            OverviewAction::NextStudent if is_confirmed => {
                assignment.make_way_for_next_student(&cx.store);
                GradedTable::move_on(cx);
            }
            OverviewAction::NextStudent => self.asks_to_confirm = true,
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (lang, view) = (cx.lang, View::new("assignment"));
        let Some(assignment) = &cx.assignment else { return view };
        let (game, rules) = (assignment.table.id(), assignment.table.referee().settings());
        let (attempt, graded) = (&assignment.attempt, assignment.graded);
        let rules_name = house_rules::title_of(lang, rules);
        let to_hand_in = assignment.best().filter(|_| !assignment.is_recorded);
        let view = view
            .text("heading", format!("{} · {rules_name}", app::words::game(lang, game)))
            .text_if("learner", assignment.platform.as_ref().map(|_| &assignment.name))
            .text("count", words::standing(lang, attempt.number, attempt.choices(), graded))
            .text_if("platform", platform_line(lang, assignment))
            .text("send-label", words::send_again(lang))
            .press_if("send-again", assignment.has_platform_trouble(), OverviewAction::SendAgain)
            .children("hand-in", to_hand_in.map(|best| self.hand_in_view(lang, assignment, best)));
        if assignment.is_complete() {
            return self.result_view(lang, assignment, view);
        }
        let terms = [&words::task(lang, graded), words::scoring(lang), words::closed_for_now(lang)];
        view.child("progress", assignment.progress(lang))
            .children("terms", terms.map(pieces::list_item))
            .text("continue-label", words::play_on(lang))
            .press("continue", OverviewAction::Continue)
            .text("rules-label", app::words::rules(lang))
            .press("rules", FrameAction::ShowRules(game, rules.clone()))
    }
}
