//! The lab's questions and their answers, as data.

use push_your_luck::{GameId, Overrides};
use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::recipe::Recipe;
use super::subject::{Detail, Subject};
use super::{best_play, habits, limits, odds, position, simulation};
use crate::contender::{Contender, HandResult};
use crate::refusal::Refusal;

#[derive(Clone, Serialize, Deserialize)]
pub struct Question {
    game: String,
    rules: Overrides,
    pub(super) topic: Topic,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Topic {
    Odds,
    FirstSeat,
    BestPlay,
    BestLimits,
    /// The fields of a position, as typed.
    Position(Vec<String>),
    Tabulate(Recipe),
    Sketch(Recipe),
    /// At Greed, one player against each of some others.
    Duels(Contender, Vec<Contender>),
    /// At cards, each player against the dealer.
    Hands(Vec<Contender>),
    Habits(Contender),
    Simulate(simulation::Batch),
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Odds(odds::GameOdds),
    FirstSeat(odds::FirstSeat),
    BestPlay(best_play::Picture),
    BestLimits(limits::Limits),
    Position(Result<position::Verdict, position::Mistake>),
    Strategy(Result<Contender, Fault>),
    /// `None` for a pair whose game may never finish.
    Duels(Vec<Option<f64>>),
    Hands(Vec<HandResult>),
    Habits(Vec<habits::Habit>),
    /// How many games of the batch the player won.
    Wins(u32),
    /// The rules are beyond an exact answer.
    TooLarge,
}

impl Question {
    pub fn new(subject: &Subject, topic: Topic) -> Self {
        Self { game: subject.game().id().into(), rules: subject.settings().overrides(), topic }
    }

    pub fn subject(&self) -> Result<Subject, Refusal> {
        let game = GameId::from_id(&self.game).ok_or("there is no such game")?;
        Ok(Subject::new(game, &self.rules)?)
    }

    /// The student's code that it asks to run, which is the sandbox's to answer.
    pub fn code(&self) -> Option<(&str, Detail)> {
        match &self.topic {
            Topic::Tabulate(Recipe::Code(code)) => Some((code, Detail::Whole)),
            Topic::Sketch(Recipe::Code(code)) => Some((code, Detail::Sketch)),
            _ => None,
        }
    }
}
