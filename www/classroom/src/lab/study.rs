//! One game's five sections, and which of them gets each action and answer.

use play::context::{Context, RulesOwner};
use push_your_luck::GameId;
use push_your_luck::ten_and_half::Dealer;
use solver::lab::{Answer, Subject, Topic};
use ui::{Lang, View};

use super::best::{Best, BestAction};
use super::build::{Build, BuildAction};
use super::charts::{Figures, WithFigures};
use super::odds::{Odds, OddsAction};
use super::simulation::{Simulation, SimulationAction};
use super::tournament::{Tournament, TournamentAction};
use crate::words::lab as words;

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

    /// Its name in a route.
    pub fn id(self) -> &'static str {
        match self {
            Self::Odds => "odds",
            Self::Best => "best",
            Self::Build => "build",
            Self::Simulation => "simulation",
            Self::Tournament => "tournament",
        }
    }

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
    odds: Odds,
    best: Best,
    build: Build,
    simulation: Simulation,
    pub tournament: Tournament,
}

#[derive(Clone)]
pub enum StudyAction {
    Odds(OddsAction),
    Best(BestAction),
    Build(BuildAction),
    Simulation(SimulationAction),
    Tournament(TournamentAction),
}

impl StudyAction {
    pub fn is_typing_code(&self) -> bool {
        matches!(self, Self::Build(BuildAction::Type(_)))
    }
}

impl Study {
    pub fn new(game: GameId, cx: &Context) -> Self {
        let subject = Subject::standard(game);
        let mut study = Self {
            odds: Odds::default(),
            best: Best::new(&subject),
            build: Build::new(game, cx),
            simulation: Simulation::default(),
            tournament: Tournament::new(game, &cx.store),
            subject,
        };
        study.follow_rules(cx);
        study
    }

    /// Takes up the rules that the player has chosen, if they have changed.
    pub fn follow_rules(&mut self, cx: &Context) {
        let game = self.subject.game();
        let rules = cx.rules_of(RulesOwner::Lab, game);
        if rules != self.subject.settings()
            && let Ok(subject) = Subject::new(game, &rules.overrides())
        {
            self.subject = subject;
            self.odds.outdate();
            self.best.outdate(&self.subject);
            self.build.outdate();
            self.simulation.clear();
            self.tournament.outdate();
        }
    }

    /// Takes in what has been read, and what other tabs have changed. Says whether there was any.
    pub fn refresh(&mut self, cx: &Context) -> bool {
        let has_new_draft = self.build.draft.catch_up(&cx.store);
        if has_new_draft {
            self.build.outdate();
            self.simulation.clear();
        }
        self.tournament.refresh(&cx.store) || has_new_draft
    }

    pub fn update(&mut self, action: StudyAction, cx: &mut Context) {
        match action {
            StudyAction::Odds(action) => self.odds.update(action, &self.subject, cx),
            StudyAction::Best(action) => self.best.update(action),
            StudyAction::Build(action) => {
                let plays_differently = self.build.update(action, &self.subject, cx);
                if plays_differently {
                    self.simulation.clear();
                }
            }
            StudyAction::Simulation(action) => self.simulation.update(action, cx),
            StudyAction::Tournament(action) => self.tournament.update(action, &self.build, cx),
        }
    }

    /// The next thing that `section` lacks, or for the tournament up to `most` things.
    pub fn questions(&self, section: Section, most: usize) -> Vec<Topic> {
        let Self { subject, build, .. } = self;
        Vec::from_iter(match section {
            Section::Odds => self.odds.question(subject),
            Section::Best => self.best.question(),
            Section::Build => build.question(subject),
            Section::Simulation => {
                build.tabulation().or_else(|| self.simulation.question(subject, build.player()?))
            }
            Section::Tournament => return self.tournament.questions(subject, most),
        })
    }

    pub fn on_reply(&mut self, section: Section, mut answers: Vec<Answer>, cx: &mut Context) {
        match section {
            Section::Tournament => self.tournament.on_reply(answers, &self.subject, cx),
            Section::Odds => self.odds.on_reply(answers.remove(0)),
            Section::Best => self.best.on_reply(answers.remove(0), &self.subject, cx),
            Section::Build => self.build.on_reply(answers.remove(0), &self.subject),
            Section::Simulation => match answers.remove(0) {
                answer @ Answer::Strategy(_) => self.build.take(answer),
                answer => self.simulation.on_reply(answer, cx),
            },
        }
    }

    /// What the lab leaves out under these rules.
    pub fn caveat(&self, lang: Lang) -> Option<&'static str> {
        match &self.subject {
            Subject::Cards(rules) if rules.dealer() == Dealer::Rotating => {
                Some(words::rotating_note(lang))
            }
            subject => subject.has_penalty().then(|| words::penalty_note(lang)),
        }
    }

    pub fn view(
        &self,
        section: Section,
        figures: &Figures,
        cx: &Context,
    ) -> View<WithFigures<StudyAction>> {
        let subject = &self.subject;
        match section {
            Section::Odds => {
                self.odds.view(subject, figures, cx).map(|it| it.map(StudyAction::Odds))
            }
            Section::Best => {
                self.best.view(subject, figures, cx.lang).map(|it| it.map(StudyAction::Best))
            }
            Section::Build => {
                self.build.view(subject, figures, cx).map(|it| it.map(StudyAction::Build))
            }
            Section::Simulation => self
                .simulation
                .view(subject, &self.build, figures, cx.lang)
                .map(|it| it.map(StudyAction::Simulation)),
            Section::Tournament => self
                .tournament
                .view(subject, figures, cx.lang)
                .map(|it| it.map(StudyAction::Tournament)),
        }
    }
}
