//! Compares players at Greed. Each remembers its turns, so a player's later duels are quick.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use push_your_luck::Computer;
use push_your_luck::greed::{Comparison, ComparisonError, Entrant, Rules, Solution};

use crate::contender::Contender;
use crate::job::Job;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

const MOST_BYTES: usize = 128_000_000;
const MOST_ENTRANTS: usize = 110;
/// The share of the progress bar that master's solution takes.
const SOLVING: f32 = 0.4;

pub type Chances = Vec<Result<f64, ComparisonError>>;

/// Clones share what is remembered.
#[derive(Clone, Default)]
pub struct Duels(Rc<RefCell<Remembered>>);

#[derive(Default)]
struct Remembered {
    rules: Rules,
    /// The one that played last comes first.
    entrants: Vec<(Contender, Entrant)>,
}

impl Duels {
    /// The chance of `player` against each of `opponents`.
    pub fn play(
        &self,
        player: Contender,
        opponents: Vec<Contender>,
        rules: Rules,
        solutions: &mut Solutions,
    ) -> Result<Job<Result<Chances, Refusal>>, Refusal> {
        let master = Contender::Computer(Computer::Master);
        let has_master = player == master || opponents.contains(&master);
        let remembered = self.0.clone();
        let solved = solutions.for_master(&rules, has_master)?;
        Ok(solved.then(if has_master { SOLVING } else { 0.0 }, move |solution| {
            let mut remembered = remembered.borrow_mut();
            remembered.make_room(&rules);
            let duel = |opponent| {
                let own = remembered.entrant(player.clone(), solution.as_ref())?;
                let other = remembered.entrant(opponent, solution.as_ref())?;
                Ok(Comparison::between(&own, &other)
                    .map_or_else(|error| Job::done(Err(error)), Job::of))
            };
            match opponents.into_iter().map(duel).collect::<Result<Vec<_>, Refusal>>() {
                Ok(duels) => Job::all(duels).map(Ok),
                Err(refusal) => Job::done(Err(refusal)),
            }
        }))
    }
}

impl Remembered {
    fn make_room(&mut self, rules: &Rules) {
        if self.rules != *rules {
            *self = Self { rules: rules.clone(), entrants: Vec::new() };
        }
        let mut bytes = 0;
        self.entrants.truncate(MOST_ENTRANTS);
        self.entrants.retain(|(player, entrant)| {
            // The entrant has a copy of the answers.
            bytes += entrant.bytes() + 2 * player.answers().map_or(0, <[u8]>::len);
            bytes <= MOST_BYTES
        });
    }

    fn entrant(
        &mut self,
        player: Contender,
        solution: Option<&Arc<Solution>>,
    ) -> Result<Entrant, Refusal> {
        let entrant = match self.entrants.iter().position(|(known, _)| *known == player) {
            Some(place) => self.entrants.remove(place).1,
            None => Entrant::new(&self.rules, &player.at_greed(&self.rules)?, solution)?,
        };
        self.entrants.insert(0, (player, entrant.clone()));
        Ok(entrant)
    }
}
