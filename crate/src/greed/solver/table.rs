//! A solution as plain numbers, to send from one thread to another.

use super::book::Book;
use super::game::Game;
use super::last_two::LastTwo;
use super::race::Race;
use super::reach::Reach;
use super::ring::MOST_EXACT;
use super::solution::Solution;
use crate::greed::{Referee, Rules};

impl Solution {
    /// This solution as numbers, for [`Solution::from_table`] of the same release.
    pub fn to_table(&self) -> Vec<f32> {
        let Book { table, last_turn, last_two, seats, race, .. } = &self.book;
        let counts = [
            self.exact.into(),
            self.players,
            *seats,
            last_turn.0.len(),
            last_two.0.len(),
            race.finishes.len(),
        ];
        [table, &last_turn.0, &last_two.0, &race.finishes, &counts.map(|count| count as f32)[..]]
            .concat()
    }

    /// The solution that gave `table`. `None` if it is not the size or shape of one for these
    /// rules and players.
    pub fn from_table(rules: &Rules, players: usize, mut table: Vec<f32>) -> Option<Self> {
        let (chances, counts) = table.split_last_chunk::<6>()?;
        let [exact, solved_for, seats, last_turn, last_two, race] =
            counts.map(|count| count as usize);
        let seats_fit = seats == 0 || (seats == players && seats <= MOST_EXACT);
        if solved_for != players || !Referee::SEATS.contains(&players) || !seats_fit {
            return None;
        }
        let mut book = Book::new(rules, seats);
        let len =
            book.table_len().checked_add(last_turn)?.checked_add(last_two)?.checked_add(race)?;
        let places = book.places;
        let race_fits =
            if seats == 0 { race >= 2 * places && race % places == 0 } else { race == 0 };
        let are_chances = chances.iter().all(|chance| (0.0..=1.0).contains(chance));
        if chances.len() != len
            || last_turn < 2
            || (last_two > 0 && seats != 3)
            || !race_fits
            || !are_chances
        {
            return None;
        }
        table.truncate(len);
        book.race = Race { finishes: table.split_off(len - race), places };
        book.last_two = LastTwo(table.split_off(len - race - last_two));
        book.last_turn = Reach(table.split_off(book.table_len()));
        book.table = table;
        let (throws, reach) = (Game::throws(rules, players), book.last_turn.clone());
        let game = Game { rules: rules.clone(), throws, reach };
        Some(Self { game, book, players, exact: exact == 1 })
    }
}
