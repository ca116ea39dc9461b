//! "Use in your course": sets up a lesson and hands it out, then marks what comes back.

mod address;
mod form;
mod lesson;
mod qr;
mod snippets;
mod ways;
mod words;

use push_your_luck::{Computer, GameId};
use solver::Reply;

use self::lesson::{Lesson, Outcome};
use self::qr::Projector;
use self::ways::LessonFile;
use super::files::OpenedFile;
use super::hand_in::Gradebook;
use crate::app::{Action, Context, Screen};
use crate::options::CoachMode;
use crate::pieces;
use crate::screens::house_rules::Editor;
use crate::view::View;
use crate::words::{Lang, Phrase};

const ADDRESS_KEY: &str = "hosted-address";

pub struct Teach {
    lesson: Lesson,
    outcome: Outcome,
    typed_address: String,
    /// What the last press saved.
    saved: Option<LessonFile>,
    gradebook: Gradebook,
    is_marking: bool,
}

#[derive(Clone)]
pub enum TeachAction {
    Marking(bool),
    Game(GameId),
    Preset(usize),
    EditRules,
    AddOpponent(Computer),
    RemoveOpponent(usize),
    Lang(Option<Lang>),
    Coach(CoachMode),
    Seed(String),
    Lock(bool),
    Grade(bool),
    Choices(String),
    Address(String),
    Copy(String),
    Project(String),
    Save(LessonFile),
}

impl Teach {
    pub fn new(cx: &mut Context) -> Self {
        let hand_in = cx.options.hand_in.clone();
        let gradebook = Gradebook::open(hand_in.as_deref(), cx);
        Self {
            lesson: Lesson::open(cx),
            outcome: Outcome::default(),
            typed_address: cx.store.read(ADDRESS_KEY).unwrap_or_default(),
            saved: None,
            gradebook,
            is_marking: hand_in.is_some(),
        }
    }

    fn refresh(&mut self, cx: &Context) {
        self.lesson.keep(cx);
        self.outcome = self.lesson.outcome(cx);
        self.gradebook.expect(self.outcome.terms.clone());
    }

    fn change(&mut self, action: TeachAction, cx: &mut Context) {
        self.saved = None;
        let lesson = &mut self.lesson;
        match action {
            TeachAction::Marking(is_marking) => {
                self.is_marking = is_marking;
                self.gradebook.mark_next(cx);
            }
            TeachAction::Game(game) => lesson.set_game(game),
            TeachAction::Preset(index) => {
                let book = lesson.game.rule_book();
                cx.choose_rules(lesson.game, book.settings_of(&book.presets[index]));
            }
            TeachAction::EditRules => {
                cx.open(Editor::new(lesson.game, cx.rules(lesson.game)).without_link());
            }
            TeachAction::AddOpponent(computer) => lesson.opponents.push(computer),
            TeachAction::RemoveOpponent(index) => drop(lesson.opponents.remove(index)),
            TeachAction::Lang(lang) => lesson.lang = lang,
            TeachAction::Coach(coach) => lesson.coach = coach,
            TeachAction::Seed(seed) => lesson.seed = seed,
            TeachAction::Lock(is_locked) => lesson.is_locked = is_locked,
            TeachAction::Grade(is_graded) => lesson.is_graded = is_graded,
            TeachAction::Choices(choices) => lesson.choices = choices,
            TeachAction::Address(address) => {
                cx.store.write(ADDRESS_KEY, &address);
                self.typed_address = address;
            }
            TeachAction::Copy(text) => cx.offer_text(text),
            TeachAction::Project(link) => match Projector::new(link) {
                Some(projector) => cx.open(projector),
                None => cx.notify(Phrase::new(words::too_long_for_qr)),
            },
            TeachAction::Save(file) => self.save(file, cx),
        }
    }
}

impl Screen for Teach {
    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.refresh(cx);
        self.gradebook.mark_next(cx);
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        self.gradebook.hear(reply, cx);
    }

    fn open_files(&mut self, files: Vec<OpenedFile>, cx: &mut Context) {
        self.gradebook.add_files(files, cx);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Gradebook(action) => self.gradebook.update(action, cx),
            Action::Teach(action) => {
                self.change(action, cx);
                self.refresh(cx);
            }
            _ => {}
        }
    }

    fn view(&self, cx: &Context) -> View {
        let lang = cx.lang;
        let parts =
            [(false, words::set_up(lang)), (true, words::mark(lang))].map(|(part, label)| {
                pieces::chip(label, part == self.is_marking, TeachAction::Marking(part))
            });
        let part = if self.is_marking { self.gradebook.view(lang) } else { self.form(cx) };
        View::new("teach").children("parts", parts).child("part", part)
    }
}
