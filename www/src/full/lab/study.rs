//! One game's five sections, and which of them asks and hears what.

use push_your_luck::GameId;
use solver::lab::{Answer, Subject, Topic};

use super::best::Best;
use super::build::Build;
use super::charts::Figures;
use super::odds::Odds;
use super::simulation::Simulation;
use super::tournament::Tournament;
use super::words;
use crate::app::Context;
use crate::view::View;
use crate::words::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Odds,
    Best,
    Build,
    Simulation,
    Tournament,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Odds, Self::Best, Self::Build, Self::Simulation, Self::Tournament];

    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Odds => words::odds(lang),
            Self::Best => words::best(lang),
            Self::Build => words::build(lang),
            Self::Simulation => words::simulation(lang),
            Self::Tournament => words::tournament(lang),
        }
    }
}

pub struct Study {
    pub subject: Subject,
    pub odds: Odds,
    pub best: Best,
    pub build: Build,
    pub simulation: Simulation,
    pub tournament: Tournament,
}

impl Study {
    pub fn new(game: GameId, cx: &Context) -> Self {
        let subject = Subject::standard(game);
        let mut study = Self {
            odds: Odds::default(),
            best: Best::new(&subject),
            build: Build::new(game, cx),
            simulation: Simulation::default(),
            tournament: Tournament::default(),
            subject,
        };
        study.follow_rules(cx);
        study
    }

    /// Takes up the rules that the player has chosen, if they have changed.
    pub fn follow_rules(&mut self, cx: &Context) {
        let game = self.subject.game();
        if cx.rules(game) != self.subject.settings()
            && let Ok(subject) = Subject::new(game, &cx.rules(game).overrides())
        {
            self.subject = subject;
            self.odds.outdate();
            self.best.outdate(&self.subject);
            self.build.outdate();
            self.simulation.clear();
            self.tournament.outdate();
        }
    }

    /// The next thing that `section` lacks.
    pub fn question(&self, section: Section) -> Option<Topic> {
        let Self { subject, build, .. } = self;
        match section {
            Section::Odds => self.odds.question(subject),
            Section::Best => self.best.question(),
            Section::Build => build.tabulation().or_else(|| build.question()),
            Section::Simulation => {
                build.tabulation().or_else(|| self.simulation.question(subject, build.player()?))
            }
            Section::Tournament => self.tournament.question(subject),
        }
    }

    pub fn hear(&mut self, section: Section, answer: Answer, cx: &mut Context) {
        match (section, answer) {
            (Section::Odds, answer) => self.odds.hear(answer),
            (Section::Best, answer) => self.best.hear(answer),
            (Section::Build, answer) | (Section::Simulation, answer @ Answer::Table(_)) => {
                self.build.hear(answer);
            }
            (Section::Simulation, answer) => self.simulation.hear(answer, cx),
            (Section::Tournament, answer) => self.tournament.hear(answer, &self.subject, cx),
        }
    }

    pub fn view(&self, section: Section, figures: &Figures, cx: &Context) -> View {
        let subject = &self.subject;
        match section {
            Section::Odds => self.odds.view(subject, figures, cx),
            Section::Best => self.best.view(subject, figures, cx.lang),
            Section::Build => self.build.view(subject, figures, cx),
            Section::Simulation => self.simulation.view(subject, &self.build, figures, cx.lang),
            Section::Tournament => self.tournament.view(subject, figures, cx.lang),
        }
    }
}
