//! Keeps the latest solve. It outlives the request that began it, finished or not, so a game is
//! solved once however often it is asked about, and a moving slider does not keep starting it again.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use push_your_luck::keys::Settings;
use push_your_luck::{Analysis, Referee, Step, Task, greed, ten_and_half};

use crate::job::Job;
use crate::refusal::Refusal;

#[derive(Default)]
pub struct Solutions {
    latest: Option<Solve>,
}

struct Solve {
    rules: Settings,
    players: usize,
    state: Rc<RefCell<State>>,
}

enum State {
    Solving(Box<greed::Solver>),
    Solved(Analysis),
}

impl Solutions {
    pub fn of_game(&mut self, referee: &Referee) -> Result<Job<Analysis>, Refusal> {
        let players = referee.players().len();
        match referee {
            Referee::Greed(referee) => self.analyse_greed(referee.rules(), players),
            Referee::TenAndHalf(referee) => self.solve(referee.rules().settings(), players, || {
                let solution = ten_and_half::Solution::new(referee.rules());
                Ok(State::Solved(solution.into()))
            }),
        }
    }

    pub fn of_greed(
        &mut self,
        rules: &greed::Rules,
        players: usize,
    ) -> Result<Job<Arc<greed::Solution>>, Refusal> {
        Ok(self.analyse_greed(rules, players)?.map(|analysis| match analysis {
            Analysis::Greed(solution) => solution,
            Analysis::TenAndHalf(_) => unreachable!("the rules were Greed's"),
        }))
    }

    /// What master needs for a game of two, and nothing if it does not play.
    pub fn for_master(
        &mut self,
        rules: &greed::Rules,
        is_playing: bool,
    ) -> Result<Job<Option<Arc<greed::Solution>>>, Refusal> {
        Ok(if is_playing { self.of_greed(rules, 2)?.map(Some) } else { Job::done(None) })
    }

    fn analyse_greed(
        &mut self,
        rules: &greed::Rules,
        players: usize,
    ) -> Result<Job<Analysis>, Refusal> {
        self.solve(rules.settings(), players, || {
            Ok(State::Solving(Box::new(greed::Solver::new(rules, players)?)))
        })
    }

    fn solve(
        &mut self,
        rules: &Settings,
        players: usize,
        begin: impl FnOnce() -> Result<State, Refusal>,
    ) -> Result<Job<Analysis>, Refusal> {
        let state = match &self.latest {
            Some(solve) if solve.rules == *rules && solve.players == players => solve.state.clone(),
            _ => Rc::new(RefCell::new(begin()?)),
        };
        self.latest = Some(Solve { rules: rules.clone(), players, state: state.clone() });
        Ok(Job::new(move || state.borrow_mut().step()))
    }
}

impl State {
    fn step(&mut self) -> Step<Analysis> {
        match self {
            Self::Solved(analysis) => Step::Done(analysis.clone()),
            Self::Solving(solver) => match solver.step() {
                Step::Working(share) => Step::Working(share),
                Step::Done(solution) => {
                    *self = Self::Solved(solution.into());
                    Step::Working(1.0)
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(mut job: Job<Arc<greed::Solution>>) -> usize {
        std::iter::repeat_with(|| job.step())
            .take_while(|it| matches!(it, Step::Working(_)))
            .count()
    }

    #[test]
    fn a_solve_goes_on_where_an_abandoned_job_left_it_and_is_then_kept() {
        let (rules, mut solutions) = (greed::Rules::default(), Solutions::default());
        let whole = steps(Solutions::default().of_greed(&rules, 2).ok().unwrap());
        let mut job = || solutions.of_greed(&rules, 2).ok().unwrap();
        assert!(matches!(job().step(), Step::Working(_)));
        assert_eq!([steps(job()), steps(job())], [whole - 1, 0]);
    }
}
