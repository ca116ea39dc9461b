//! The computer players.

mod calculator;
mod plan;
mod settled;
mod table;

use std::sync::OnceLock;

pub use calculator::Calculator;
pub(super) use settled::Settled;
pub(super) use table::Page;
pub use table::{ChoiceTable, Questions, TableError};

use super::standing::Standing;
use super::{Keep, Move, Phase, Points, Referee, Rules, Solution};
use crate::Computer;

/// The computer players of one rule set.
///
/// ```
/// use push_your_luck::greed::{Move, Players, Referee, Rules};
/// use push_your_luck::{Computer, Player};
///
/// let rules = Rules::default();
/// let players = Players::new(&rules);
/// let mut referee = Referee::new(rules, vec![Player::person("Ann"), Player::person("Bo")])?;
/// referee.play("throw 444123".parse()?)?;
/// assert_eq!(players.choose(Computer::Steady, &referee, None), Some(Move::Bank));
/// assert_eq!(players.choose(Computer::Reckless, &referee, None), Some(Move::Roll));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Players {
    rules: Rules,
    calculator: OnceLock<Calculator>,
}

impl Players {
    /// The players for `rules`. Nothing is worked out until it is needed.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), calculator: OnceLock::new() }
    }

    /// The arithmetic of [`Computer::Calculator`].
    pub fn calculator(&self) -> &Calculator {
        self.calculator.get_or_init(|| Calculator::new(&self.rules))
    }

    /// The move of `computer` in the mover's seat. `None` if no choice is pending, if the referee
    /// has other rules, or for [`Computer::Master`] without a solution of this game.
    pub fn choose(
        &self,
        computer: Computer,
        referee: &Referee,
        solution: Option<&Solution>,
    ) -> Option<Move> {
        if *referee.rules() != self.rules {
            return None;
        }
        let (held, dice) = (referee.turn_points().units() as usize, referee.dice_left());
        let usual = match (computer, referee.phase()) {
            (Computer::Master, _) => solution?.options(referee).first()?.0,
            (Computer::Calculator, Phase::Keeping(_)) => Move::Keep(self.best_keep(referee)?.dice),
            (Computer::Calculator, _) => plain_move(
                referee,
                self.calculator().rolls(Standing::of(referee).busts[0], held, dice),
            ),
            _ => plain_move(referee, held < threshold(computer)),
        };
        settle(referee, usual)
    }

    /// The move of a tabulated player in the mover's seat. At a larger table its opponent is the
    /// best placed of the others. `None` if no choice is pending, or for other rules.
    pub fn choose_from(&self, table: &ChoiceTable, referee: &Referee) -> Option<Move> {
        if *referee.rules() != self.rules || *table.rules() != self.rules {
            return None;
        }
        let held = referee.turn_points().units() as usize;
        let rolls = table.page(&Standing::of(referee)).rolls(held, referee.dice_left());
        settle(referee, plain_move(referee, rolls))
    }

    /// A keep that wins, or else the one with the highest average; of equals, the richest.
    fn best_keep(&self, referee: &Referee) -> Option<Keep> {
        let standing = Standing::of(referee);
        let settled = Settled::new(&self.rules, &standing);
        let worth = |keep: &Keep| {
            let held = (referee.turn_points() + keep.points).units() as usize;
            let left = self.rules.dice_after(referee.dice_left(), keep.dice.len());
            let average = self.calculator().worth(standing.busts[0], standing.is_in(), held, left);
            (settled.wins(held, left), average)
        };
        let better = |best, keep| if worth(&keep) > worth(&best) { keep } else { best };
        referee.keeps().into_iter().reduce(better)
    }
}

/// The turn points, in units, from which one of the three simple players banks.
pub(super) fn threshold(computer: Computer) -> usize {
    let points = match computer {
        Computer::Reckless => 1000,
        Computer::Steady => 400,
        Computer::Timid | Computer::Calculator | Computer::Master => 0,
    };
    (points / Points::UNIT) as usize
}

/// The move of a player who keeps what pays most.
fn plain_move(referee: &Referee, rolls: bool) -> Move {
    match referee.keeps().first() {
        Some(richest) => Move::Keep(richest.dice),
        None if rolls => Move::Roll,
        None => Move::Bank,
    }
}

/// The `usual` move, unless the choice is one that all computer players make alike.
fn settle(referee: &Referee, usual: Move) -> Option<Move> {
    let settled = Settled::new(referee.rules(), &Standing::of(referee));
    let held = referee.turn_points().units() as usize;
    match referee.phase() {
        Phase::Keeping(_) => {
            let richest = *referee.keeps().first()?;
            let left = referee.rules().dice_after(referee.dice_left(), richest.dice.len());
            let wins = settled.wins(held + richest.points.units() as usize, left);
            Some(if wins { Move::Keep(richest.dice) } else { usual })
        }
        Phase::Deciding => {
            let rolls = settled.rolls(held, referee.dice_left());
            Some(rolls.map_or(usual, |rolls| plain_move(referee, rolls)))
        }
        _ => None,
    }
}
