//! A visit with `graded`: a set number of puzzles, or of real choices in games, and their score.

pub(crate) mod answers;
mod attempt;
pub mod choices;
mod overview;
mod platform;
mod puzzles;
mod saving;
pub(crate) mod stage;
mod students;
pub(crate) mod submission;
mod table;
mod tape;
mod whose;

use std::any::Any;

use play::context::{Context, Supervisor};
use play::options::{FirstView, MOST_CHOICES, Switch, Task};
use play::packed;
use play::store::Store;
use push_your_luck::{Game, GameId, Player, Seed, puzzle};
use solver::{Marking, PuzzleQuery, Request};
use ui::{Lang, Phrase, View, view};

pub use self::attempt::{Attempt, STUDENT};
pub(crate) use self::overview::Overview;
use self::platform::{Delivery, Platform};
pub(crate) use self::puzzles::GradedPuzzles;
use self::saving::Saved;
pub(crate) use self::table::GradedTable;
pub use self::tape::Tape;
pub(crate) use self::whose::Whose;
use crate::words::assignment as words;

/// In one attempt. Some games bring the student no choice.
pub const MOST_GAMES: usize = 2 * MOST_CHOICES;

pub struct Assignment {
    id: String,
    /// Where the device stores it.
    key: String,
    /// How many choices count.
    pub graded: usize,
    pub task: Task,
    /// The game before its first move.
    pub table: Game,
    pub class_seed: Option<Seed>,
    pub name: String,
    attempt: Attempt,
    earlier_best: Option<Attempt>,
    pass_mark: Option<f64>,
    most_attempts: Option<u32>,
    platform: Option<Platform>,
    /// Whether the platform gets a row for each choice.
    reports_choices: bool,
    /// Names the device's backup of what goes to the platform.
    backup: String,
    /// What this tab last read or wrote. Anything else in storage is another tab's progress.
    saved: Option<Saved>,
}

/// Scores are kept and shown to one decimal place.
pub fn format_score(score: f64) -> String {
    format!("{score:.1}")
}

/// A later attempt has dice of its own, so that the review of one does not answer the next.
fn seed_of_attempt(class_seed: Option<&Seed>, number: u32) -> Seed {
    match class_seed {
        None => Seed::random(),
        Some(seed) if number == 1 => seed.clone(),
        Some(seed) => Seed::new(&format!("{} #{number}", seed.as_str())),
    }
}

impl Supervisor for Assignment {
    fn allows_help(&self) -> bool {
        self.is_marked()
    }

    fn on_reconnect(&mut self, store: &Store) {
        if self.platform.is_some() {
            self.resend(store);
        }
    }
}

impl Assignment {
    /// Puts the assignment that the options set, if any, in charge of the visit.
    pub(crate) fn take_up(cx: &mut Context) {
        cx.supervisor = None;
        let Some(assignment) = Self::load(cx) else { return };
        if !assignment.is_marked()
            && !assignment.is_puzzles()
            && choices::games_needed(&assignment.table, 1).is_none()
        {
            cx.notify(Phrase::new(words::no_choices));
        }
        cx.supervisor = Some(Box::new(assignment));
    }

    /// The assignment of this visit.
    pub fn of(cx: &Context) -> Option<&Self> {
        let supervisor: &dyn Any = cx.supervisor.as_deref()?;
        supervisor.downcast_ref()
    }

    /// The same to change, with the store that it is saved in.
    fn of_mut(cx: &mut Context) -> Option<(&mut Self, &Store)> {
        let supervisor: &mut dyn Any = cx.supervisor.as_deref_mut()?;
        Some((supervisor.downcast_mut()?, &cx.store))
    }

    fn load(cx: &Context) -> Option<Self> {
        // On the teacher's page the option only fills in the form.
        let graded = cx.options.graded.filter(|_| cx.options.view != FirstView::Teach)?;
        let game = cx.options.game.unwrap_or(GameId::Greed);
        let pass_mark = cx.options.pass.map(f64::from);
        let platform = cx.store.host().scorm().map(|api| Platform::join(api, pass_mark));
        let learner = platform.as_ref().map(Platform::learner).unwrap_or_default();
        let name: String = learner.trim().chars().take(Player::LONGEST_NAME).collect();
        let task = cx.options.task;
        let mut seats = if task == Task::Puzzles {
            puzzle::seats(game, &cx.rules(game).overrides())
        } else {
            cx.options.seats(game)
        };
        seats.retain(|player| player.computer.is_some());
        seats.insert(STUDENT, Player::person(&name));
        let class_seed = cx.options.seed.clone();
        let id = format!("{:08x}", packed::hash(cx.options.origin(cx.page()).as_bytes()));
        let mut assignment = Self {
            key: saving::key(&id, cx),
            id,
            graded,
            task,
            table: Game::new(game, &cx.rules(game).overrides(), seats).ok()?,
            attempt: Attempt::new(1, seed_of_attempt(class_seed.as_ref(), 1), Vec::new(), None),
            class_seed,
            name,
            earlier_best: None,
            pass_mark: platform.as_ref().map_or(pass_mark, Platform::pass_mark),
            most_attempts: cx.options.attempts,
            platform,
            reports_choices: cx.options.interactions == Switch::On,
            backup: Seed::random().as_str().into(),
            saved: None,
        };
        assignment.resume_from_platform(&cx.store);
        assignment.catch_up(&cx.store);
        assignment.save(&cx.store, true);
        Some(assignment)
    }

    pub fn is_puzzles(&self) -> bool {
        self.task == Task::Puzzles
    }

    /// The set of the attempt that is open.
    fn puzzles(&self) -> PuzzleQuery {
        PuzzleQuery::of_assignment(self.table.record(), self.attempt.seed.as_str(), self.graded)
    }

    fn is_complete(&self) -> bool {
        self.attempt.choices() >= self.graded
    }

    /// The attempt has ended, and the coach, the lab and the review are open again.
    pub fn is_marked(&self) -> bool {
        self.attempt.mark.is_some()
    }

    /// The attempt that counts: of equal scores, the earlier.
    fn best(&self) -> Option<&Attempt> {
        let latest = Some(&self.attempt).filter(|_| self.is_marked());
        let earlier = self.earlier_best.as_ref();
        let score = |attempt: Option<&Attempt>| attempt.and_then(Attempt::score);
        if score(latest) > score(earlier) { latest } else { earlier }
    }

    fn follow(&mut self, game: &Game, number: u32, store: &Store) {
        let before = self.attempt.choices();
        if self.attempt.follow(game, number, self.graded) {
            self.save(store, game.is_over() || self.attempt.choices() > before);
        }
    }

    /// What to ask the solver, once there is something to mark.
    fn marking(&self) -> Option<Request> {
        (self.is_complete() && !self.is_marked()).then(|| match self.task {
            Task::Puzzles => {
                Request::MarkPuzzles { set: self.puzzles(), answers: self.attempt.answers.clone() }
            }
            Task::Games => Request::MarkEach {
                records: self.attempt.games().iter().map(|game| game.record().clone()).collect(),
                seat: STUDENT,
                choices: self.graded,
            },
        })
    }

    fn set_mark(&mut self, marking: &Marking, store: &Store) {
        if self.catch_up(store) {
            return;
        }
        self.attempt.mark = Some(marking.mark);
        if let Some(platform) = self.platform.as_mut().filter(|_| self.reports_choices) {
            platform.add_choices(self.attempt.number, &marking.choices);
        }
        self.save(store, true);
    }

    fn begin_attempt(&mut self, number: u32, store: &Store) {
        let seed = seed_of_attempt(self.class_seed.as_ref(), number);
        self.attempt = Attempt::new(number, seed, Vec::new(), None);
        self.save(store, true);
    }

    /// How many more attempts may begin, if there is a limit.
    fn attempts_left(&self) -> Option<u32> {
        self.most_attempts.map(|most| most.saturating_sub(self.attempt.number))
    }

    fn try_again(&mut self, store: &Store) {
        self.earlier_best = self.best().cloned();
        self.begin_attempt(self.attempt.number.saturating_add(1), store);
    }

    fn standing(&self, lang: Lang, attempt: &Attempt) -> String {
        if let Some(mark) =
            attempt.mark.filter(|_| self.is_puzzles() && attempt.choices() >= self.graded)
        {
            let right = (mark.score * self.graded as f64 / 100.0).round() as usize;
            return words::right_in_attempt(lang, attempt.number, right, self.graded);
        }
        let say = if self.is_puzzles() { words::standing_in_puzzles } else { words::standing };
        say(lang, attempt.number, attempt.choices(), self.graded)
    }

    /// Why the work may not be reaching the platform.
    fn platform_warning(&self) -> Option<fn(Lang) -> &'static str> {
        match self.platform.as_ref()?.delivery {
            Delivery::Sent => None,
            Delivery::Offline => Some(words::offline),
            Delivery::Failed => Some(words::not_confirmed),
            Delivery::NoCredit => Some(words::no_credit),
        }
    }

    fn progress<A>(&self, lang: Lang) -> View<A> {
        let made = self.attempt.choices();
        view!(AssignmentProgress {
            label: words::choices_made(lang),
            made,
            graded: self.graded,
            percent: 100 * made / self.graded
        })
    }
}
