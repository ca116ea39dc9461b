//! Every seat's chance at the start of any turn. It is all that is stored: the inside of a turn
//! is worked out again when it is wanted.

use super::closing;
use super::last_two::LastTwo;
use super::race::Race;
use super::reach::Reach;
use crate::greed::Rules;
use crate::greed::standing::{Chances, OUT, Standing, goal, penalty, runs};

#[derive(Clone, Debug, Default)]
pub(in crate::greed) struct Book {
    pub goal: i32,
    final_round: bool,
    pub penalty: i32,
    /// How many places each player has in the table: one for each score and run of busts.
    pub places: usize,

    /// How many players the table is for; 0 if there is none, and `race` stands in for it.
    pub seats: usize,
    /// `seats` chances for each standing before the final round. The last score varies fastest,
    /// so the standings that one turn can lead to lie side by side.
    pub table: Vec<f32>,
    /// The chances of the game's very last turn.
    pub last_turn: Reach,
    /// With three players, the chances when two turns are left.
    pub last_two: LastTwo,
    pub race: Race,
}

impl Book {
    /// A book with no table yet.
    pub fn new(rules: &Rules, seats: usize) -> Self {
        let (goal, penalty) = (goal(rules), penalty(rules));
        let places = (goal as usize + 1) * usize::from(runs(rules));
        Self { goal, final_round: rules.final_round(), penalty, places, seats, ..Self::default() }
    }

    pub fn table_len(&self) -> usize {
        self.places.pow(self.seats as u32) * self.seats
    }

    pub fn place(&self, score: i32, busts: u8) -> usize {
        (score - OUT + i32::from(busts) * (self.goal + 1)) as usize
    }

    #[inline(always)]
    pub fn index(&self, standing: &Standing) -> usize {
        let place = |seat| self.place(standing.scores[seat], standing.busts[seat]);
        (0..self.seats).fold(0, |index, seat| index * self.places + place(seat)) * self.seats
    }

    pub fn entry(&self, standing: &Standing) -> &[f32] {
        &self.table[self.index(standing)..][..self.seats]
    }

    pub fn entry_mut(&mut self, standing: &Standing) -> &mut [f32] {
        let index = self.index(standing);
        &mut self.table[index..][..self.seats]
    }

    /// The chances at the start of a turn.
    pub fn chances(&self, standing: &Standing) -> Chances {
        if let Some(turns_left) = standing.turns_left {
            return self.closing(standing, turns_left + 1);
        }
        if standing.seats != self.seats {
            let place = |seat| self.place(standing.scores[seat], standing.busts[seat]);
            return self
                .race
                .chances(&Vec::from_iter((0..standing.seats).map(place)), self.final_round);
        }
        let mut chances = Chances::default();
        chances[..self.seats].copy_from_slice(self.entry(standing));
        chances
    }

    /// The chances once the mover has banked and is on `score`. They are in turn order from the
    /// next player, so the mover's is last.
    pub fn after(&self, standing: &Standing, score: i32) -> Chances {
        let next = standing.passed_on(score);
        match standing.turns_left {
            Some(turns_left) => self.closing(&next, turns_left),
            None if score < self.goal => self.chances(&next),
            None => self.closing(&next, if self.final_round { next.seats - 1 } else { 0 }),
        }
    }

    /// The same once the mover has banked nothing.
    pub fn after_bust(&self, standing: &Standing) -> Chances {
        match standing.turns_left {
            Some(_) => self.after(standing, standing.scores[0]),
            None => self.chances(&standing.busted(self.penalty)),
        }
    }

    /// [`Book::after`] for the banks from `held` up, as far as they are in the table.
    pub fn after_banks(&self, standing: &Standing, held: usize) -> &[f32] {
        let total = standing.total() + held as i32;
        if standing.turns_left.is_some() || standing.seats != self.seats || total >= self.goal {
            return &[];
        }
        let first = self.index(&standing.passed_on(total));
        &self.table[first..][..(self.goal - total) as usize * self.seats]
    }

    /// The chances when someone has the goal, and the first `waiting` seats have a turn to come.
    fn closing(&self, standing: &Standing, waiting: usize) -> Chances {
        if standing.seats == 2 {
            return closing::of_duel(&self.last_turn, standing, waiting);
        }
        let solved = (waiting == 2).then(|| self.last_two.get(self.goal, standing)).flatten();
        solved.unwrap_or_else(|| closing::chances(&self.last_turn, standing, waiting))
    }
}
