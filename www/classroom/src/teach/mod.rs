//! "Use in your course": sets up a lesson and hands it out, then marks what comes back.

mod form;
mod lesson;
mod qr;
mod snippets;
mod trial;
mod ways;

use play::context::{Context, Destination, RulesOwner, Screen};
use play::files::OpenedFile;
use play::options::{CoachMode, FirstView, Task};
use play::pieces;
use push_your_luck::Computer;
use solver::Reply;
use ui::{Lang, Phrase, Route, View, view};

use self::lesson::{Lesson, Outcome};
pub use self::qr::Projector;
use self::trial::Trial;
use self::ways::LessonFile;
use crate::exercise::{ExerciseScreen, Tab};
use crate::game_choice::GameChoice;
use crate::hand_in::{Gradebook, GradebookAction};
use crate::hosting::Hosting;
use crate::words::teach as words;

/// The two tabs, as routes name them.
const LESSON_TAB: &str = "lesson";
const MARK_TAB: &str = "mark";

pub struct Teach {
    lesson: Lesson,
    outcome: Outcome,
    trial: Trial,
    hosting: Hosting,
    /// What the last press saved.
    saved: Option<LessonFile>,
    gradebook: Gradebook,
    is_marking: bool,
}

#[derive(Clone)]
pub enum TeachAction {
    Marking(bool),
    Exercise,
    Lesson(LessonAction),
    Gradebook(GradebookAction),
}

#[derive(Clone)]
pub enum LessonAction {
    Choose(GameChoice),
    AddOpponent(Computer),
    RemoveOpponent(usize),
    Lang(Option<Lang>),
    Coach(CoachMode),
    Seed(String),
    Lock(bool),
    Grade(bool),
    Task(Task),
    Choices(String),
    Pass(String),
    Attempts(String),
    Heading(String),
    ReportChoices(bool),
    Address(String),
    Copy(String),
    Project(String),
    Save(LessonFile),
}

/// A student cannot reach the teacher's screens by a route, since they would change a locked
/// lesson's rules. With `view=teach`, the lock only fills in the form.
fn is_open_to_teacher(cx: &Context) -> bool {
    cx.help_is_open() && (!cx.options.locked || cx.options.view == FirstView::Teach)
}

impl Teach {
    /// Uses up the `hand-in` option, so that a row that the teacher removes does not come back.
    pub fn of_options(cx: &mut Context) -> Self {
        let hand_in = cx.options.hand_in.take();
        Self::new(hand_in.is_some(), hand_in.as_deref(), cx)
    }

    fn new(is_marking: bool, hand_in: Option<&str>, cx: &mut Context) -> Self {
        let gradebook = Gradebook::open(hand_in, cx);
        Self {
            lesson: Lesson::open(cx),
            outcome: Outcome::default(),
            trial: Trial::default(),
            hosting: Hosting::open(cx),
            saved: None,
            gradebook,
            is_marking,
        }
    }

    fn refresh(&mut self, cx: &Context) {
        self.lesson.keep(cx);
        self.outcome = self.lesson.outcome(cx);
        // Tried for any lesson, since its SCORM package is an assignment.
        let is_puzzles = self.lesson.task == Task::Puzzles;
        self.trial.set =
            is_puzzles.then(|| self.lesson.as_assignment().outcome(cx).trial).flatten();
        self.outcome.errors.extend(self.trial.fault().filter(|_| self.lesson.is_graded));
        self.gradebook.expect(self.outcome.terms.clone());
    }

    /// The solver takes one request at a time, and marking goes first.
    fn try_puzzles(&mut self, cx: &mut Context) {
        if !self.is_marking && !self.gradebook.is_marking() {
            self.trial.ask(cx);
        }
    }

    fn change(&mut self, action: LessonAction, cx: &mut Context) {
        // What was saved or offered for copying describes the lesson as it was.
        self.saved = None;
        cx.close_offer();
        let lesson = &mut self.lesson;
        match action {
            LessonAction::Choose(choice) => {
                let game = choice.make(RulesOwner::Lesson, lesson.game, cx);
                if game != lesson.game {
                    lesson.set_game(game);
                }
            }
            LessonAction::AddOpponent(computer) => lesson.opponents.push(computer),
            LessonAction::RemoveOpponent(index) => {
                lesson.opponents.remove(index);
            }
            LessonAction::Lang(lang) => lesson.lang = lang,
            LessonAction::Coach(coach) => lesson.coach = coach,
            LessonAction::Seed(seed) => lesson.seed = seed,
            LessonAction::Lock(is_locked) => lesson.is_locked = is_locked,
            LessonAction::Grade(is_graded) => lesson.is_graded = is_graded,
            LessonAction::Task(task) => lesson.task = task,
            LessonAction::Choices(choices) => lesson.choices = choices,
            LessonAction::Pass(pass) => lesson.pass = pass,
            LessonAction::Attempts(attempts) => lesson.attempts = attempts,
            LessonAction::Heading(heading) => lesson.heading = heading,
            LessonAction::ReportChoices(is_on) => lesson.reports_choices = is_on,
            LessonAction::Address(typed) => self.hosting.set(typed, cx),
            LessonAction::Copy(text) => cx.offer_text(text),
            LessonAction::Project(link) => match Projector::new(link) {
                Some(projector) => cx.open(projector),
                None => cx.notify(Phrase::new(words::too_long_for_qr)),
            },
            LessonAction::Save(file) => self.save(file, cx),
        }
    }
}

impl Destination for Teach {
    const NAME: &str = "teach";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let is_marking = match route.argument(0) {
            None | Some(LESSON_TAB) => false,
            Some(MARK_TAB) => true,
            Some(_) => return None,
        };
        is_open_to_teacher(cx).then(|| Self::new(is_marking, None, cx))
    }
}

impl Screen for Teach {
    type Action = TeachAction;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(if self.is_marking { MARK_TAB } else { LESSON_TAB }))
    }

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.refresh(cx);
        self.gradebook.resume(cx);
        self.try_puzzles(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.gradebook.storage_changed(cx);
        self.try_puzzles(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.gradebook.advance(cx);
        self.try_puzzles(cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if self.gradebook.is_marking() {
            self.gradebook.on_reply(reply, cx);
        } else {
            self.trial.on_reply(&reply);
            self.refresh(cx);
        }
        self.try_puzzles(cx);
    }

    fn open_files(&mut self, files: Vec<OpenedFile>, cx: &mut Context) {
        self.gradebook.add_files(files, cx);
    }

    fn update(&mut self, action: TeachAction, cx: &mut Context) {
        match action {
            TeachAction::Marking(is_marking) => {
                (self.is_marking, self.saved) = (is_marking, None);
                self.resume(cx);
            }
            TeachAction::Exercise => {
                let tab = if self.is_marking { Tab::Mark } else { Tab::SetUp };
                cx.open(ExerciseScreen::of_game(tab, self.lesson.game, cx));
            }
            TeachAction::Lesson(action) => {
                self.change(action, cx);
                self.refresh(cx);
                self.try_puzzles(cx);
            }
            TeachAction::Gradebook(action) => self.gradebook.update(action, cx),
        }
    }

    fn view(&self, cx: &Context) -> View<TeachAction> {
        let lang = cx.lang;
        let parts =
            [(false, words::set_up(lang)), (true, words::mark(lang))].map(|(part, label)| {
                pieces::chip(label, part == self.is_marking, TeachAction::Marking(part))
            });
        let part = if self.is_marking {
            self.gradebook.view(lang).map(TeachAction::Gradebook)
        } else {
            self.form(cx).map(TeachAction::Lesson)
        };
        // A lock would hide the teacher's side of it.
        let offers_exercise = !cx.options.locked;
        view!(Teach {
            parts,
            part,
            exercise_label: if self.is_marking {
                words::mark_exercise(lang)
            } else {
                words::exercise(lang)
            },
            exercise: offers_exercise.then_some(TeachAction::Exercise)
        })
    }
}
