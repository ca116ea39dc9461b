//! Building a player with sliders or code, and seeing at once how good it is.

mod differences;
mod draft;
mod editor;
mod habits;
mod results;
mod seat;
mod sliders;
mod words;

use push_your_luck::GameId;
use solver::Contender;
use solver::lab::habits::Habit;
use solver::lab::{Answer, Fault, Sliders, Subject, Topic};

use self::draft::Draft;
use self::results::Results;
use super::charts::Figures;
use super::computed::Computed;
use super::player::{examples, fault};
use crate::app::Context;
use crate::full::files;
use crate::view::View;
use crate::words::Lang;

pub struct Build {
    pub draft: Draft,
    /// A download was refused for want of a name.
    lacks_name: bool,
    table: Computed<Result<Contender, Fault>>,
    results: Results,
    habits: Computed<Vec<Habit>>,
}

#[derive(Clone)]
pub enum Act {
    Rename(String),
    UseCode(bool),
    Slide(usize, f64),
    ShowSliders(Sliders),
    Type(String),
    ShowCode(String),
    Download,
    Sit,
}

impl Build {
    pub fn new(game: GameId, cx: &Context) -> Self {
        let mut build = Self {
            draft: Draft::load(game, &cx.store),
            lacks_name: false,
            table: Computed::default(),
            results: Results::new(game),
            habits: Computed::default(),
        };
        build.outdate();
        build
    }

    pub fn outdate(&mut self) {
        self.results.outdate();
        self.habits.outdate();
        match self.draft.recipe() {
            Ok(_) => self.table.outdate(),
            Err(fault) => self.table.set(Err(fault)),
        }
    }

    /// Returns whether the player now plays differently.
    pub fn update(&mut self, act: Act, subject: &Subject, cx: &mut Context) -> bool {
        let (lang, before) = (cx.lang, self.draft.entry(cx.lang));
        let draft = &mut self.draft;
        match act {
            Act::Rename(name) => (draft.name, self.lacks_name) = (name, false),
            Act::UseCode(uses_code) => {
                draft.uses_code = uses_code;
                draft
                    .code
                    .get_or_insert_with(|| (examples::of(subject.game())[0].code)(lang).into());
            }
            Act::Slide(slider, value) => {
                draft.sliders.set(slider, value);
                draft.own_sliders = Some(draft.sliders);
            }
            Act::ShowSliders(sliders) => draft.sliders = sliders,
            Act::Type(code) => (draft.own_code, draft.code) = (Some(code.clone()), Some(code)),
            Act::ShowCode(code) => draft.code = Some(code),
            // A tournament knows an entry by its file's name.
            Act::Download if draft.name.trim().is_empty() => self.lacks_name = true,
            Act::Download => {
                let name = files::name(&[&draft.name], "js");
                cx.download_text(name, "text/javascript", draft.entry(lang));
            }
            Act::Sit => {
                let name = draft.name(lang);
                self.player().and_then(|player| seat::sit_down(subject, &name, player, cx));
            }
        }
        self.draft.save(&cx.store);
        let is_changed = self.draft.entry(lang) != before;
        if is_changed {
            self.outdate();
        }
        is_changed
    }

    /// Its table of choices, once it has one.
    pub fn player(&self) -> Option<&Contender> {
        self.table.current()?.as_ref().ok()
    }

    pub fn fault(&self, lang: Lang, subject: &Subject) -> Option<String> {
        let fault = self.table.current()?.as_ref().err()?;
        Some(fault::explain(fault, lang, subject, self.draft.recipe().ok().as_ref()))
    }

    pub fn tabulation(&self) -> Option<Topic> {
        self.draft.recipe().ok().filter(|_| self.table.is_needed()).map(Topic::Tabulate)
    }

    pub fn question(&self) -> Option<Topic> {
        let player = self.player()?;
        let habits = || self.habits.is_needed().then(|| Topic::Habits(player.clone()));
        self.results.question(player).or_else(habits)
    }

    pub fn hear(&mut self, answer: Answer) {
        match answer {
            Answer::Table(table) => self.table.set(table),
            Answer::Habits(habits) => self.habits.set(habits),
            // Figures of other rules must not stay in view with nothing to replace them.
            Answer::TooLarge => {
                self.results = Results::new(self.draft.sliders.game());
                self.habits = Computed::default();
            }
            answer => self.results.hear(answer),
        }
    }

    pub fn view(&self, subject: &Subject, figures: &Figures, cx: &Context) -> View {
        let (lang, results) = (cx.lang, &self.results);
        let view = View::new("lab-build").child("editor", self.editor(subject, lang));
        if let Some(Err(_)) = self.table.latest() {
            return view;
        }
        let chart = results.figure(lang, &self.draft.name(lang));
        let habits = self.habits.latest();
        let differences = habits.and_then(|it| differences::figure(lang, subject, it));
        view.text_if("headline", results.headline(lang))
            .flag("headline-is-stale", results.is_headline_stale())
            .flag("results-are-stale", results.is_stale())
            .children("results", chart.map(|figure| figures.view(lang, figure)))
            .flag("habits-are-stale", self.habits.is_needed())
            .children("habits", habits.map(|it| habits::costliest(lang, subject, it)))
            .children("differences", differences.map(|figure| figures.view(lang, figure)))
    }
}
