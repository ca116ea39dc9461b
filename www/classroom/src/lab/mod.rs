//! The lab (`view=lab`), where a class studies the games and pits its own players against each
//! other. Each section says what it lacks, and the lab asks for it.

mod best;
mod build;
mod charts;
mod odds;
mod parts;
mod player;
mod rules_bar;
mod simulation;
mod study;
mod tournament;

use play::context::{Context, Destination, RulesOwner, Screen};
use play::files::OpenedFile;
use play::pieces;
use play::screens::house_rules::Editor;
use play::screens::rules_page::RulesPage;
use push_your_luck::GameId;
use push_your_luck::keys::Preset;
use solver::lab::{Answer, Question};
use solver::{Reply, Request};
use ui::{Route, View, view};

use self::charts::{Figures, WithFigures};
use self::study::{Section, Study, StudyAction};
use crate::words::{Words, lab as words};
use crate::workers;

/// Code is run once the typing has paused this long.
const TYPING_MS: u32 = 600;

pub struct Lab {
    game: GameId,
    section: Section,
    studies: [Study; 2],
    figures: Figures,
    are_rules_unfolded: bool,
    is_working: bool,
    /// Why the last question got no answer. Nothing more is asked until the player acts.
    trouble: Option<Words>,
}

#[derive(Clone)]
pub enum LabAction {
    Game(GameId),
    Section(Section),
    Preset(&'static Preset),
    FoldRules,
    EditRules,
    ShowRules,
    Retry,
    Study(WithFigures<StudyAction>),
}

/// A locked lesson keeps its game.
fn may_study(game: GameId, cx: &Context) -> bool {
    !cx.options.locked || cx.options.game.is_none_or(|locked| locked == game)
}

impl Lab {
    pub fn new(cx: &Context) -> Self {
        Self {
            game: cx.options.game.unwrap_or(GameId::Greed),
            section: Section::Odds,
            studies: GameId::ALL.map(|game| Study::new(game, cx)),
            figures: Figures::default(),
            are_rules_unfolded: false,
            is_working: false,
            trouble: None,
        }
    }

    fn study(&mut self) -> &mut Study {
        &mut self.studies[self.game as usize]
    }

    /// Asks for the next thing that the section lacks, in place of whatever was being worked on.
    fn advance(&mut self, cx: &mut Context) {
        let (section, study) = (self.section, self.study());
        study.follow_rules(cx);
        study.refresh(cx);
        let topics = study.questions(section, workers::count(cx)).into_iter();
        let request = Request::each(
            topics.map(|topic| Request::Lab(Question::new(&study.subject, topic))).collect(),
        );
        (self.is_working, self.trouble) = (request.is_some(), None);
        cx.cancel_timer();
        cx.cancel_request();
        if let Some(request) = request {
            cx.ask(request);
        }
    }

    fn advance_after(&mut self, ms: u32, cx: &mut Context) {
        cx.cancel_request();
        cx.set_timer(ms);
        self.is_working = true;
    }
}

impl Destination for Lab {
    const NAME: &str = "lab";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        if !cx.help_is_open() {
            return None;
        }
        let mut lab = Self::new(cx);
        if let Some(id) = route.argument(0) {
            let game = GameId::ALL.into_iter().find(|game| game.id() == id)?;
            if may_study(game, cx) {
                lab.game = game;
            }
        }
        if let Some(id) = route.argument(1) {
            lab.section = Section::ALL.into_iter().find(|section| section.id() == id)?;
        }
        Some(lab)
    }
}

impl Screen for Lab {
    type Action = LabAction;

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(self.game.id()).with(self.section.id()))
    }

    fn title(&self, cx: &Context) -> String {
        words::lab(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        if self.study().refresh(cx) {
            self.advance(cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn update(&mut self, action: LabAction, cx: &mut Context) {
        let game = self.game;
        match action {
            LabAction::Game(game) => {
                self.game = game;
                self.advance(cx);
            }
            LabAction::Section(section) => {
                cx.close_offer();
                self.section = section;
                self.advance(cx);
            }
            LabAction::Preset(preset) => {
                cx.choose_rules(RulesOwner::Lab, game, game.rule_book().settings_of(preset));
                self.advance(cx);
            }
            LabAction::FoldRules => self.are_rules_unfolded = !self.are_rules_unfolded,
            LabAction::EditRules => cx.open(Editor::new(RulesOwner::Lab, game, cx)),
            LabAction::ShowRules => {
                cx.open(RulesPage::new(game, cx.rules_of(RulesOwner::Lab, game).clone()))
            }
            LabAction::Retry => self.advance(cx),
            LabAction::Study(WithFigures::Figure(action)) => self.figures.update(action, game, cx),
            LabAction::Study(WithFigures::Own(action)) => {
                let is_typing = action.is_typing_code();
                self.study().update(action, cx);
                if is_typing {
                    self.advance_after(TYPING_MS, cx);
                } else {
                    self.advance(cx);
                }
            }
        }
    }

    fn open_files(&mut self, files: Vec<OpenedFile>, cx: &mut Context) {
        self.study().tournament.open(files, &cx.store);
        self.advance(cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        self.is_working = false;
        let answer = |reply| if let Reply::Lab(answer) = reply { Some(*answer) } else { None };
        let Some(answers) = reply.into_each().into_iter().map(answer).collect::<Option<Vec<_>>>()
        else {
            self.trouble = Some(words::no_answer);
            return;
        };
        let is_too_large = answers.iter().any(|it| matches!(it, Answer::TooLarge));
        let is_paced = matches!(answers[..], [Answer::Wins(_)]);
        self.studies[self.game as usize].on_reply(self.section, answers, cx);
        if is_too_large {
            self.trouble = Some(words::too_large);
        } else if is_paced {
            self.advance_after(cx.pace.scale(simulation::PAUSE_MS), cx);
        } else {
            self.advance(cx);
        }
    }

    fn view(&self, cx: &Context) -> View<LabAction> {
        let lang = cx.lang;
        let tab = |section: Section| {
            pieces::chip(section.name(lang), section == self.section, LabAction::Section(section))
        };
        let section = self.studies[self.game as usize].view(self.section, &self.figures, cx);
        view!(Lab {
            rules: rules_bar::view(self.game, self.are_rules_unfolded, cx),
            sections_label: words::sections(lang),
            tabs: Section::ALL.map(tab),
            trouble: self.trouble.map(|say| say(lang)),
            caveat: self.studies[self.game as usize].caveat(lang),
            retry_label: words::retry(lang),
            retry: LabAction::Retry,
            heading: self.section.name(lang),
            is_working: self.is_working,
            section: section.map(LabAction::Study).key(self.game as usize)
        })
    }
}
