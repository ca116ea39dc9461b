//! Building a player with sliders or code, and seeing at once how good it is.

mod differences;
mod draft;
mod editor;
mod first_figure;
mod habits;
mod results;
mod seat;
mod shelf;
mod sliders;

use play::context::Context;
use play::files;
use push_your_luck::GameId;
use solver::Contender;
use solver::lab::habits::Habit;
use solver::lab::{Answer, Fault, Sliders, Subject, Topic};
use ui::{Lang, View, view};

use self::draft::Draft;
use self::first_figure::FirstFigure;
use self::results::Results;
use self::shelf::ShelfAction;
use crate::lab::charts::{Figures, WithFigures, percent};
use crate::lab::parts::{Computed, SliderInput};
use crate::lab::player::{examples, fault};
use crate::words::lab_build as words;

pub struct Build {
    pub draft: Draft,
    /// A download was refused for want of a name.
    lacks_name: bool,
    latest_input: Option<SliderInput>,
    strategy: Computed<Result<Contender, Fault>>,
    first_figure: FirstFigure,
    results: Results,
    habits: Computed<Vec<Habit>>,
}

#[derive(Clone)]
pub enum BuildAction {
    Rename(String),
    UseCode(bool),
    Slide(SliderInput),
    ShowSliders(Sliders),
    Type(String),
    ShowCode(String),
    /// Of the sliders or of the code, whichever is in use.
    Shelf(ShelfAction),
    Download,
    Sit,
}

impl Build {
    pub fn new(game: GameId, cx: &Context) -> Self {
        let mut build = Self {
            draft: Draft::load(game, &cx.store),
            lacks_name: false,
            latest_input: None,
            strategy: Computed::default(),
            first_figure: FirstFigure::default(),
            results: Results::new(game),
            habits: Computed::default(),
        };
        build.outdate();
        build
    }

    pub fn outdate(&mut self) {
        self.first_figure = FirstFigure::default();
        self.results.outdate();
        self.habits.outdate();
        match self.draft.recipe() {
            Ok(_) => self.strategy.outdate(),
            Err(fault) => self.strategy.set(Err(fault)),
        }
    }

    /// Returns whether the player now plays differently.
    pub fn update(&mut self, action: BuildAction, subject: &Subject, cx: &mut Context) -> bool {
        let (lang, before) = (cx.lang, self.draft.entry(cx.lang));
        let draft = &mut self.draft;
        match action {
            BuildAction::Rename(name) => (draft.name, self.lacks_name) = (name, false),
            BuildAction::UseCode(uses_code) => {
                draft.uses_code = uses_code;
                draft
                    .code
                    .get_or_insert_with(|| (examples::of(subject.game())[0].code)(lang).into());
            }
            BuildAction::Slide(input) => {
                if input.value != draft.sliders.get(input.index) {
                    draft.sliders.set(input.index, input.value);
                    draft.own_sliders.edit(draft.sliders);
                }
                self.latest_input = Some(input);
            }
            BuildAction::ShowSliders(sliders) => {
                draft.own_sliders.close();
                draft.sliders = sliders;
            }
            BuildAction::Type(code) => {
                draft.own_code.edit(code.clone());
                draft.code = Some(code);
            }
            BuildAction::ShowCode(code) => {
                draft.own_code.close();
                draft.code = Some(code);
            }
            BuildAction::Shelf(action) if draft.uses_code => {
                draft.code = draft.own_code.update(action).or(draft.code.take());
            }
            BuildAction::Shelf(action) => {
                draft.sliders = draft.own_sliders.update(action).unwrap_or(draft.sliders);
            }
            // A tournament knows an entry by its file's name.
            BuildAction::Download if draft.name.trim().is_empty() => self.lacks_name = true,
            BuildAction::Download => {
                let name = files::name(&[&draft.name], "js");
                cx.download_text(name, "text/javascript", draft.entry(lang));
            }
            BuildAction::Sit => {
                let name = draft.name(lang);
                if let Some(table) =
                    self.player().and_then(|it| seat::table(subject, &name, it, cx))
                {
                    cx.open(table);
                }
            }
        }
        self.draft.save(&cx.store);
        let is_changed = self.draft.entry(lang) != before;
        if is_changed {
            self.outdate();
        }
        is_changed
    }

    /// Its choice in every position, once that is known.
    pub fn player(&self) -> Option<&Contender> {
        self.strategy.current()?.as_ref().ok()
    }

    pub fn fault(&self, lang: Lang, subject: &Subject) -> Option<String> {
        let fault = self.strategy.current()?.as_ref().err()?;
        Some(fault::explain(fault, lang, subject, self.draft.recipe().ok().as_ref()))
    }

    pub fn tabulation(&self) -> Option<Topic> {
        self.draft.recipe().ok().filter(|_| self.strategy.is_needed()).map(Topic::Tabulate)
    }

    fn first_question(&self, subject: &Subject) -> Option<Topic> {
        let is_due = subject.is_long() && self.strategy.is_needed();
        self.first_figure.question(self.draft.recipe().ok().filter(|_| is_due)?)
    }

    pub fn question(&self, subject: &Subject) -> Option<Topic> {
        let Some(player) = self.player() else {
            return self.first_question(subject).or_else(|| self.tabulation());
        };
        let lacks_habits = self.habits.is_needed() && !subject.has_penalty();
        self.results
            .question(player)
            .or_else(|| lacks_habits.then(|| Topic::Habits(player.clone())))
    }

    pub fn on_reply(&mut self, answer: Answer, subject: &Subject) {
        match answer {
            Answer::Strategy(Err(_)) => self.take(answer),
            _ if self.first_question(subject).is_some() => self.first_figure.on_reply(answer),
            _ => self.take(answer),
        }
    }

    /// Takes in an exact answer.
    pub fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Strategy(strategy) => self.strategy.set(strategy),
            Answer::Habits(habits) => self.habits.set(habits),
            // Figures of other rules must not stay in view with nothing to replace them.
            Answer::TooLarge => {
                self.results = Results::new(self.draft.sliders.game());
                self.habits = Computed::default();
            }
            answer => self.results.on_reply(answer),
        }
    }

    pub fn view(
        &self,
        subject: &Subject,
        figures: &Figures,
        cx: &Context,
    ) -> View<WithFigures<BuildAction>> {
        let lang = cx.lang;
        let is_working_player = !matches!(self.strategy.latest(), Some(Err(_)));
        let results = is_working_player.then_some(&self.results);
        let chart = results.and_then(|it| it.figure(lang, &self.draft.name(lang)));
        let habits = self.habits.latest().filter(|_| is_working_player && !subject.has_penalty());
        let estimate = self.first_figure.chance().filter(|_| self.results.is_headline_stale());
        let estimate = estimate.map(|chance| words::first_figure(lang, &percent(chance)));
        let differences = habits.and_then(|it| differences::figure(lang, subject, it));
        view!(LabBuild {
            editor: self.editor(subject, lang).map(WithFigures::Own),
            headline_is_stale: estimate.is_none() && self.results.is_headline_stale(),
            headline: estimate.or_else(|| results?.headline(lang)),
            results: chart.map(|figure| figures.view(lang, figure)),
            results_are_stale: self.results.is_stale(),
            habits: habits.map(|it| habits::costliest(lang, subject, it)),
            habits_are_stale: self.habits.is_needed(),
            differences: differences.map(|figure| figures.view(lang, figure))
        })
    }
}
