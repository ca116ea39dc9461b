//! Answers from a solved game.

use super::book::Book;
use super::game::Game;
use super::position::{Position, PositionError};
use super::turn::{BEST, Turn};
use crate::greed::standing::{MOST_SEATS, Standing, lowest_score};
use crate::greed::{Dice, EntryRule, Keep, Move, Phase, Points, Referee, Rules};

/// Every seat's chance of winning from every position, when all play their best.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(in crate::greed) game: Game,
    pub(in crate::greed) book: Book,
    pub(super) players: usize,
    pub(super) exact: bool,
}

/// The mover's chance of winning after each choice; `None` for one that is not legal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// After throwing again.
    pub roll: Option<f64>,
    /// After banking.
    pub bank: Option<f64>,
}

impl Solution {
    /// The rules that were solved.
    pub fn rules(&self) -> &Rules {
        &self.game.rules
    }

    /// How many players they were solved for.
    pub fn players(&self) -> usize {
        self.players
    }

    /// False where the figures are estimates.
    pub fn exact(&self) -> bool {
        self.exact
    }

    /// Each seat's chance at the start of the game.
    pub fn win_chances(&self) -> Vec<f64> {
        let start = Standing::new(&[lowest_score(self.rules()); MOST_SEATS][..self.players]);
        self.book.chances(&start)[..self.players].iter().map(|&chance| chance.into()).collect()
    }

    /// The mover's chance after throwing again and after banking.
    pub fn decision(&self, position: &Position) -> Result<Decision, PositionError> {
        self.decision_after(self.no_busts(), position)
    }

    /// The same where `busts` has each player's run of busts, in turn order from the mover.
    pub fn decision_after(
        &self,
        busts: &[u8],
        position: &Position,
    ) -> Result<Decision, PositionError> {
        let (standing, held) = position.check(self.rules(), self.players, position.dice, busts)?;
        Ok(self.decide(&standing, held, position.dice))
    }

    fn no_busts(&self) -> &'static [u8] {
        &[0; MOST_SEATS][..self.players]
    }

    /// For one die left, two dice and so on, the least turn points that are best banked. Only the
    /// position's scores and turns left are read. Some higher totals may be worth throwing on, such
    /// as those just short of a win. Hot dice that must be thrown get the highest total that is followed.
    pub fn bank_from(&self, position: &Position) -> Result<Vec<Points>, PositionError> {
        let (start, all) = (Position { turn_points: 0, ..position.clone() }, self.rules().dice());
        let (standing, _) = start.check(self.rules(), self.players, all, self.no_busts())?;
        let (turn, _) = self.analyse(&standing, 0, all);
        let least = |dice| {
            let banks = |&row: &usize| {
                !self.rules().must_throw(dice)
                    && turn.gain(row, dice).get(0) <= turn.gain(row, 0).get(0)
            };
            let row = (standing.least_bank(self.rules()).max(1)..turn.top()).find(banks);
            Points::from_units(row.unwrap_or(turn.top()) as u32)
        };
        Ok((1..=all).map(least).collect())
    }

    /// Each legal keep from `thrown`, with the mover's chance after it, best first. The turn
    /// points are those before the throw, and the position's `dice` is not read.
    pub fn keeps(
        &self,
        position: &Position,
        thrown: &Dice,
    ) -> Result<Vec<(Keep, f64)>, PositionError> {
        self.keeps_after(self.no_busts(), position, thrown)
    }

    /// The same where `busts` has each player's run of busts, in turn order from the mover.
    pub fn keeps_after(
        &self,
        busts: &[u8],
        position: &Position,
        thrown: &Dice,
    ) -> Result<Vec<(Keep, f64)>, PositionError> {
        if thrown.is_empty() {
            return Err(PositionError::DiceCount(self.rules().dice()));
        }
        let (standing, held) = position.check(self.rules(), self.players, thrown.len(), busts)?;
        Ok(self.rank_keeps(standing, held, thrown))
    }

    /// Every legal move of a pending choice with the mover's chance after it: best first, and of
    /// equals a bank or the richer keep. Empty if no choice is pending, or for another game.
    pub fn options(&self, referee: &Referee) -> Vec<(Move, f64)> {
        if !self.is_of(referee) {
            return Vec::new();
        }
        let (standing, held) = (Standing::of(referee), referee.turn_points().units() as usize);
        match referee.phase() {
            Phase::Keeping(thrown) => {
                let keeps = self.rank_keeps(standing, held, &thrown).into_iter();
                keeps.map(|(keep, chance)| (Move::Keep(keep.dice), chance)).collect()
            }
            Phase::Deciding => {
                let Decision { roll, bank } = self.decide(&standing, held, referee.dice_left());
                let mut options = Vec::new();
                options.extend(bank.map(|chance| (Move::Bank, chance)));
                options.extend(roll.map(|chance| (Move::Roll, chance)));
                if roll > bank {
                    options.reverse();
                }
                options
            }
            _ => Vec::new(),
        }
    }

    /// Every seat's chance, in seat order, in any phase. Empty for another game.
    ///
    /// Before a choice they are the chances after the best option, and before a throw they are
    /// the average of the chances after it. In an estimate, that average holds for every throw
    /// but the first of a turn.
    pub fn values(&self, referee: &Referee) -> Vec<f64> {
        if !self.is_of(referee) {
            return Vec::new();
        }
        let (standing, held) = (Standing::of(referee), referee.turn_points().units() as usize);
        let after = |choice: Option<Move>| {
            let mut next = referee.clone();
            let is_played = choice.is_some_and(|choice| next.play(choice).is_ok());
            if is_played { self.values(&next) } else { Vec::new() }
        };
        let from_mover = match referee.phase() {
            Phase::Over(winner) => {
                return (0..self.players).map(|seat| f64::from(seat == winner)).collect();
            }
            Phase::Keeping(_) => return after(self.options(referee).first().map(|best| best.0)),
            _ if referee.throws_this_turn() == 0 => self.book.chances(&standing).map(f64::from),
            _ => {
                let (mut turn, roll) = self.analyse(&standing, held, referee.dice_left());
                if referee.can_bank() && f64::from(turn.bank[0].get(0)) >= roll {
                    return after(Some(Move::Bank));
                }
                let mut chances = [1.0 - roll; MOST_SEATS];
                if self.players > 2 {
                    turn.follow(&self.game.throws, referee.dice_left(), BEST);
                    chances = turn.chances(0, &self.book, &standing, held);
                }
                chances[0] = roll;
                chances
            }
        };
        let place = |seat| (seat + self.players - referee.seat()) % self.players;
        (0..self.players).map(|seat| from_mover[place(seat)]).collect()
    }

    fn is_of(&self, referee: &Referee) -> bool {
        referee.players().len() == self.players && referee.rules() == self.rules()
    }

    /// The rest of the turn, in lane 0, and the mover's chance on throwing `dice` dice.
    fn analyse(&self, standing: &Standing, held: usize, dice: usize) -> (Turn, f64) {
        let mut turn = Turn::default();
        self.game.prepare(&mut turn, &self.book, &[*standing], held);
        let gain = turn.play_best(&self.game.throws, dice).get(0);
        let chance = with_gain(&turn, gain);
        (turn, chance)
    }

    fn may_bank(&self, standing: &Standing, held: usize, dice: usize) -> bool {
        held >= standing.least_bank(self.rules()) && !self.rules().must_throw(dice)
    }

    fn decide(&self, standing: &Standing, held: usize, dice: usize) -> Decision {
        let (turn, roll) = self.analyse(standing, held, dice);
        let may_bank = held > 0 && self.may_bank(standing, held, dice);
        Decision {
            roll: (dice > 0).then_some(roll),
            bank: may_bank.then_some(turn.bank[0].get(0).into()),
        }
    }

    fn rank_keeps(&self, mut standing: Standing, held: usize, thrown: &Dice) -> Vec<(Keep, f64)> {
        let rules = self.rules();
        let mut keeps = rules.keeps(thrown);
        let mut ends_turn = false;
        if standing.enters_by_throw(rules) {
            standing.scores[0] = 0;
            ends_turn = rules.entry_rule() == EntryRule::ThrowBank;
            let gets_in = thrown.score(rules).points >= rules.entry_points();
            if !gets_in || rules.entry_rule() == EntryRule::ThrowWait {
                keeps.clear();
            } else if ends_turn {
                keeps.truncate(1);
            }
        }
        let (turn, _) = self.analyse(&standing, held, thrown.len());
        let mut ranked: Vec<(Keep, f64)> = Vec::new();
        for keep in keeps {
            let row = keep.points.units() as usize;
            let left = if ends_turn { 0 } else { rules.dice_after(thrown.len(), keep.dice.len()) };
            let gain = turn.gain(row, left).get(0);
            let banks = ends_turn
                || (self.may_bank(&standing, held + row, left) && gain <= turn.gain(row, 0).get(0));
            let chance = if banks {
                self.book.after(&standing, standing.total() + (held + row) as i32)[self.players - 1]
                    .into()
            } else {
                with_gain(&turn, gain)
            };
            ranked.insert(ranked.partition_point(|known| known.1 >= chance), (keep, chance));
        }
        ranked
    }
}

fn with_gain(turn: &Turn, gain: f32) -> f64 {
    (f64::from(turn.stay.get(0)) + f64::from(gain)).clamp(0.0, 1.0)
}
