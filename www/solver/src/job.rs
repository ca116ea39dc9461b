use std::collections::VecDeque;

use push_your_luck::{Step, Task};

/// Work for the solver's worker, which must not be stepped once it is done.
pub struct Job<T>(Box<dyn FnMut() -> Step<T>>);

impl<T: 'static> Job<T> {
    pub fn new(step: impl FnMut() -> Step<T> + 'static) -> Self {
        Self(Box::new(step))
    }

    pub fn of(mut task: impl Task<Output = T> + 'static) -> Self {
        Self::new(move || task.step())
    }

    pub fn done(output: T) -> Self {
        let mut output = Some(output);
        Self::new(move || output.take().map_or(Step::Working(1.0), Step::Done))
    }

    pub fn map<U: 'static>(mut self, mut finish: impl FnMut(T) -> U + 'static) -> Job<U> {
        Job::new(move || match self.step() {
            Step::Working(share) => Step::Working(share),
            Step::Done(output) => Step::Done(finish(output)),
        })
    }

    /// Goes on with the job that `next` makes. This one counts for `weight` of the progress.
    pub fn then<U: 'static>(
        mut self,
        weight: f32,
        next: impl FnOnce(T) -> Job<U> + 'static,
    ) -> Job<U> {
        let (mut next, mut second) = (Some(next), None::<Job<U>>);
        Job::new(move || match second.as_mut().map(Job::step) {
            Some(Step::Working(share)) => Step::Working(weight + share * (1.0 - weight)),
            Some(done) => done,
            None => match self.step() {
                Step::Working(share) => Step::Working(share * weight),
                Step::Done(output) => {
                    second = next.take().map(|next| next(output));
                    Step::Working(weight)
                }
            },
        })
    }

    /// One after another.
    pub fn all(jobs: impl IntoIterator<Item = Self>) -> Job<Vec<T>> {
        let (mut jobs, mut outputs) = (VecDeque::from_iter(jobs), Vec::new());
        let count = jobs.len() as f32;
        Job::new(move || match jobs.front_mut().map(Job::step) {
            Some(Step::Working(share)) => Step::Working((outputs.len() as f32 + share) / count),
            Some(Step::Done(output)) => {
                jobs.pop_front();
                outputs.push(output);
                Step::Working(outputs.len() as f32 / count)
            }
            None => Step::Done(std::mem::take(&mut outputs)),
        })
    }
}

impl<T> Task for Job<T> {
    type Output = T;

    fn step(&mut self) -> Step<T> {
        (self.0)()
    }
}
