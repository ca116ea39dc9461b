//! Where a tabulated player departs from best play, and what each departure loses.

use std::sync::Arc;

use super::ComparisonError;
use super::side::Side;
use super::visits::Visits;
use crate::greed::players::Settled;
use crate::greed::solver::budget::STEP;
use crate::greed::solver::lanes::{LANES, Lanes};
use crate::greed::solver::turn::Turn;
use crate::greed::standing::Standing;
use crate::greed::{ChoiceTable, Dice, Points, Solution};
use crate::{Step, Task};

/// A choice that loses less than this is as good as the best: the gap is rounding.
const TIE: f32 = 1e-7;

/// Weighing a turn costs about as much as playing it best this many times.
const WEIGHING: usize = 12;

/// One way of departing from best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Throws again where banking is better.
    Rolls,
    /// Banks where throwing again is better.
    Banks,
    /// Sets aside the dice that pay most, where others are better.
    Keeps,
}

const SLIPS: [Slip; 3] = [Slip::Rolls, Slip::Banks, Slip::Keeps];

/// A slip at one point of a turn, over all scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// What the player does.
    pub slip: Slip,
    /// The points at risk; for a keep, those before the throw.
    pub turn_points: Points,
    /// How many dice there are to throw.
    pub dice: usize,
    /// How often it happens in an average game; for a keep, how often the throw is made.
    pub per_game: f64,
    /// The chance of winning that it loses.
    pub cost: f64,
}

/// Finds the habits of a tabulated player in its games against master, from both seats. Their
/// costs add up to its shortfall from an even chance.
///
/// ```
/// use std::sync::Arc;
/// use push_your_luck::Task;
/// use push_your_luck::greed::{ChoiceTable, Habits, Questions, Rules, Solver};
///
/// let rules = Rules::default();
/// let steady = ChoiceTable::tabulate(&Questions::new(&rules)?, |now| now.turn_points < 400);
/// let habits = Habits::new(Arc::new(Solver::new(&rules, 2)?.run()), steady)?.run();
/// let lost: f64 = habits.iter().map(|habit| habit.cost).sum();
/// assert!((0.5 - lost - 0.4041).abs() < 1e-4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Habits {
    solution: Arc<Solution>,
    table: ChoiceTable,
    /// The player, then master.
    sides: [Side; 2],
    turns: [Turn; 2],
    /// The player's turn as best play values it.
    best: Turn,
    visits: Visits,
    /// By row, dice and slip: how often, and at what cost.
    tally: Vec<[[(f64, f64); SLIPS.len()]; Dice::MOST + 1]>,
}

impl Habits {
    /// A search that has done no work yet. `solution` must be exact, for two players, and for the
    /// table's rules.
    pub fn new(solution: Arc<Solution>, table: ChoiceTable) -> Result<Self, ComparisonError> {
        let rules = solution.rules();
        if solution.players() != 2 || table.rules() != rules {
            return Err(ComparisonError::OtherRules);
        } else if rules.bust_penalty() > Points::ZERO {
            return Err(ComparisonError::Penalty);
        } else if !solution.exact() {
            return Err(ComparisonError::TooLarge);
        }
        let player = Side::new(rules, &table.clone().into(), None);
        Ok(Self {
            sides: [player.ok_or(ComparisonError::OtherRules)?, Side::Master(solution.clone())],
            turns: Default::default(),
            best: Turn::default(),
            visits: Visits::new(rules),
            tally: Vec::new(),
            solution,
            table,
        })
    }

    /// Weighs one batch of the player's turns. Returns false when there are none left.
    fn advance(&mut self) -> bool {
        let Some(standings) = self.visits.next_batch() else { return false };
        self.sides[0].follow(&mut self.turns[0], &standings);
        if standings[0].turns_left.is_none() {
            let replies = standings.iter().map(|now| now.passed_on(now.scores[0]));
            self.sides[1].follow(&mut self.turns[1], &replies.collect::<Vec<_>>());
        }
        let visits = self.visits.pass_through(&standings, &self.turns);
        self.value_turns(&standings);
        self.weigh(&standings, &visits);
        true
    }

    /// Master stops lower than a fixed player may, so the turn is valued as far as that one goes.
    fn value_turns(&mut self, standings: &[Standing]) {
        let (Solution { game, book, .. }, top) = (&*self.solution, self.turns[0].top());
        self.best.reset(&game.throws, top);
        for (lane, standing) in standings.iter().enumerate() {
            self.best.seat(lane, &game.rules, standing, 0);
            self.best.price(lane, book, standing, 0, top);
        }
        self.best.idle_from(standings.len());
        self.best.play_best(&game.throws, game.throws.dice());
    }

    fn weigh(&mut self, standings: &[Standing], visits: &[f64; LANES]) {
        let Self { solution, table, sides, turns: [own, _], best, tally, .. } = self;
        let (any_keep, richest) = (&solution.game.throws, &sides[0].game().throws);
        let choices = |standing| (Settled::new(table.rules(), standing), table.page(standing));
        let choices: Vec<_> = standings.iter().map(choices).collect();
        tally.resize(tally.len().max(own.top()), Default::default());
        let mut note = |slip: Slip, row: usize, dice: usize, reached: Lanes, error: Lanes| {
            let (per_game, cost) = &mut tally[row][dice][slip as usize];
            for lane in (0..standings.len()).filter(|&lane| error.get(lane) > TIE) {
                let times = visits[lane] * f64::from(reached.get(lane));
                *per_game += times;
                *cost += times * f64::from(error.get(lane));
            }
        };

        let all = any_keep.dice();
        let is_in = Lanes::splat(1.0) - own.entering;
        let error = best.expect(&any_keep.by_dice[all], 0) - best.expect(&richest.by_dice[all], 0);
        note(Slip::Keeps, 0, all, is_in, error);
        let error = best.expect(&any_keep.entry, 0) - best.expect(&richest.entry, 0);
        note(Slip::Keeps, 0, all, own.entering, error);

        for (row, dice) in (1..own.top()).flat_map(|row| (1..=all).map(move |dice| (row, dice))) {
            let reached = own.flow(row, dice);
            if !reached.above(Lanes::ZERO).any() {
                continue;
            }
            let mut rolling = Lanes::ZERO;
            for (lane, (settled, page)) in choices.iter().enumerate() {
                if settled.rolls(row, dice).unwrap_or_else(|| page.rolls(row, dice)) {
                    rolling.set(lane, reached.get(lane));
                }
            }
            let (most, roll) = (best.gain(row, dice), best.expect(&any_keep.by_dice[dice], row));
            note(Slip::Rolls, row, dice, rolling, most - roll);
            note(Slip::Banks, row, dice, reached - rolling, most - best.gain(row, 0));
            note(Slip::Keeps, row, dice, rolling, roll - best.expect(&richest.by_dice[dice], row));
        }
    }

    fn habits(&self) -> Vec<Habit> {
        let mut habits = Vec::new();
        for (row, cells) in self.tally.iter().enumerate() {
            for (dice, slips) in cells.iter().enumerate() {
                for (slip, &(per_game, cost)) in SLIPS.into_iter().zip(slips) {
                    let turn_points = Points::from_units(row as u32);
                    let habit = Habit { slip, turn_points, dice, per_game, cost };
                    habits.extend((cost > 0.0).then_some(habit));
                }
            }
        }
        habits
    }
}

impl Task for Habits {
    /// In rising order of turn points, then of dice.
    type Output = Vec<Habit>;

    fn step(&mut self) -> Step<Vec<Habit>> {
        let mut work = 0;
        while work * WEIGHING < STEP {
            if !self.advance() {
                return Step::Done(self.habits());
            }
            work += self.best.top() * self.solution.game.work_of_a_row();
        }
        Step::Working(self.visits.progress())
    }
}
