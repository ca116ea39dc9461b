//! The lab (`view=lab`), where a class studies the games and pits its own players against each
//! other. Each section says what it lacks, and the lab asks for one thing at a time.

mod best;
mod build;
mod charts;
mod computed;
mod controls;
mod hand_result;
mod odds;
mod player;
mod rules_bar;
mod simulation;
mod study;
mod tournament;
mod words;

use std::rc::Rc;

use push_your_luck::GameId;
use push_your_luck::keys::Preset;
use solver::lab::{Answer, Question};
use solver::{Reply, Request};

use self::charts::{Figures, Sheet};
use self::study::{Section, Study};
use self::words::Words;
use super::csv;
use super::files::OpenedFile;
use crate::app::{Action, Context, Screen};
use crate::pieces;
use crate::screens::house_rules::Editor;
use crate::view::View;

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
    Retry,
    ToggleTable(&'static str),
    SaveTable(&'static str, Rc<Sheet>),
    Odds(odds::Act),
    Best(best::Act),
    Build(build::Act),
    Simulation(simulation::Act),
    Tournament(tournament::Act),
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
        let request =
            study.question(section).map(|topic| Request::Lab(Question::new(&study.subject, topic)));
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

impl Screen for Lab {
    fn title(&self, cx: &Context) -> String {
        words::lab(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.advance(cx);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::Lab(action) = action else { return };
        let (game, study) = (self.game, &mut self.studies[self.game as usize]);
        match action {
            LabAction::Game(game) => self.game = game,
            LabAction::Section(section) => self.section = section,
            LabAction::Preset(preset) => {
                cx.choose_rules(game, game.rule_book().settings_of(preset))
            }
            LabAction::FoldRules => return self.are_rules_unfolded ^= true,
            LabAction::EditRules => return cx.open(Editor::new(game, cx.rules(game))),
            LabAction::Retry => {}
            LabAction::ToggleTable(id) => return self.figures.toggle(id),
            LabAction::SaveTable(id, sheet) => {
                let name = format!("{}-{id}.csv", game.id());
                return cx.download_text(name, csv::MEDIA_TYPE, sheet.to_csv());
            }
            LabAction::Odds(act) => study.odds.update(act, &study.subject, cx),
            LabAction::Best(act) => study.best.update(act),
            LabAction::Build(act) => {
                let is_typing = matches!(act, build::Act::Type(_));
                if study.build.update(act, &study.subject, cx) {
                    study.simulation.clear();
                }
                if is_typing {
                    return self.advance_after(TYPING_MS, cx);
                }
            }
            LabAction::Simulation(act) => study.simulation.update(act, cx),
            LabAction::Tournament(act) => study.tournament.update(act, &study.build, cx.lang),
        }
        self.advance(cx);
    }

    fn open_files(&mut self, files: Vec<OpenedFile>, cx: &mut Context) {
        let game = self.game;
        self.study().tournament.open(files, game);
        self.advance(cx);
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let (section, answer) =
            (self.section, if let Reply::Lab(it) = reply { Some(*it) } else { None });
        self.is_working = false;
        match answer {
            None => self.trouble = Some(words::no_answer),
            Some(Answer::TooLarge) => {
                self.study().hear(section, Answer::TooLarge, cx);
                self.trouble = Some(words::too_large);
            }
            Some(answer @ Answer::Wins(_)) => {
                self.study().hear(section, answer, cx);
                self.advance_after(cx.pace.scale(simulation::PAUSE_MS), cx);
            }
            Some(answer) => {
                self.study().hear(section, answer, cx);
                self.advance(cx);
            }
        }
    }

    fn view(&self, cx: &Context) -> View {
        let lang = cx.lang;
        let tab = |section: Section| {
            pieces::chip(section.name(lang), section == self.section, LabAction::Section(section))
        };
        let section = self.studies[self.game as usize].view(self.section, &self.figures, cx);
        View::new("lab")
            .child("rules", rules_bar::view(self.game, self.are_rules_unfolded, cx))
            .text("sections-label", words::sections(lang))
            .children("tabs", Section::ALL.map(tab))
            .text_if("trouble", self.trouble.map(|say| say(lang)))
            .text("retry-label", words::retry(lang))
            .press("retry", LabAction::Retry)
            .text("heading", self.section.name(lang))
            .flag("is-working", self.is_working)
            .child("section", section.key(self.game as usize))
    }
}
