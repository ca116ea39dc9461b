//! Play for the most points per turn in the long run. Points here are in units of 50.

use super::plan::Plan;
use crate::greed::offers::{Keeps, Throws};
use crate::greed::standing::penalty;
use crate::greed::{Points, Rules};

const MOST_TRIES: usize = 30;
const SETTLED: f64 = 1e-8;

/// The `calculator` player's arithmetic: what a turn is worth, blind to the scores.
///
/// ```
/// use push_your_luck::greed::{Calculator, Rules};
///
/// let calculator = Calculator::new(&Rules::default());
/// assert_eq!(calculator.average().round(), 385.0);
/// assert_eq!(calculator.bank_from(3).map(|points| points.get()), Some(350));
/// ```
#[derive(Clone, Debug)]
pub struct Calculator {
    throws: Throws,
    /// For each run of busts that a player can be on.
    plans: Vec<Plan>,
}

impl Calculator {
    /// Works out the whole turn.
    pub fn new(rules: &Rules) -> Self {
        let throws = Throws::new(rules, Keeps::RichestOfEachSize);
        let plans = match penalty(rules) {
            0 => vec![Plan::new(rules, &throws, 0.0)],
            _ => plans_under_penalty(rules, &throws),
        };
        Self { throws, plans }
    }

    /// The most points that a player who is in can average per turn, less any penalties.
    pub fn average(&self) -> f64 {
        self.plans[0].average(&self.throws) * f64::from(Points::UNIT)
    }

    /// The least turn total at which it banks with `dice` dice to throw. `None` if they cannot
    /// bust or must be thrown, or the rules do not have so many.
    pub fn bank_from(&self, dice: usize) -> Option<Points> {
        self.bank_from_after(0, dice)
    }

    /// The same for a player on a run of so many `busts`.
    pub fn bank_from_after(&self, busts: u8, dice: usize) -> Option<Points> {
        self.throws.by_dice.get(dice).filter(|it| it.bust > 0.0 && dice != self.throws.forced)?;
        // What a throw adds falls as the turn total rises, so search by halves.
        let (mut throws, mut banks) = (0, 1 << 24);
        while banks - throws > 1 {
            let middle = (throws + banks) / 2;
            *(if self.rolls(busts, middle, dice) { &mut throws } else { &mut banks }) = middle;
        }
        Some(Points::from_units(banks as u32))
    }

    /// Whether it throws again once it is in.
    pub(in crate::greed) fn rolls(&self, busts: u8, held: usize, dice: usize) -> bool {
        self.plan(busts).rolls(&self.throws, held, dice)
    }

    /// How much better than a bust a turn ends from here, on average.
    pub(in crate::greed) fn worth(&self, busts: u8, is_in: bool, held: usize, dice: usize) -> f64 {
        self.plan(busts).worth(is_in, held, dice)
    }

    fn plan(&self, busts: u8) -> &Plan {
        &self.plans[usize::from(busts).min(self.plans.len() - 1)]
    }
}

/// A bust costs what the next turn then falls short of the long-run average, and that average is
/// what a turn with no run brings. The secant method finds the one that agrees with itself.
fn plans_under_penalty(rules: &Rules, throws: &Throws) -> Vec<Plan> {
    let last = Plan::new(rules, throws, penalty(rules).into());
    let suppose = |average: f64| {
        let mut plans = vec![last.clone()];
        for _ in 1..Rules::STRIKES {
            let stake = (average - plans[0].average(throws)).max(0.0);
            plans.insert(0, Plan::new(rules, throws, stake));
        }
        (plans[0].average(throws) - average, plans)
    };
    let mut average = last.average(throws);
    let (mut gap, mut plans) = suppose(average);
    let mut slope = -1.0;
    for _ in 0..MOST_TRIES {
        if gap.abs() < SETTLED {
            break;
        }
        let (step, gap_before) = (-gap / slope, gap);
        average += step;
        (gap, plans) = suppose(average);
        slope = ((gap - gap_before) / step).min(-1.0);
    }
    plans
}
