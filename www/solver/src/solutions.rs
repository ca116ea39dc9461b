//! Keeps the latest solves. Each outlives the request that began it, finished or not, so a game is
//! solved once however often it is asked about, and a moving slider does not keep starting it again.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use push_your_luck::keys::Settings;
use push_your_luck::{Analysis, Referee, Step, Task, greed, ten_and_half};

use crate::job::Job;
use crate::refusal::Refusal;
use crate::table_cache::{self, TableCache};

/// Puzzles take turns with mistakes from games at another table.
const MOST_KEPT: usize = 2;

#[derive(Default)]
pub struct Solutions {
    /// Latest first.
    recent: Vec<Solve>,
    cache: Option<Rc<dyn TableCache>>,
}

struct Solve {
    rules: Settings,
    players: usize,
    state: Rc<RefCell<State>>,
    /// What stands in for it, if anyone could not wait.
    estimate: Option<Rc<RefCell<State>>>,
}

enum State {
    Solving(Job<greed::Solution>),
    Solved(Analysis),
}

/// Solves Greed, unless the cache finds the table first.
struct CachedSolver {
    solver: greed::Solver,
    rules: greed::Rules,
    players: usize,
    key: String,
    cache: Option<Rc<dyn TableCache>>,
}

impl Solutions {
    pub fn with_cache(cache: Rc<dyn TableCache>) -> Self {
        Self { recent: Vec::new(), cache: Some(cache) }
    }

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

    /// Like [`Self::of_game`], but a duel with a penalty gets an estimate until it is solved.
    pub fn soon(&mut self, referee: &Referee) -> Result<Job<Analysis>, Refusal> {
        let mut exact = self.of_game(referee)?;
        let (solve, Referee::Greed(referee)) = (&mut self.recent[0], referee) else {
            return Ok(exact);
        };
        if referee.rules().bust_penalty() == greed::Points::ZERO
            || solve.players > 2
            || solve.is_done()
        {
            return Ok(exact);
        }
        let solver = greed::Solver::new(referee.rules(), solve.players)?.estimating();
        let begin = || Rc::new(RefCell::new(State::Solving(Job::of(solver))));
        let estimate = solve.estimate.get_or_insert_with(begin).clone();
        // The stored table may turn up while the estimate is made.
        Ok(Job::new(move || estimate.borrow_mut().step()).map(move |estimate| match exact.step() {
            Step::Done(exact) => exact,
            Step::Working(_) => estimate,
        }))
    }

    /// Takes a step of the solve that an estimate stands in for, and says whether there is one.
    pub fn refine(&mut self) -> bool {
        let solve = self.recent.first().filter(|solve| solve.estimate.is_some());
        solve.is_some_and(|solve| matches!(solve.state.borrow_mut().step(), Step::Working(_)))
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
        let cache = self.cache.clone();
        self.solve(rules.settings(), players, || {
            let mut solver = CachedSolver::new(rules, players, cache)?;
            Ok(State::Solving(Job::new(move || solver.step())))
        })
    }

    fn solve(
        &mut self,
        rules: &Settings,
        players: usize,
        begin: impl FnOnce() -> Result<State, Refusal>,
    ) -> Result<Job<Analysis>, Refusal> {
        let is_wanted = |solve: &Solve| solve.rules == *rules && solve.players == players;
        let solve = match self.recent.iter().position(is_wanted) {
            Some(place) => self.recent.remove(place),
            None => Solve {
                rules: rules.clone(),
                players,
                state: Rc::new(RefCell::new(begin()?)),
                estimate: None,
            },
        };
        let state = solve.state.clone();
        // The cache follows one solve at a time, so only a finished one can wait.
        self.recent.retain(Solve::is_done);
        self.recent.insert(0, solve);
        self.recent.truncate(MOST_KEPT);
        Ok(Job::new(move || state.borrow_mut().step()))
    }
}

impl Solve {
    fn is_done(&self) -> bool {
        matches!(*self.state.borrow(), State::Solved(_))
    }
}

impl CachedSolver {
    fn new(
        rules: &greed::Rules,
        players: usize,
        cache: Option<Rc<dyn TableCache>>,
    ) -> Result<Self, Refusal> {
        let solver = greed::Solver::new(rules, players)?;
        let key = table_cache::key_of(rules.settings(), players);
        if let Some(cache) = &cache {
            cache.look_up(&key);
        }
        Ok(Self { solver, rules: rules.clone(), players, key, cache })
    }

    fn step(&mut self) -> Step<greed::Solution> {
        let Some(cache) = &self.cache else { return self.solver.step() };
        if let Some(table) = cache.take_found(&self.key)
            && let Some(solution) = greed::Solution::from_table(&self.rules, self.players, table)
        {
            return Step::Done(solution);
        }
        let step = self.solver.step();
        if let Step::Done(solution) = &step {
            cache.save(&self.key, &solution.to_table());
        }
        step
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
                    self.step()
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

    #[derive(Default)]
    struct Tables(RefCell<std::collections::BTreeMap<String, Vec<f32>>>);

    impl TableCache for Tables {
        fn look_up(&self, _key: &str) {}

        fn take_found(&self, key: &str) -> Option<Vec<f32>> {
            self.0.borrow().get(key).cloned()
        }

        fn save(&self, key: &str, table: &[f32]) {
            self.0.borrow_mut().insert(key.into(), table.into());
        }
    }

    #[test]
    fn a_later_visit_takes_the_stored_table_unless_it_is_damaged_or_for_other_rules() {
        let tables = Rc::new(Tables::default());
        let visit = |target: i32| {
            let overrides = push_your_luck::Overrides::default().with("target", target);
            let rules = greed::Rules::new(&overrides).unwrap();
            steps(Solutions::with_cache(tables.clone()).of_greed(&rules, 2).ok().unwrap())
        };
        let whole = visit(3000);
        assert!(whole > 1);
        assert_eq!(visit(3000), 0);
        assert!(visit(3050) > 1);

        tables.0.borrow_mut().values_mut().for_each(|table| table[0] = 2.0);
        assert_eq!([visit(3000), visit(3000)], [whole, 0]);
    }
}
