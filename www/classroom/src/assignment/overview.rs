//! The assignment's own page: what is asked and how far it has got, then the score and handing in.

use play::context::{Context, Screen};
use play::screens::review::ReviewScreen;
use play::screens::rules_page::RulesPage;
use play::words::common;
use play::{pieces, rules};
use solver::Reply;
use ui::{Lang, Phrase, Route, View, view};

use super::answers::AnswerSheet;
use super::platform::Delivery;
use super::{Assignment, Attempt, Whose, format_score, stage, submission};
use crate::words::assignment as words;

#[derive(Default)]
pub struct Overview {
    has_marking_failed: bool,
    asks_for_name: bool,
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
    SeeAnswers,
    TryAgain,
    NextStudent,
    AskWhose,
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
        let Some(best) = to_hand_in(assignment) else { return };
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
        let has_platform = assignment.platform.is_some();
        let how = if has_platform { words::hand_in_if_missing } else { words::how_to_hand_in };
        view!(AssignmentHandIn {
            heading: words::hand_in(lang),
            how: how(lang),
            kept: (!has_platform).then(|| words::hand_in_soon(lang)),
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

/// The best attempt, unless it was practice after the platform had recorded a grade.
fn to_hand_in(assignment: &Assignment) -> Option<&Attempt> {
    let closed = assignment.platform.as_ref().filter(|platform| !platform.gives_credit());
    let grade = closed.and_then(|platform| platform.recorded_score).map(format_score);
    assignment.best().filter(|best| grade.is_none() || best.score().map(format_score) == grade)
}

/// What the platform is known to hold, what was sent since, and what went wrong.
fn platform_lines(lang: Lang, assignment: &Assignment) -> Vec<String> {
    let Some(platform) = &assignment.platform else { return Vec::new() };
    let recorded = platform.recorded_score.filter(|_| platform.new_score.is_none());
    let sent = platform.new_score.filter(|_| platform.delivery == Delivery::Sent);
    let lines = [
        recorded.map(|score| words::recorded(lang, &format_score(score))),
        sent.map(|score| words::sent(lang, &format_score(score))),
        assignment.platform_warning().map(|warning| warning(lang).into()),
    ];
    lines.into_iter().flatten().collect()
}

fn may_resend(assignment: &Assignment) -> bool {
    assignment.platform.as_ref().is_some_and(|platform| match platform.delivery {
        Delivery::Sent => platform.new_score.is_some(),
        Delivery::Offline | Delivery::Failed => true,
        Delivery::NoCredit => false,
    })
}

/// The pass mark, and once there is a score whether the best attempt has reached it.
fn pass_line(lang: Lang, assignment: &Assignment) -> Option<String> {
    let pass_mark = assignment.pass_mark?;
    // On a platform, practice does not count.
    let best = match &assignment.platform {
        Some(platform) => platform.new_score.or(platform.recorded_score),
        None => assignment.best().and_then(Attempt::score),
    };
    let say = match best {
        None => words::pass_mark,
        Some(score) if score >= pass_mark => words::pass_mark_reached,
        Some(_) => words::pass_mark_missed,
    };
    Some(say(lang, &pass_mark.to_string()))
}

fn again_hint(lang: Lang, assignment: &Assignment) -> String {
    let is_practice = assignment.platform.as_ref().is_some_and(|it| !it.gives_credit());
    match assignment.attempts_left() {
        Some(0) => words::no_attempts_left(lang).into(),
        _ if is_practice => words::only_practice(lang).into(),
        Some(left) => words::attempts_left(lang, left),
        None => words::best_is_kept(lang).into(),
    }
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
        match reply {
            Reply::Marking(marking) => {
                stage::take_mark(&marking, cx);
                self.resume(cx);
            }
            _ => self.has_marking_failed = true,
        }
    }

    fn update(&mut self, action: OverviewAction, cx: &mut Context) {
        let Some((assignment, store)) = Assignment::of_mut(cx) else { return };

        if assignment.catch_up(store) {
            cx.notify(Phrase::new(words::other_tab));
            if !Whose::ask_if_shared(cx) {
                self.resume(cx);
            }
            return;
        }
        match action {
            OverviewAction::Continue => stage::move_on(cx),
            OverviewAction::ShowRules => {
                let referee = assignment.table.referee();
                let page = RulesPage::new(referee.id(), referee.settings().clone());
                cx.open(page);
            }
            OverviewAction::MarkAgain => self.resume(cx),
            OverviewAction::SendAgain => {
                assignment.resend(store);
                let news = Assignment::of(cx).map(|it| platform_lines(cx.lang, it).join(" "));
                cx.announce(news.unwrap_or_default());
            }
            OverviewAction::Rename(name) => {
                assignment.name = name;
                assignment.save(store, false);
            }
            OverviewAction::CopyLink | OverviewAction::SaveFile => self.hand_in(&action, cx),
            OverviewAction::Review(index) => {
                let game = assignment.attempt.games()[index].clone();
                cx.open(ReviewScreen::of_own(game, cx));
            }
            OverviewAction::SeeAnswers => {
                let sheet =
                    AnswerSheet::new(assignment.puzzles(), assignment.attempt.answers.clone());
                cx.open(sheet);
            }
            OverviewAction::TryAgain => {
                assignment.try_again(store);
                stage::move_on(cx);
            }
            OverviewAction::NextStudent => {
                let erased = assignment.snapshot();
                assignment.start_afresh(store);
                stage::move_on(cx);
                cx.offer_undo(Phrase::new(words::erased), move |cx| {
                    if let Some((assignment, store)) = Assignment::of_mut(cx) {
                        assignment.bring_back(&erased, store);
                        stage::move_on(cx);
                    }
                });
            }
            OverviewAction::AskWhose => cx.open(Whose::default()),
        }
    }

    fn view(&self, cx: &Context) -> View<OverviewAction> {
        let Some(assignment) = Assignment::of(cx) else { return pieces::paragraph("") };
        let (lang, attempt, graded) = (cx.lang, &assignment.attempt, assignment.graded);
        let game_name = pieces::game_name(lang, assignment.table.id());
        let rules_name = rules::name_of(lang, assignment.table.referee().settings());

        let is_under_way = !assignment.is_complete();
        let mut terms = if assignment.is_puzzles() {
            vec![words::puzzle_task(lang, graded), words::puzzle_scoring(lang).into()]
        } else {
            vec![words::task(lang, graded), words::scoring(lang).into()]
        };
        terms.extend(assignment.most_attempts.map(|most| words::attempts_allowed(lang, most)));
        terms.push(words::closed_for_now(lang).into());
        terms.extend(assignment.platform.is_none().then(|| words::kept_here(lang).into()));
        let may_try_again = assignment.attempts_left() != Some(0);
        let may_be_anothers = assignment.has_unknown_owner(&cx.store);

        let mark = attempt.mark.filter(|_| !is_under_way);
        let awaits_mark = !is_under_way && mark.is_none();
        let status = if self.has_marking_failed { words::not_marked } else { words::marking };
        let games_to_review = if mark.is_some() { attempt.games().len() } else { 0 };
        let answers = mark.filter(|_| assignment.is_puzzles()).map(|_| {
            view!(AssignmentGame {
                label: words::see_answers(lang),
                review: OverviewAction::SeeAnswers
            })
        });
        let offers_next_student = mark.is_some() && assignment.platform.is_none();

        view!(Assignment {
            title: cx.options.heading.as_ref(),
            heading: format!("{game_name} · {rules_name}"),
            pass: pass_line(lang, assignment),
            learner: assignment.platform.as_ref().map(|_| &assignment.name),
            score: mark.map(|mark| format_score(mark.score)),
            score_label: if assignment.is_puzzles() {
                words::percent_right(lang)
            } else {
                words::out_of(lang)
            },
            progress: is_under_way.then(|| assignment.progress(lang)),
            count: assignment.standing(lang, attempt),
            estimated: mark.is_some_and(|mark| !mark.exact).then(|| words::estimated(lang)),
            status: awaits_mark.then(|| status(lang)),
            mark_label: words::mark_again(lang),
            mark_again: (awaits_mark && self.has_marking_failed)
                .then_some(OverviewAction::MarkAgain),
            platform: platform_lines(lang, assignment).iter().map(pieces::paragraph),
            send_label: words::send_again(lang),
            send_again: may_resend(assignment).then_some(OverviewAction::SendAgain),
            terms: terms.iter().filter(|_| is_under_way).map(pieces::list_item),
            hand_in: to_hand_in(assignment).map(|best| self.hand_in_view(lang, assignment, best)),
            games: (0..games_to_review).map(|index| review_button(lang, index)).chain(answers),
            again_label: words::try_again(lang),
            again_hint: mark.map(|_| again_hint(lang, assignment)),
            try_again: may_try_again.then_some(OverviewAction::TryAgain),
            whose_label: words::not_yours(lang),
            whose: may_be_anothers.then_some(OverviewAction::AskWhose),
            next_label: words::next_student(lang),
            next_student: offers_next_student.then_some(OverviewAction::NextStudent),
            continue_label: words::play_on(lang),
            r#continue: is_under_way.then_some(OverviewAction::Continue),
            rules_label: common::how_to_play(lang),
            rules: OverviewAction::ShowRules
        })
    }
}
