//! Answers [`Request`]s, a step at a time.

use std::rc::Rc;

use push_your_luck::{Computer, Game, GameId, Record, Reviewer, Step, Task, greed, ten_and_half};

use crate::contender::Contender;
use crate::duels::Duels;
use crate::job::Job;
use crate::mark::{Marker, Marking};
use crate::message::{Reply, Request};
use crate::refusal::Refusal;
use crate::solutions::Solutions;
use crate::table_cache::TableCache;
use crate::versus::{self, MastersGame};
use crate::{advice, lab, puzzles};

/// The share of the progress bar that solving takes, where little follows it.
const MOSTLY_SOLVING: f32 = 0.9;

#[derive(Default)]
pub struct Service {
    solutions: Solutions,
    duels: Duels,
    job: Option<Job<Reply>>,
}

impl Service {
    pub fn with_cache(cache: Rc<dyn TableCache>) -> Self {
        Self { solutions: Solutions::with_cache(cache), ..Self::default() }
    }

    /// Replaces the request under way.
    pub fn begin(&mut self, request: Result<Request, Refusal>) {
        self.job = Some(self.job_or_refusal(request));
    }

    pub fn step(&mut self) -> Step<Reply> {
        let step = self.job.as_mut().map_or(Step::Done(Reply::Unavailable), Job::step);
        if let Step::Done(_) = step {
            self.job = None;
        }
        step
    }

    /// Between requests, goes on with a solve that an estimate stands in for. False if there is none.
    pub fn refine(&mut self) -> bool {
        self.solutions.refine()
    }

    fn job_or_refusal(&mut self, request: Result<Request, Refusal>) -> Job<Reply> {
        let job = request.and_then(|request| self.job_for(request));
        job.unwrap_or_else(|refusal| Job::done(refusal.into()))
    }

    fn job_for(&mut self, request: Request) -> Result<Job<Reply>, Refusal> {
        Ok(match request {
            Request::Advice(record) => {
                let game = Game::replay(&record)?;
                let solved = self.solutions.of_game(game.referee())?;
                solved.map(move |analysis| Reply::Advice(advice::advise(&analysis, &game)))
            }
            Request::QuickAdvice(record) => {
                let game = Game::replay(&record)?;
                let solved = self.solutions.soon(game.referee())?;
                solved.map(move |analysis| Reply::Advice(advice::advise(&analysis, &game)))
            }
            Request::Review(record) => {
                let game = Game::replay(&record)?;
                if game.has_totals() {
                    return Err(
                        "luck and skill cannot be told apart in a turn that is given as its total"
                            .into(),
                    );
                }
                let solved = self.solutions.of_game(game.referee())?;
                solved
                    .then(MOSTLY_SOLVING, move |analysis| Job::of(Reviewer::new(&game, analysis)))
                    .map(|review| Reply::Review(review.into()))
            }
            Request::Mark { records, seat, choices } => {
                self.marking(&records, seat, choices)?.map(|marking| Reply::Mark(marking.mark))
            }
            Request::MarkEach { records, seat, choices } => {
                self.marking(&records, seat, choices)?.map(Reply::Marking)
            }
            Request::Versus { record, seat, other } => {
                self.versus(&record, seat, other.as_ref())?
            }
            Request::Puzzles(set) => set.search(&mut self.solutions, puzzles::with_advice)?,
            Request::Puzzle(record) => {
                let game = Game::replay(&record)?;
                let solved = self.solutions.of_game(game.referee())?;
                solved.map(move |analysis| puzzles::at_end_of(&game, &analysis))
            }
            Request::PosePuzzles(set) => set.search(&mut self.solutions, |set, _| {
                Reply::Posed(set.puzzles.iter().map(Into::into).collect())
            })?,
            Request::MarkPuzzles { set, answers } => set
                .search(&mut self.solutions, move |set, _| {
                    Reply::Marking(puzzles::mark(&set, &answers))
                })?,
            Request::Strength { game, rules, computer } if game == GameId::Greed.id() => {
                let sides = [computer, Computer::Master].map(Contender::Computer);
                self.job_for(Request::Compare { rules, sides })?
            }
            Request::Strength { rules, computer, .. } => {
                let solution = ten_and_half::Solution::new(&ten_and_half::Rules::new(&rules)?);
                Job::done(Reply::Figure(solution.evaluate_computer(computer).expected))
            }
            Request::Lab(question) => lab::job(question, &mut self.solutions, &self.duels)?
                .map(|answer| answer.map_or_else(Reply::from, Reply::from)),
            // A browser shares these among workers instead.
            Request::Each(requests) => {
                Job::all(requests.into_iter().map(|it| self.job_or_refusal(Ok(it))))
                    .map(Reply::Each)
            }
            // The caller keeps this solution, so it is not kept here too.
            Request::Solution { rules, players } => {
                Job::of(greed::Solver::new(&greed::Rules::new(&rules)?, players)?)
                    .map(|solution| Reply::Solution(solution.to_table()))
            }
            Request::Compare { rules, sides: [first, second] } => {
                let rules = greed::Rules::new(&rules)?;
                self.duels.play(first, vec![second], rules, &mut self.solutions)?.map(|chances| {
                    chances
                        .and_then(|chances| Ok(chances[0]?))
                        .map_or_else(Reply::from, Reply::Figure)
                })
            }
        })
    }

    fn versus(
        &mut self,
        record: &Record,
        seat: usize,
        other: Option<&Record>,
    ) -> Result<Job<Reply>, Refusal> {
        let (own, other) = (Game::replay(record)?, other.map(Game::replay).transpose()?);
        let masters =
            MastersGame::new(&own, seat).ok_or("the record has no such seat, or no seed")?;
        Ok(self.solutions.of_game(own.referee())?.then(MOSTLY_SOLVING, move |analysis| {
            let other = other.map_or_else(|| masters.play(analysis.clone()), Job::done);
            let reviewed =
                other.then(0.3, move |other| versus::review_both(&own, &other, &analysis));
            reviewed.map(|versus| Reply::Versus(Box::new(versus)))
        }))
    }

    fn marking(
        &mut self,
        records: &[Record],
        seat: usize,
        choices: usize,
    ) -> Result<Job<Marking>, Refusal> {
        let games: Vec<Game> = records.iter().map(Game::replay).collect::<Result<_, _>>()?;
        let first = games.first().ok_or("there is no game to mark")?;
        Ok(self.solutions.of_game(first.referee())?.then(MOSTLY_SOLVING, move |analysis| {
            let mut marker = Marker::new(games, seat, choices);
            Job::new(move || marker.step(&analysis))
        }))
    }
}
