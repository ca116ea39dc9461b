//! What the lab asks of the solver's worker. Each section keeps its own jobs in its `work.rs`.

use push_your_luck::{GameId, Overrides, greed, ten_and_half};
use serde::{Deserialize, Serialize};

use super::player::{Fault, Recipe};
use super::{Subject, best, build, odds, player, simulation};
use crate::full::{Contender, HandResult, Job, Refusal, Solutions};
use crate::solver::{Reply, Request};
use crate::words::Phrase;

/// The share of the progress bar that solving Greed takes, before the work that needs it.
pub const SOLVING: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Question {
    game: String,
    rules: Overrides,
    topic: Topic,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Topic {
    Odds,
    FirstSeat,
    BestPlay,
    /// The fields of a position, as typed.
    Position(Vec<String>),
    Tabulate(Recipe),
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
    BestPlay(best::Picture),
    Position(Result<best::Verdict, Phrase>),
    Table(Result<Contender, Fault>),
    /// `None` for a pair whose game may never finish.
    Duels(Vec<Option<f64>>),
    Hands(Vec<HandResult>),
    Habits(Vec<build::Habit>),
    /// How many games of the batch the player won.
    Wins(u32),
    /// The rules are beyond an exact answer.
    TooLarge,
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self::Lab(Box::new(answer))
    }
}

impl Topic {
    pub fn about(self, subject: &Subject) -> Request {
        let (game, rules) = (subject.game().id().into(), subject.settings().overrides());
        Request::Lab(Question { game, rules, topic: self })
    }
}

impl Question {
    pub fn subject(&self) -> Result<Subject, Refusal> {
        Ok(Subject::new(GameId::from_id(&self.game).ok_or("there is no such game")?, &self.rules)?)
    }

    /// The student's code that it asks to run, which is the sandbox's to answer.
    pub fn code(&self) -> Option<&str> {
        match &self.topic {
            Topic::Tabulate(Recipe::Code(code)) => Some(code),
            _ => None,
        }
    }

    pub(in crate::full) fn job(self, solutions: &mut Solutions) -> Result<Job<Answer>, Refusal> {
        match (self.subject()?, self.topic) {
            (subject, Topic::Tabulate(recipe)) => {
                Ok(Job::done(player::tabulate(&subject, &recipe)))
            }
            (Subject::Greed(rules), topic) => greed_job(solutions, rules, topic),
            (Subject::Cards(rules), topic) => cards_job(&rules, topic),
        }
    }
}

fn greed_job(
    solutions: &mut Solutions,
    rules: greed::Rules,
    topic: Topic,
) -> Result<Job<Answer>, Refusal> {
    Ok(match topic {
        Topic::Odds => Job::done(odds::work::of_dice(&rules)),
        Topic::FirstSeat => solutions.of_greed(&rules, 2)?.map(|it| odds::work::first_seat(&it)),
        Topic::BestPlay => solutions.of_greed(&rules, 2)?.then(SOLVING, best::work::heatmap),
        Topic::Position(fields) => {
            best::position::of_greed(solutions, &rules, &fields)?.map(Answer::Position)
        }
        Topic::Duels(player, opponents) => {
            player.duels(&opponents, rules, solutions)?.map(|chances| {
                match chances.contains(&Err(greed::ComparisonError::TooLarge)) {
                    true => Answer::TooLarge,
                    false => Answer::Duels(chances.into_iter().map(Result::ok).collect()),
                }
            })
        }
        Topic::Habits(player) => {
            let table = player.table(&rules)?;
            solutions.of_greed(&rules, 2)?.then(SOLVING, |it| build::work::greed_habits(it, table))
        }
        Topic::Simulate(batch) => simulation::work::games(solutions, rules, batch)?,
        _ => return Err("that is no question about Greed".into()),
    })
}

/// The cards are solved in a few milliseconds, so their solution is not kept.
fn cards_job(rules: &ten_and_half::Rules, topic: Topic) -> Result<Job<Answer>, Refusal> {
    let solution = &ten_and_half::Solution::new(rules);
    Ok(match topic {
        Topic::Odds => Job::done(odds::work::of_cards(solution)),
        Topic::BestPlay => best::work::hand_chart(solution),
        Topic::Position(fields) => {
            Job::done(Answer::Position(best::position::of_cards(solution, &fields)))
        }
        Topic::Hands(players) => {
            let results = players.iter().map(|player| Ok(player.at_cards(solution)?.into()));
            Job::done(Answer::Hands(results.collect::<Result<_, Refusal>>()?))
        }
        Topic::Habits(player) => {
            Job::done(build::work::card_habits(solution, &player.strategy(rules)?))
        }
        Topic::Simulate(batch) => simulation::work::hands(rules, batch)?,
        _ => return Err("that is no question about Ten and a Half".into()),
    })
}
