//! One of the two strategies in a comparison, and how its turns end.

use std::sync::Arc;

use crate::Computer;
use crate::greed::offers::Keeps;
use crate::greed::players::{Page, Settled, threshold};
use crate::greed::solver::game::Game;
use crate::greed::solver::lanes::{LANES, Lanes};
use crate::greed::solver::turn::Turn;
use crate::greed::standing::Standing;
use crate::greed::{Calculator, ChoiceTable, Rules, Solution, Strategy};

/// More than any turn averages, so that the calculator prefers a keep that wins.
const WINNING_KEEP: f64 = 1e9;

#[derive(Debug)]
pub(super) enum Side {
    Master(Arc<Solution>),
    Calculator(Game, Calculator),
    /// Banks from so many units.
    Threshold(Game, usize),
    Table(Game, Box<ChoiceTable>),
}

impl Side {
    /// `None` for master without a solution.
    pub fn new(rules: &Rules, strategy: &Strategy, master: Option<&Arc<Solution>>) -> Option<Self> {
        let game = |wanted| Game::new(rules, wanted);
        Some(match strategy {
            Strategy::Computer(Computer::Master) => Self::Master(master?.clone()),
            Strategy::Computer(Computer::Calculator) => {
                Self::Calculator(game(Keeps::RichestOfEachSize), Calculator::new(rules))
            }
            Strategy::Computer(simple) => Self::Threshold(game(Keeps::Richest), threshold(*simple)),
            Strategy::Table(table) => Self::Table(game(Keeps::Richest), table.clone()),
        })
    }

    pub fn game(&self) -> &Game {
        match self {
            Self::Master(solution) => &solution.game,
            Self::Calculator(game, _) | Self::Threshold(game, _) | Self::Table(game, _) => game,
        }
    }

    /// `standing` without the runs of busts that this side pays no heed to.
    pub fn as_seen(&self, standing: &Standing) -> Standing {
        let heeded = match self {
            Self::Master(_) => 2,
            Self::Calculator(..) => 1,
            _ => 0,
        };
        let mut seen = *standing;
        seen.busts[heeded..].fill(0);
        seen
    }

    /// Follows this side's turn from each of `standings`, one to a lane.
    pub fn follow(&self, turn: &mut Turn, standings: &[Standing]) {
        let Game { rules, throws, .. } = self.game();
        let mut lanes = [(Settled::default(), Page::default()); LANES];
        for ((settled, page), standing) in lanes.iter_mut().zip(standings) {
            *settled = Settled::new(rules, standing);
            if let Self::Table(_, table) = self {
                *page = table.page(standing);
            }
        }
        let lanes = &lanes[..standings.len()];
        self.rank_keeps(turn, standings, lanes);

        turn.follow(throws, throws.dice(), &|row, dice, best| {
            let mut rolls = Lanes::ZERO;
            for (lane, (settled, page)) in lanes.iter().enumerate() {
                let usual = || match self {
                    Self::Master(_) => best.get(lane).to_bits() != 0,
                    Self::Table(..) => page.rolls(row, dice),
                    Self::Calculator(_, calculator) => {
                        calculator.rolls(standings[lane].busts[0], row, dice)
                    }
                    Self::Threshold(_, least) => row < *least,
                };
                rolls.set(lane, settled.rolls(row, dice).unwrap_or_else(usual).into());
            }
            rolls.above(Lanes::ZERO)
        });
    }

    /// Sets `turn` up, with what each keep is worth to a side that chooses among them.
    fn rank_keeps(&self, turn: &mut Turn, standings: &[Standing], lanes: &[(Settled, Page)]) {
        let game @ Game { rules, throws, reach } = self.game();
        if let Self::Master(solution) = self {
            game.prepare(turn, &solution.book, standings, 0);
            turn.play_best(throws, throws.dice());
            return;
        }
        // A fixed strategy stops only where it wins outright, however far ahead it is.
        let top = |standing: &Standing| match standing.passing_wins(rules) {
            true => reach.top(rules, standing, 0),
            false => reach.limit(),
        };
        turn.reset(throws, standings.iter().map(top).fold(0, usize::max));
        for (lane, standing) in standings.iter().enumerate() {
            turn.seat(lane, rules, standing, 0);
        }
        turn.idle_from(standings.len());

        let Self::Calculator(_, calculator) = self else { return };
        for (lane, standing) in standings.iter().enumerate().filter(|_| rules.choose_keep()) {
            let is_in = standing.is_in() || standing.enters_by_throw(rules);
            for row in 0..=turn.top() {
                for dice in 0..=throws.dice() {
                    let bonus = if lanes[lane].0.wins(row, dice) { WINNING_KEEP } else { 0.0 };
                    let worth = calculator.worth(standing.busts[0], is_in, row, dice);
                    turn.rank(row, dice, lane, (bonus + worth) as f32);
                }
            }
        }
    }
}
