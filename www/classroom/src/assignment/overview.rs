//! The assignment's own page: what is asked and how far it has got, then the score and handing in.

use play::context::{Context, Screen};
use play::screens::review::ReviewScreen;
use play::screens::rules_page::RulesPage;
use play::words::common;
use play::{pieces, rules};
use solver::Reply;
use ui::{Lang, Phrase, Route, View, view};

use super::{Assignment, Attempt, GradedTable, format_score, submission};
use crate::words::assignment as words;

#[derive(Default)]
pub struct Overview {
    has_marking_failed: bool,
    asks_for_name: bool,
    asks_to_confirm: bool,
}

#[derive(Clone)]
pub enum OverviewAction {
    Continue,
    ShowRules,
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

    fn hand_in(&mut self, action: &OverviewAction, cx: &mut Context) {
        let Some(assignment) = Assignment::of(cx) else { return };
        let Some(best) = assignment.best() else { return };
        self.asks_for_name = true;
        if self.name_error(cx.lang, &assignment.name).is_some() {
            return;
        }
        if let OverviewAction::CopyLink = action {
            cx.offer_text(submission::write_link(assignment, best, cx.page()));
        } else {
            let (name, text) = submission::write_file(assignment, best);
            cx.download_text(name, "application/json", text);
        }
    }

    fn hand_in_view(
        &self,
        lang: Lang,
        assignment: &Assignment,
        best: &Attempt,
    ) -> View<OverviewAction> {
        let error = self.name_error(lang, &assignment.name);
        let score = best.score().map(format_score).unwrap_or_default();
        let is_latest = best.number == assignment.attempt.number;
        view!(AssignmentHandIn {
            heading: words::hand_in(lang),
            how: words::how_to_hand_in(lang),
            which: (!is_latest).then(|| words::best_counts(lang, best.number, &score)),
            name_label: words::your_name(lang),
            typed_name: &assignment.name,
            name: OverviewAction::Rename,
            is_refused: error.is_some(),
            error,
            link_label: words::copy_link(lang),
            copy_hand_in: OverviewAction::CopyLink,
            file_label: words::save_file(lang),
            save_hand_in: OverviewAction::SaveFile
        })
    }
}

fn platform_line(lang: Lang, assignment: &Assignment) -> Option<String> {
    let platform = assignment.platform.as_ref()?;
    if assignment.has_platform_trouble() {
        return Some(words::not_recorded(lang).into());
    }
    Some(words::recorded(lang, &format_score(platform.recorded_score()?)))
}

fn review_button(lang: Lang, index: usize) -> View<OverviewAction> {
    view!(AssignmentGame {
        label: words::review_game(lang, index + 1),
        review: OverviewAction::Review(index)
    })
}

impl Screen for Overview {
    type Action = OverviewAction;

    fn route(&self) -> Option<Route> {
        None
    }

    fn title(&self, cx: &Context) -> String {
        words::assignment(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.has_marking_failed = false;
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };
        assignment.catch_up(store);
        if let Some(request) = assignment.marking() {
            cx.ask(request);
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        match (reply, Assignment::of_mut(cx)) {
            (Reply::Mark(mark), Some((assignment, store))) => {
                assignment.set_mark(mark, store);
                cx.announce(words::done(cx.lang, &format_score(mark.score)));
                self.resume(cx);
            }
            _ => self.has_marking_failed = true,
        }
    }

    fn update(&mut self, action: OverviewAction, cx: &mut Context) {
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };
        let is_confirmed = std::mem::take(&mut self.asks_to_confirm);
        if assignment.catch_up(store) {
            cx.notify(Phrase::new(words::other_tab));
            self.resume(cx);
            return;
        }
        match action {
            OverviewAction::Continue => GradedTable::move_on(cx),
            OverviewAction::ShowRules => {
                let referee = assignment.table.referee();
                let page = RulesPage::new(referee.id(), referee.settings().clone());
                cx.open(page);
            }
            OverviewAction::MarkAgain => self.resume(cx),
            OverviewAction::SendAgain => assignment.save(store, true),
            OverviewAction::Rename(name) => {
                assignment.name = name;
                assignment.save(store, false);
            }
            OverviewAction::CopyLink | OverviewAction::SaveFile => self.hand_in(&action, cx),
            OverviewAction::Review(index) => {
                let game = assignment.attempt.games()[index].clone();
                cx.open(ReviewScreen::of_own(game, cx));
            }
            OverviewAction::TryAgain => {
                assignment.try_again(store);
                GradedTable::move_on(cx);
            }
            OverviewAction::NextStudent if is_confirmed => {
                assignment.make_way_for_next_student(store);
                GradedTable::move_on(cx);
            }
            OverviewAction::NextStudent => self.asks_to_confirm = true,
        }
    }

    fn view(&self, cx: &Context) -> View<OverviewAction> {
        let Some(assignment) = Assignment::of(cx) else { return pieces::paragraph("") };
        let (lang, attempt, graded) = (cx.lang, &assignment.attempt, assignment.graded);
        let game_name = pieces::game_name(lang, assignment.table.id());
        let rules_name = rules::title_of(lang, assignment.table.referee().settings());
        let to_hand_in = assignment.best().filter(|_| !assignment.is_recorded);

        let is_under_way = !assignment.is_complete();
        let terms = [&words::task(lang, graded), words::scoring(lang), words::closed_for_now(lang)];

        let mark = attempt.mark.filter(|_| !is_under_way);
        let awaits_mark = !is_under_way && mark.is_none();
        let status = if self.has_marking_failed { words::not_marked } else { words::marking };
        let games_to_review = if mark.is_some() { attempt.games().len() } else { 0 };
        let offers_next_student = mark.is_some() && assignment.platform.is_none();
        let next = if self.asks_to_confirm { words::erase_and_go_on } else { words::next_student };
        view!(Assignment {
            heading: format!("{game_name} · {rules_name}"),
            learner: assignment.platform.as_ref().map(|_| &assignment.name),
            score: mark.map(|mark| format_score(mark.score)),
            score_label: words::out_of(lang),
            progress: is_under_way.then(|| assignment.progress(lang)),
            count: words::standing(lang, attempt.number, attempt.choices(), graded),
            estimated: mark.is_some_and(|mark| !mark.exact).then(|| words::estimated(lang)),
            status: awaits_mark.then(|| status(lang)),
            mark_label: words::mark_again(lang),
            mark_again: (awaits_mark && self.has_marking_failed)
                .then_some(OverviewAction::MarkAgain),
            platform: platform_line(lang, assignment),
            send_label: words::send_again(lang),
            send_again: assignment.has_platform_trouble().then_some(OverviewAction::SendAgain),
            terms: terms.into_iter().filter(|_| is_under_way).map(pieces::list_item),
            hand_in: to_hand_in.map(|best| self.hand_in_view(lang, assignment, best)),
            games: (0..games_to_review).map(|index| review_button(lang, index)),
            again_label: words::try_again(lang),
            again_hint: words::best_is_kept(lang),
            try_again: mark.map(|_| OverviewAction::TryAgain),
            next_label: next(lang),
            next_student: offers_next_student.then_some(OverviewAction::NextStudent),
            continue_label: words::play_on(lang),
            r#continue: is_under_way.then_some(OverviewAction::Continue),
            rules_label: common::rules(lang),
            rules: OverviewAction::ShowRules
        })
    }
}
