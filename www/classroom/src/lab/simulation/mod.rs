//! The built player's games, played out one by one beside the exact answer.

mod run;

use play::context::Context;
use play::pieces;
use push_your_luck::{Computer, Seed};
use solver::Contender;
use solver::lab::simulation::Batch;
use solver::lab::{Answer, Subject, Topic};
use ui::{Lang, View, view};

use self::run::Run;
use crate::lab::build::Build;
use crate::lab::charts::{Figures, WithFigures, percent};
use crate::lab::parts::controls;
use crate::words::{lab as lab_words, lab_simulation as words};

/// Between batches, so that the band can be seen to close.
pub const PAUSE_MS: u32 = 60;

const LENGTHS: [u32; 4] = [100, 1000, 10_000, 100_000];

pub struct Simulation {
    opponent: Computer,
    length: u32,
    /// Holds `None` if the game may never finish.
    exact: Option<Option<f64>>,
    run: Option<Run>,
    runs: u32,
}

#[derive(Clone)]
pub enum SimulationAction {
    Opponent(Computer),
    Length(u32),
    Start,
    StopOrGoOn,
}

impl Default for Simulation {
    fn default() -> Self {
        Self { opponent: Computer::Calculator, length: 10_000, exact: None, run: None, runs: 0 }
    }
}

impl Simulation {
    pub fn clear(&mut self) {
        (self.exact, self.run) = (None, None);
    }

    pub fn update(&mut self, action: SimulationAction, cx: &Context) {
        match action {
            SimulationAction::Opponent(opponent) => {
                self.opponent = opponent;
                self.clear();
            }
            SimulationAction::Length(length) => self.length = length,
            SimulationAction::Start => {
                self.runs += 1;
                let seed = cx.options.seed.clone().unwrap_or_else(Seed::random);
                self.run = Some(Run::new(format!("{} {}", seed.as_str(), self.runs), self.length));
            }
            SimulationAction::StopOrGoOn => {
                if let Some(run) = &mut self.run {
                    run.is_stopped = !run.is_stopped;
                }
            }
        }
    }

    pub fn question(&self, subject: &Subject, player: &Contender) -> Option<Topic> {
        let opponent = self.opponent;
        Some(match (self.exact, subject) {
            (None, Subject::Greed(_)) => {
                Topic::Duels(player.clone(), vec![Contender::Computer(opponent)])
            }
            (None, Subject::Cards(_)) => Topic::Hands(vec![player.clone()]),
            (Some(exact), _) => {
                let run = self.run.as_ref().filter(|run| exact.is_some() && !run.is_stopped)?;
                let (games, seed) = (run.next_games()?, run.seed.clone());
                Topic::Simulate(Batch { player: player.clone(), opponent, seed, games })
            }
        })
    }

    pub fn on_reply(&mut self, answer: Answer, cx: &mut Context) {
        match (answer, &mut self.run) {
            (Answer::Duels(chances), _) => self.exact = chances.first().copied(),
            (Answer::Hands(hands), _) => self.exact = hands.first().map(|hand| Some(hand.win)),
            (Answer::Wins(wins), Some(run)) => {
                run.add(wins);
                if let (None, Some(Some(exact))) = (run.next_games(), self.exact) {
                    cx.announce(run.verdict(cx.lang, exact));
                }
            }
            _ => {}
        }
    }

    pub fn view(
        &self,
        subject: &Subject,
        build: &Build,
        figures: &Figures,
        lang: Lang,
    ) -> View<WithFigures<SimulationAction>> {
        let is_greed = matches!(subject, Subject::Greed(_));
        let opponent = |&it: &Computer| {
            pieces::chip(
                pieces::computer_name(lang, it),
                it == self.opponent,
                SimulationAction::Opponent(it),
            )
        };
        let opponents =
            pieces::chips(lab_words::opponent(lang), Computer::ALL.iter().map(opponent));
        let length = |it: u32| {
            pieces::chip(&it.to_string(), it == self.length, SimulationAction::Length(it))
        };
        let lengths = if is_greed { words::games(lang) } else { words::hands(lang) };
        let lengths = pieces::chips(lengths, LENGTHS.map(length));
        let intro = if is_greed { words::greed_intro } else { words::cards_intro };
        let never = (self.exact == Some(None)).then(|| words::never_finishes(lang).into());
        let choices = is_greed.then_some(opponents).into_iter().chain([lengths]);

        let exact = self.exact.flatten();
        let unplayed = Run::new(String::new(), self.length);
        let run = self.run.as_ref().unwrap_or(&unplayed);
        let is_running = exact.is_some() && self.run.is_some() && run.next_games().is_some();
        let progress = is_running.then(|| {
            let said = words::played(lang, run.games(), run.length);
            let share = f64::from(run.games()) / f64::from(run.length);
            controls::progress(lang, said, share, run.is_stopped, SimulationAction::StopOrGoOn)
        });
        let tiles =
            |exact| [run.tile(lang), controls::tile(words::exact(lang), percent(exact), None)];
        view!(LabSimulation {
            intro: intro(lang, &build.draft.name(lang)),
            choices: choices.map(|chips| chips.map(WithFigures::Own)),
            fault: build.fault(lang, subject).or(never),
            start_label: if self.run.is_some() { words::again(lang) } else { words::start(lang) },
            simulate: exact.map(|_| WithFigures::Own(SimulationAction::Start)),
            progress: progress.map(|view| view.map(WithFigures::Own)),
            tiles: exact.into_iter().flat_map(tiles),
            verdict: exact.filter(|_| run.games() > 0).map(|exact| run.verdict(lang, exact)),
            figure: exact.map(|exact| figures.view(lang, run.figure(lang, exact, is_greed)))
        })
    }
}
