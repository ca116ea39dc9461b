//! The score sheet as the mover sees it. Scores here are in units of 50.

use super::{EntryRule, Referee, Rules};

/// The score of a player who is not in. It is below every other, so getting in is a rise.
pub(super) const OUT: i32 = -1;

pub(super) const MOST_SEATS: usize = *Referee::SEATS.end();

/// A chance for each seat, in turn order from the mover.
pub(super) type Chances = [f32; MOST_SEATS];

/// All that matters at the start of a turn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Standing {
    /// In turn order from the mover.
    pub scores: [i32; MOST_SEATS],
    /// Each player's run of busts. It is 0 for a player with nothing to lose.
    pub busts: [u8; MOST_SEATS],
    pub seats: usize,
    /// In a final round, the turns after this one.
    pub turns_left: Option<usize>,
}

impl Standing {
    /// A standing before any final round.
    pub fn new(scores: &[i32]) -> Self {
        let mut standing = Self { seats: scores.len(), ..Self::default() };
        standing.scores[..scores.len()].copy_from_slice(scores);
        standing
    }

    /// The last turn of a game of two. Half of `index` is the gain that wins it, and an odd one
    /// means that the mover is not in.
    pub fn last_turn(index: usize) -> Self {
        let scores = [if index.is_multiple_of(2) { 0 } else { OUT }, (index as i32 / 2 - 1).max(0)];
        Self { turns_left: Some(0), ..Self::new(&scores) }
    }

    pub fn of(referee: &Referee) -> Self {
        let lines = referee.sheet().lines();
        let mut standing =
            Self { seats: lines.len(), turns_left: referee.turns_left(), ..Self::default() };
        for place in 0..lines.len() {
            let line = lines[(referee.seat() + place) % lines.len()];
            standing.scores[place] = if line.is_in { line.total.units() as i32 } else { OUT };
            standing.set_busts(place, line.busts);
        }
        standing
    }

    pub fn set_busts(&mut self, place: usize, busts: u8) {
        self.busts[place] = if self.scores[place] > 0 { busts } else { 0 };
    }

    /// The same sheet as the next player sees it, once the mover has banked and is on `score`.
    #[inline(always)]
    pub fn passed_on(&self, score: i32) -> Self {
        let mut scores = [0; MOST_SEATS];
        scores[..MOST_SEATS - 1].copy_from_slice(&self.scores[1..]);
        scores[self.seats - 1] = score;
        let mut busts = [0; MOST_SEATS];
        busts[..MOST_SEATS - 1].copy_from_slice(&self.busts[1..]);
        Self { scores, busts, seats: self.seats, turns_left: None }
    }

    /// The same once the mover has banked nothing, where the last strike costs `penalty`.
    pub fn busted(&self, penalty: i32) -> Self {
        if self.is_on_last_strike() {
            return self.passed_on((self.scores[0] - penalty).max(0));
        }
        let mut next = self.passed_on(self.scores[0]);
        if penalty > 0 {
            next.set_busts(self.seats - 1, self.busts[0] + 1);
        }
        next
    }

    pub fn is_on_last_strike(&self) -> bool {
        self.busts[0] + 1 == Rules::STRIKES
    }

    /// Whether a round of busts leads back to it.
    pub fn is_in_ring(&self, penalty: i32) -> bool {
        penalty == 0 || self.scores[..self.seats].iter().all(|&score| score <= 0)
    }

    /// Whether the first throw decides if the mover gets in.
    pub fn enters_by_throw(&self, rules: &Rules) -> bool {
        !self.is_in() && rules.entry_rule() != EntryRule::Turn
    }

    pub fn is_in(&self) -> bool {
        self.scores[0] != OUT
    }

    /// The mover's total.
    pub fn total(&self) -> i32 {
        self.scores[0].max(0)
    }

    /// The highest score among the others.
    pub fn lead(&self) -> i32 {
        self.scores[1..self.seats].iter().fold(OUT, |lead, &score| lead.max(score))
    }

    /// The least turn points that may be banked.
    pub fn least_bank(&self, rules: &Rules) -> usize {
        let least = match rules.entry_rule() {
            EntryRule::Turn if !self.is_in() => rules.least_bank().max(rules.entry_points()),
            EntryRule::ThrowBank if !self.is_in() => return 0,
            _ => rules.least_bank(),
        };
        least.units() as usize
    }

    /// The least bank that reaches the goal or, in a final round, takes the lead.
    pub fn passing_bank(&self, rules: &Rules) -> usize {
        let total = if self.turns_left.is_some() { self.lead() + 1 } else { goal(rules) };
        ((total - self.total()) as usize).max(self.least_bank(rules))
    }

    /// Whether a passing bank wins outright.
    pub fn passing_wins(&self, rules: &Rules) -> bool {
        !rules.final_round() || self.turns_left == Some(0)
    }
}

pub(super) fn goal(rules: &Rules) -> i32 {
    rules.goal().units() as i32
}

/// The score that everyone starts on.
pub(super) fn lowest_score(rules: &Rules) -> i32 {
    if rules.entry_points().units() == 0 { 0 } else { OUT }
}

pub(super) fn penalty(rules: &Rules) -> i32 {
    rules.bust_penalty().units() as i32
}

/// How many different runs of busts a player can be on.
pub(super) fn runs(rules: &Rules) -> u8 {
    if penalty(rules) > 0 { Rules::STRIKES } else { 1 }
}
