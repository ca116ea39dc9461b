//! A program that uses every public item of release 0.1.0, with its exact type.
//!
//! The check is that it compiles. If a change to the engine stops that, the change would break a
//! user's program too: mend the engine, and leave these files as they are.

// Most functions here are only compiled. Users cannot list every variant of a non-exhaustive
// enum, but they can name each one.
#![allow(dead_code, clippy::type_complexity, clippy::single_match)]

/// Compiles only if the type has all these traits, and can be shared between threads.
macro_rules! implements {
    ($type:ty: $($bound:path),*) => {{
        fn check<T: Send + Sync $(+ $bound)*>() {}
        check::<$type>();
    }};
}

mod greed;
mod keys;
mod root;
mod ten_and_half;
mod typed;

use push_your_luck::{Step, Task};

/// Compiles only if the value has the type `T`.
fn is<T>(_: &T) {}

/// A user's own task, which a new required method would break.
struct Countdown(u8);

impl Task for Countdown {
    type Output = &'static str;

    fn step(&mut self) -> Step<Self::Output> {
        self.0 -= 1;
        if self.0 == 0 { Step::Done("done") } else { Step::Working(0.5) }
    }
}

#[test]
fn a_users_own_task_runs_and_can_be_boxed() {
    let mut boxed: Box<dyn Task<Output = &str>> = Box::new(Countdown(2));
    assert_eq!(boxed.step(), Step::Working(0.5));
    assert_eq!(Countdown(3).run(), "done");
}
