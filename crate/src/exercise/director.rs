//! Plays a game of Greed with whatever throws it likes, to bring about a chosen position.
//!
//! Points here are in units of 50. Odd rules make some positions impossible, so each method does
//! what it can, and the referee sees to it that every line is legal.

use super::throws::every_throw;
use super::{Line, Random};
use crate::Player;
use crate::greed::{Dice, EntryRule, Keep, Move, Phase, Referee, Rules};

/// The largest turn that is planned, beyond what it takes to bank.
const HEADROOM: usize = 40;
/// No aim is pursued for more turns than this.
const MOST_TURNS: usize = 2000;

/// What is worked out once for all the games of a rule set.
pub(super) struct Playbook {
    pub rules: Rules,
    /// By the number of dice: each throw with each of its keeps. A bust keeps nothing.
    pub offers: Vec<Vec<(Dice, Keep)>>,
    /// By turn points and dice left: the throw and keep that led there, from so many dice.
    paths: Vec<Vec<Option<(Dice, Keep)>>>,
}

impl Playbook {
    pub fn new(rules: &Rules, random: &mut Random) -> Self {
        let with_keeps = |throw: Dice| {
            let keeps = rules.keeps(&throw);
            let bust = keeps.is_empty().then(Keep::default);
            keeps.into_iter().chain(bust).map(move |keep| (throw, keep))
        };
        let mut offers = Vec::from_iter(
            (0..=rules.dice()).map(|dice| Vec::from_iter(every_throw(dice).flat_map(with_keeps))),
        );
        offers.iter_mut().for_each(|offers| random.shuffle(offers));
        let largest = offers[rules.dice()].iter().map(|(_, keep)| units(keep)).max().unwrap_or(0);
        let least = rules.entry_points().max(rules.least_bank()).units() as usize;
        let mut paths = vec![vec![None; rules.dice() + 1]; least + HEADROOM + largest + 1];
        for held in 0..paths.len() {
            for dice in 1..=rules.dice() {
                let is_reached = paths[held][dice].is_some() || (held == 0 && dice == rules.dice());
                for &(throw, keep) in
                    offers[dice].iter().filter(|(_, keep)| is_reached && units(keep) > 0)
                {
                    if let Some(row) = paths.get_mut(held + units(&keep)) {
                        row[rules.dice_after(dice, keep.dice.len())].get_or_insert((throw, keep));
                    }
                }
            }
        }
        Self { rules: rules.clone(), offers, paths }
    }

    /// The turn points with which a turn can have `dice` dice left, in rising order.
    pub fn turns_leaving(&self, dice: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.paths.len()).filter(move |&held| self.paths[held][dice].is_some())
    }

    /// The dice left with which `held` can be banked by a player who is in.
    fn dice_to_bank(&self, held: usize) -> Option<usize> {
        let row =
            self.paths.get(held).filter(|_| held >= self.rules.least_bank().units() as usize)?;
        (0..row.len()).rfind(|&dice| row[dice].is_some() && !self.rules.must_throw(dice))
    }

    /// Every bank, in rising order.
    pub fn banks(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..self.paths.len()).filter(|&held| self.dice_to_bank(held).is_some())
    }

    /// For each gain up to `most`, the first bank on the shortest way to it, and how many banks that takes.
    pub fn ways(&self, most: usize) -> Vec<Option<(usize, usize)>> {
        let (banks, mut ways) = (Vec::from_iter(self.banks()), vec![Some((0, 0))]);
        for gain in 1..=most {
            let way = |&bank: &usize| Some((bank, ways[gain.checked_sub(bank)?]?.1 + 1));
            ways.push(banks.iter().filter_map(way).min_by_key(|&(_, turns)| turns));
        }
        ways
    }
}

pub(super) fn units(keep: &Keep) -> usize {
    keep.points.units() as usize
}

pub(super) struct Director<'a> {
    pub book: &'a Playbook,
    pub random: &'a mut Random,
    pub referee: Referee,
    pub lines: Vec<Line>,
}

impl<'a> Director<'a> {
    pub fn new(book: &'a Playbook, players: usize, random: &'a mut Random) -> Option<Self> {
        let referee = Referee::new(book.rules.clone(), vec![Player::person(""); players]).ok()?;
        // Spare dice at hand change nothing.
        let dice = book.rules.dice() + 2 * usize::from(players == 3);
        Some(Self { book, random, referee, lines: vec![Line::Game { players, dice }] })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.referee.phase(), Phase::Over(_))
    }

    pub fn total(&self, seat: usize) -> usize {
        self.referee.sheet().line(seat).total.units() as usize
    }

    pub fn is_in(&self) -> bool {
        self.referee.sheet().line(self.referee.seat()).is_in
    }

    pub fn is_mid_turn(&self) -> bool {
        self.referee.throws_this_turn() > 0 && !self.is_over()
    }

    pub fn play(&mut self, played: Move) -> bool {
        let is_legal = self.referee.play(played).is_ok();
        self.lines.extend(is_legal.then_some(Line::Move(played)));
        is_legal
    }

    /// Throws on if a choice is pending, and keeps `keep`, or else what pays most.
    pub fn throw(&mut self, dice: &Dice, keep: Option<Keep>) {
        self.play(Move::Roll);
        let scattered = self.random.scatter(dice);
        self.play(Move::Throw(scattered));
        let keep = keep.unwrap_or_else(|| dice.score(&self.book.rules));
        self.play(Move::Keep(keep.dice));
    }

    /// Makes the throw of the dice at hand that ranks lowest. `None` rules a throw out.
    pub fn throw_lowest<K: Ord>(&mut self, rank: impl Fn(&Dice, &Keep) -> Option<K>) {
        let offers = &self.book.offers[self.referee.dice_left()];
        let (earlier, later) = offers.split_at(self.random.below(offers.len()));
        let ranked = later
            .iter()
            .chain(earlier)
            .filter_map(|offer| Some((rank(&offer.0, &offer.1)?, offer)));
        if let Some((_, (throw, keep))) = ranked.min_by(|one, other| one.0.cmp(&other.0)) {
            self.throw(throw, Some(*keep));
        }
    }

    /// Ends the turn under way, or a whole one, with nothing banked.
    pub fn bust(&mut self) {
        let seat = self.referee.seat();
        for _ in 0..2 * Dice::MOST {
            if self.referee.seat() == seat && !self.is_over() {
                // Where these dice cannot bust, fewer may.
                self.throw_lowest(|throw, keep| {
                    Some((units(keep) > 0, keep.dice.len() == throw.len(), units(keep)))
                });
            }
        }
        self.end_turn();
    }

    /// Banks the turn under way, throwing on until that is allowed.
    pub fn end_turn(&mut self) {
        for _ in 0..MOST_TURNS {
            if !self.is_mid_turn() || self.play(Move::Bank) {
                return;
            }
            self.throw_lowest(|throw, keep| {
                Some((units(keep) == 0, keep.dice.len() == throw.len(), usize::MAX - units(keep)))
            });
        }
    }

    /// Starts a turn with throws that make exactly `held`, and leave `dice` dice.
    pub fn reach(&mut self, held: usize, dice: usize) {
        if let Some(&Some((throw, keep))) = self.book.paths.get(held).map(|row| &row[dice]) {
            if held > units(&keep) {
                self.reach(held - units(&keep), throw.len());
            }
            self.throw(&throw, Some(keep));
        }
    }

    pub fn bank(&mut self, held: usize) {
        if let Some(dice) = self.book.dice_to_bank(held) {
            self.reach(held, dice);
        }
        self.end_turn();
    }

    /// Gets in with as little as it takes. The turn may go on.
    pub fn get_in(&mut self) {
        let (book, entry) = (self.book, self.book.rules.entry_points().units() as usize);
        if book.rules.entry_rule() == EntryRule::Turn {
            book.banks().filter(|&held| held >= entry).take(1).for_each(|held| self.bank(held));
        } else {
            self.throw_lowest(|throw, keep| {
                (units(keep) >= entry && throw.score(&book.rules) == *keep).then(|| units(keep))
            });
        }
    }

    /// Gets every seat in, with no more points than that takes.
    pub fn get_all_in(&mut self) {
        for _ in 0..self.referee.players().len() {
            if !self.is_in() {
                self.get_in();
            }
            if self.is_mid_turn() {
                self.bust();
            }
        }
    }

    /// Brings each seat to its total in `totals`, with the last banks one after another from
    /// `opener` on. A total that cannot be made is passed by.
    pub fn race(&mut self, totals: &[usize], opener: usize) {
        let ways = self.book.ways(totals.iter().copied().max().unwrap_or(0));
        let way = |this: &Self, seat: usize| {
            ways[totals[seat].saturating_sub(this.total(seat))].unwrap_or((0, 0))
        };
        for _ in 0..MOST_TURNS {
            let is_ready = (0..totals.len()).all(|seat| way(self, seat).1 <= 1);
            if self.is_over() || (is_ready && self.referee.seat() == opener) {
                break;
            }
            match way(self, self.referee.seat()) {
                (bank, 2..) => self.bank(bank),
                _ => self.bust(),
            }
        }
        for _ in 0..totals.len() {
            match way(self, self.referee.seat()) {
                (bank, 1) => self.bank(bank),
                _ => self.bust(),
            }
        }
    }

    /// Plays to the end with large banks.
    pub fn finish(mut self) -> Vec<Line> {
        self.end_turn();
        let (book, seats) = (self.book, self.referee.players().len());
        let (hero, largest) = (self.random.below(seats), book.banks().next_back().unwrap_or(0));
        for _ in 0..MOST_TURNS * seats {
            match self.referee.seat() {
                _ if self.is_over() => break,
                seat if seat != hero => self.bust(),
                _ if self.is_in() => self.bank(largest),
                _ => {
                    self.get_in();
                    self.end_turn();
                }
            }
        }
        self.lines
    }
}
