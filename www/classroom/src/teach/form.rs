//! A lesson's settings, and its preview.

use play::context::{Context, RulesOwner};
use play::options::{Choice, CoachMode, Parameters, Task};
use play::packed;
use play::pieces::{self, chip, chips};
use play::words::coach as coach_words;
use push_your_luck::Computer;
use ui::{Lang, View, view};

use super::{LessonAction, Teach};
use crate::game_choice::GameChoice;
use crate::packaging;
use crate::words::teach as words;

impl Teach {
    pub(super) fn form(&self, cx: &Context) -> View<LessonAction> {
        let (lang, lesson, outcome) = (cx.lang, &self.lesson, &self.outcome);
        let errors = outcome.errors.iter().map(|error| pieces::paragraph(error.say(lang)));
        let games_needed = outcome.games_needed.filter(|_| outcome.errors.is_empty());
        let lock = |on: String| LessonAction::Lock(on == "true");
        let tasks = [(Task::Puzzles, words::puzzles(lang)), (Task::Games, words::games(lang))]
            .map(|(task, label)| chip(label, task == lesson.task, LessonAction::Task(task)));
        view!(TeachForm {
            settings_heading: words::settings(lang),
            groups: self.groups(cx),
            seed_label: words::seed(lang),
            seed_hint: if lesson.is_puzzles() {
                words::puzzle_seed_hint(lang)
            } else {
                words::seed_hint(lang)
            },
            typed_seed: &lesson.seed,
            seed: LessonAction::Seed,
            lock_label: words::lock(lang),
            is_locked: lesson.is_locked || lesson.is_graded,
            grade_label: words::grade(lang),
            is_graded: lesson.is_graded,
            graded: |on: String| LessonAction::Grade(on == "true"),
            tasks: chips(words::task(lang), tasks),
            choices_label: if lesson.is_puzzles() {
                words::puzzle_count(lang)
            } else {
                words::choices(lang)
            },
            typed_choices: &lesson.choices,
            choices: LessonAction::Choices,
            terms: lesson.is_graded.then(|| self.terms(lang)),
            length: games_needed.map(|games| words::length(lang, games)),
            grade_hint: if lesson.is_puzzles() {
                words::puzzle_hint(lang)
            } else {
                words::grade_hint(lang)
            },
            errors,
            preview_heading: words::preview(lang),
            preview: outcome.errors.is_empty().then(|| self.preview(cx)),
            ways: self.ways(cx),
            locked: (!lesson.is_graded).then_some(lock)
        })
    }

    /// What an assignment may have besides its number of choices.
    fn terms(&self, lang: Lang) -> View<LessonAction> {
        let lesson = &self.lesson;
        view!(TeachTerms {
            pass_label: words::pass(lang),
            typed_pass: &lesson.pass,
            no_pass: words::no_pass(lang),
            pass: LessonAction::Pass,
            attempts_label: words::attempts(lang),
            typed_attempts: &lesson.attempts,
            no_limit: words::no_limit(lang),
            attempts: LessonAction::Attempts,
            heading_label: words::own_title(lang),
            typed_heading: &lesson.heading,
            heading: LessonAction::Heading,
            report_label: words::report_choices(lang),
            reports_choices: lesson.reports_choices,
            interactions: |on: String| LessonAction::ReportChoices(on == "true")
        })
    }

    fn groups(&self, cx: &Context) -> Vec<View<LessonAction>> {
        let (lang, lesson) = (cx.lang, &self.lesson);

        let langs = [None].into_iter().chain(Lang::ALL.map(Some)).map(|choice| {
            let name = choice.map_or(words::students_choice(lang), Lang::name);
            chip(name, choice == lesson.lang, LessonAction::Lang(choice))
        });
        let coaches = (CoachMode::ALL.iter())
            .map(|&mode| chip(mode.label(lang), mode == lesson.coach, LessonAction::Coach(mode)));
        let mut groups = Vec::from(
            GameChoice::views(RulesOwner::Lesson, lesson.game, cx)
                .map(|it| it.map(LessonAction::Choose)),
        );
        groups.extend((!lesson.is_puzzles()).then(|| self.opponents(lang)));
        groups.push(chips(words::language(lang), langs));
        groups.extend((!lesson.is_graded).then(|| chips(coach_words::coach(lang), coaches)));
        groups
    }

    fn opponents(&self, lang: Lang) -> View<LessonAction> {
        let (game, seated) = (self.lesson.game, &self.lesson.opponents);
        let may_remove = game.seats().contains(&seated.len());
        let opponent = |(index, &computer): (usize, &Computer)| {
            let name = pieces::computer_name(lang, computer);
            view!(TeachOpponent {
                face: pieces::face(Some(computer)),
                name,
                label: words::remove(lang, name),
                remove_opponent: may_remove.then_some(LessonAction::RemoveOpponent(index))
            })
        };
        let may_add = game.seats().contains(&(seated.len() + 2));
        let candidate = |&computer: &Computer| {
            let name = pieces::computer_name(lang, computer);
            view!(TeachCandidate {
                name,
                label: words::add(lang, name),
                thinking: pieces::thinking(lang, game, computer),
                add_opponent: may_add.then_some(LessonAction::AddOpponent(computer))
            })
        };
        view!(TeachOpponents {
            label: words::opponents(lang),
            seated: seated.iter().enumerate().map(opponent),
            candidates: Computer::ALL.iter().map(candidate)
        })
    }

    /// A real element, with the options that students will get.
    fn preview(&self, cx: &Context) -> View<LessonAction> {
        let address =
            self.hosting.address(cx).map_or(packaging::SINGLE_FILE.into(), |address| address.page);
        // An element reads its address only once.
        let key = packed::hash(address.as_bytes()) as usize;
        let options = Parameters::from_iter(self.outcome.parameters.clone());
        view!(TeachPreview {
            address,
            game: options.get("game"),
            preset: options.get("preset"),
            rules: options.get("rules"),
            opponents: options.get("opponents"),
            lang: options.get("lang").unwrap_or(cx.lang.id()),
            coach: options.get("coach"),
            seed: options.get("seed"),
            locked: options.get("locked"),
            graded: options.get("graded"),
            task: options.get("task"),
            pass: options.get("pass"),
            attempts: options.get("attempts"),
            heading: options.get("heading")
        })
        .key(key)
    }
}
