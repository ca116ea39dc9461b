//! Picks the job that answers each of the lab's questions.

use push_your_luck::greed::{self, ChoiceTable};
use push_your_luck::ten_and_half::{self, Strategy};

use super::fault::{Fault, FaultKind};
use super::question::{Answer, Question, Topic};
use super::recipe::Recipe;
use super::subject::{Detail, Subject};
use super::{best_play, habits, limits, odds, position, simulation};
use crate::duels::{Chances, Duels};
use crate::job::Job;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

/// The share of the progress bar that solving Greed takes, before the work that needs it.
const SOLVING: f32 = 0.5;

pub fn job(
    question: Question,
    solutions: &mut Solutions,
    duels: &Duels,
) -> Result<Job<Result<Answer, Refusal>>, Refusal> {
    let job = match (question.subject()?, question.topic) {
        (subject, Topic::Tabulate(recipe)) => Job::done(tabulate(&subject, &recipe, Detail::Whole)),
        (subject, Topic::Sketch(recipe)) => Job::done(tabulate(&subject, &recipe, Detail::Sketch)),
        (Subject::Greed(rules), Topic::Duels(player, opponents)) => {
            return Ok(duels
                .play(player, opponents, rules, solutions)?
                .map(|it| it.map(duel_results)));
        }
        (Subject::Greed(rules), topic) => greed_job(solutions, rules, topic)?,
        (Subject::Cards(rules), topic) => cards_job(&rules, topic)?,
    };
    Ok(job.map(Ok))
}

fn duel_results(chances: Chances) -> Answer {
    if chances.contains(&Err(greed::ComparisonError::TooLarge)) {
        return Answer::TooLarge;
    }
    Answer::Duels(chances.into_iter().map(Result::ok).collect())
}

/// Code is never run here: a request with code that gets this far has found no sandbox.
fn tabulate(subject: &Subject, recipe: &Recipe, detail: Detail) -> Answer {
    let answers = match (subject, recipe) {
        (Subject::Greed(rules), _) if detail.questions(rules).is_err() => return Answer::TooLarge,
        (_, Recipe::Code(_)) => Err(FaultKind::Blocked.into()),
        (Subject::Greed(rules), Recipe::Sliders(sliders)) => {
            Ok(at_greed(rules, detail, |now| sliders.rolls(now)))
        }
        (Subject::Greed(rules), Recipe::Limits(limits)) => match limits.missing_dice(rules) {
            Some(dice) => Err(Fault { detail: dice.to_string(), ..FaultKind::MissingDice.into() }),
            None => Ok(at_greed(rules, detail, limits.rolls())),
        },
        (Subject::Cards(rules), Recipe::Sliders(sliders)) => {
            Ok(Strategy::tabulate(rules, |now| sliders.hits(now)).to_bytes())
        }
        (Subject::Cards(rules), Recipe::Limits(limits)) => {
            Ok(Strategy::tabulate(rules, |now| limits.hits(now)).to_bytes())
        }
    };
    Answer::Strategy(answers.map(|answers| detail.player(answers)))
}

fn at_greed(
    rules: &greed::Rules,
    detail: Detail,
    rolls: impl FnMut(&greed::Position) -> bool,
) -> Vec<u8> {
    detail
        .questions(rules)
        .map(|it| ChoiceTable::tabulate(&it, rolls).as_bytes().into())
        .unwrap_or_default()
}

fn greed_job(
    solutions: &mut Solutions,
    rules: greed::Rules,
    topic: Topic,
) -> Result<Job<Answer>, Refusal> {
    Ok(match topic {
        Topic::Odds => Job::done(Answer::Odds(odds::of_dice(&rules))),
        Topic::FirstSeat => {
            solutions.of_greed(&rules, 2)?.map(|it| Answer::FirstSeat(odds::first_seat(&it)))
        }
        Topic::BestPlay => {
            solutions.of_greed(&rules, 2)?.then(SOLVING, best_play::heatmap).map(Answer::BestPlay)
        }
        Topic::BestLimits => solutions
            .of_greed(&rules, 2)?
            .then(SOLVING, limits::best_at_greed)
            .map(Answer::BestLimits),
        Topic::Position(fields) => {
            position::of_greed(solutions, &rules, &fields)?.map(Answer::Position)
        }
        Topic::Habits(player) => {
            let table = player.table(&rules)?;
            let solved = solutions.of_greed(&rules, 2)?;
            solved
                .then(SOLVING, |it| habits::of_greed(it, table))
                .map(|habits| habits.map_or(Answer::TooLarge, Answer::Habits))
        }
        Topic::Simulate(batch) => simulation::games(solutions, rules, batch)?.map(Answer::Wins),
        _ => return Err("that is no question about Greed".into()),
    })
}

/// The cards are solved in a few milliseconds, so their solution is not kept.
fn cards_job(rules: &ten_and_half::Rules, topic: Topic) -> Result<Job<Answer>, Refusal> {
    let solution = &ten_and_half::Solution::new(rules);
    Ok(match topic {
        Topic::Odds => Job::done(Answer::Odds(odds::of_cards(solution))),
        Topic::BestPlay => best_play::hand_chart(solution).map(Answer::BestPlay),
        Topic::Position(fields) => {
            Job::done(Answer::Position(position::of_cards(solution, &fields)))
        }
        Topic::BestLimits => Job::done(Answer::BestLimits(limits::best_at_cards(solution))),
        Topic::Hands(players) => {
            let results = players.iter().map(|player| Ok(player.at_cards(solution)?.into()));
            Job::done(Answer::Hands(results.collect::<Result<_, Refusal>>()?))
        }
        Topic::Habits(player) => {
            Job::done(Answer::Habits(habits::of_cards(solution, &player.strategy(rules)?)))
        }
        Topic::Simulate(batch) => simulation::hands(rules, batch)?.map(Answer::Wins),
        _ => return Err("that is no question about Ten and a Half".into()),
    })
}
