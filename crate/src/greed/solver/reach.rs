//! The best chance of gaining so many points in one turn. It is the whole of a last turn, and it
//! says how high any turn needs to be followed.

use crate::greed::offers::Throws;
use crate::greed::standing::{Standing, goal};
use crate::greed::{Dice, EntryRule, Rules};

/// A gain this unlikely counts as impossible.
const OUT_OF_REACH: f64 = 1e-9;

/// The most that cutting a turn short may change a chance.
pub(super) const CUT_ERROR: f32 = 1e-8;

/// No turn is followed past this many units: 204,800 points.
const FARTHEST: usize = 4096;

/// For each number of units needed, the chance of a player who is in and of one who is not.
#[derive(Clone, Debug, Default)]
pub(in crate::greed) struct Reach(pub Vec<f32>);

impl Reach {
    pub fn chance(&self, need: usize, is_in: bool) -> f32 {
        self.0.get(2 * need + usize::from(!is_in)).copied().unwrap_or(0.0)
    }

    /// The least gain that a player who is in makes less often than `chance`.
    pub fn gain_with_chance(&self, chance: f32) -> Option<usize> {
        (1..self.limit()).find(|&need| self.chance(need, true) < chance)
    }

    /// The least gain that need not be considered.
    pub fn limit(&self) -> usize {
        self.0.len() / 2
    }

    /// Whether the turns that are longer than the limit can be ignored.
    pub fn is_complete(&self, rules: &Rules) -> bool {
        let last = self.limit() - 1;
        let over_the_goal = last.saturating_sub(goal(rules) as usize);
        last + 1 < FARTHEST
            || self.chance(last, true) * self.chance(over_the_goal, true) < CUT_ERROR
    }

    /// How many rows above `held` to follow a turn that is played to win.
    ///
    /// Counting all higher totals as that one errs by at most the chance of getting there times
    /// the chance of losing all the same.
    pub fn top(&self, rules: &Rules, standing: &Standing, held: usize) -> usize {
        let passing = standing.passing_bank(rules).saturating_sub(held).clamp(1, self.limit());
        if standing.passing_wins(rules) {
            return passing;
        }
        let chasers = &standing.scores[1..=standing.turns_left.unwrap_or(standing.seats - 1)];
        let error = |rows: usize| {
            let total = standing.total() as usize + held + rows;
            let caught = |&score: &i32| self.chance(total + 1 - score.max(0) as usize, true);
            // The chances are those of a whole turn, so they bound only a whole turn.
            let gets_there = if held == 0 { self.chance(rows, true) } else { 1.0 };
            gets_there * chasers.iter().map(caught).sum::<f32>()
        };
        let (mut low, mut high) = (passing, self.limit());
        while low < high {
            let middle = (low + high) / 2;
            if error(middle) < CUT_ERROR { high = middle } else { low = middle + 1 }
        }
        high
    }
}

/// Works out a [`Reach`], from the smallest need up.
#[derive(Clone, Debug)]
pub(in crate::greed) struct Reaching {
    /// By need and dice left.
    rows: Vec<[f64; Dice::MOST + 1]>,
}

impl Reaching {
    pub fn new(throws: &Throws) -> Self {
        let enough =
            std::array::from_fn(|dice| if dice == throws.forced { throws.escape } else { 1.0 });
        Self { rows: vec![enough] }
    }

    /// Does a little more, and gives the result once there is one.
    pub fn step(&mut self, rules: &Rules, throws: &Throws) -> Option<Reach> {
        let entry = rules.entry_points().max(rules.least_bank()).units() as usize;
        let farthest =
            if rules.final_round() { FARTHEST } else { entry.max(goal(rules) as usize) + 1 };
        for _ in 0..128 {
            let need = self.rows.len();
            let mut row = [0.0; Dice::MOST + 1];
            for (chance, throw) in row.iter_mut().zip(&throws.by_dice) {
                *chance = throw.expect(&|points, left| self.after(need, points, left));
            }
            self.rows.push(row);
            if need + 1 == farthest || row.iter().all(|&chance| chance < OUT_OF_REACH) {
                return Some(self.finish(rules, throws));
            }
        }
        None
    }

    fn after(&self, need: usize, points: usize, dice_left: usize) -> f64 {
        self.rows[need.saturating_sub(points)][dice_left]
    }

    fn finish(&self, rules: &Rules, throws: &Throws) -> Reach {
        let [entry, least] =
            [rules.entry_points(), rules.least_bank()].map(|it| it.units() as usize);
        let whole_turn =
            |need: usize| self.rows.get(need.max(least)).map_or(0.0, |row| row[rules.dice()]);
        let mut chances = Vec::new();
        for need in 0..self.rows.len() {
            let by_throw = |need: usize| match need < self.rows.len() {
                true => throws.entry.expect(&|points, left| self.after(need, points, left)),
                false => 0.0,
            };
            let not_in = match rules.entry_rule() {
                EntryRule::Turn => whole_turn(need.max(entry)),
                EntryRule::Throw => by_throw(need.max(least)),
                _ => by_throw(need),
            };
            chances.extend([whole_turn(need) as f32, not_in as f32]);
        }
        Reach(chances)
    }
}
