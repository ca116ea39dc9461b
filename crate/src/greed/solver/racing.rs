//! Works out a [`Race`], one turn further at a time.

use super::book::Book;
use super::budget::{BUDGET, STEP};
use super::game::Game;
use super::lanes::LANES;
use super::race::Race;
use super::ring::TINY;
use super::turn::Turn;
use crate::greed::standing::{Standing, lowest_score, runs};

/// It stops once a player who starts is this likely to have finished.
const FINISHED: f32 = 0.9995;
const MOST_TURNS: usize = 2000;

#[derive(Debug)]
pub(super) struct Racing {
    /// A player alone on each score and run.
    starts: Vec<Standing>,
    /// How many of them have been played for the latest turn.
    played: usize,
    most_turns: usize,
    turn: Turn,
}

impl Racing {
    pub fn new(game: &Game, book: &mut Book) -> Self {
        let mut starts = Vec::new();
        for score in lowest_score(&game.rules)..book.goal {
            for busts in 0..if score > 0 { runs(&game.rules) } else { 1 } {
                let mut start = Standing::new(&[score]);
                start.set_busts(0, busts);
                starts.push(start);
            }
        }
        let places = book.places;
        book.race = Race { finishes: vec![0.0; 2 * places], places };
        let rows = (book.goal as usize).min(game.reach.limit());
        let work = starts.len().div_ceil(LANES) * game.work_of_a_row();
        let most_turns = ((BUDGET / work as f64 / rows as f64) as usize).clamp(2, MOST_TURNS);
        Self { starts, played: 0, most_turns, turn: Turn::default() }
    }

    /// Does a step's work. Returns whether the race is long enough.
    pub fn step(&mut self, game: &Game, book: &mut Book) -> bool {
        let mut work = 0;
        while work < STEP {
            if self.played == self.starts.len() {
                if self.progress(book) >= 1.0 {
                    return true;
                }
                book.race.finishes.resize(book.race.finishes.len() + book.race.places, 0.0);
                self.played = 0;
            }
            self.play_next(game, book);
            work += self.turn.top() * game.work_of_a_row();
        }
        false
    }

    pub fn progress(&self, book: &Book) -> f32 {
        let turns = book.race.turns() - usize::from(self.played < self.starts.len());
        let finished = book.race.within(turns, book.place(self.starts[0].scores[0], 0));
        (finished / FINISHED).max(turns as f32 / self.most_turns as f32)
    }

    fn play_next(&mut self, game: &Game, book: &mut Book) {
        let Game { rules, throws, reach } = game;
        let (turn, turns) = (&mut self.turn, book.race.turns());
        let starts = &self.starts[self.played..self.starts.len().min(self.played + LANES)];
        let place = |start: &Standing| book.place(start.scores[0], start.busts[0]);
        let top = starts.iter().map(|start| start.passing_bank(rules)).fold(1, usize::max);
        turn.reset(throws, top.min(reach.limit()));
        for (lane, start) in starts.iter().enumerate() {
            turn.seat(lane, rules, start, 0);
            turn.stay.set(lane, book.race.within(turns - 1, place(&start.busted(book.penalty))));
            for (total, bank) in (start.total()..).zip(&mut turn.bank) {
                let later =
                    (total < book.goal).then(|| book.race.within(turns - 1, book.place(total, 0)));
                bank.set(lane, later.unwrap_or(1.0));
            }
        }
        turn.idle_from(starts.len());
        let chances = turn.play_best(throws, throws.dice()) + turn.stay;
        for (lane, start) in starts.iter().enumerate() {
            let index = turns * book.race.places + book.place(start.scores[0], start.busts[0]);
            let chance = chances.get(lane).min(1.0);
            book.race.finishes[index] = if chance > TINY as f32 { chance } else { 0.0 };
        }
        self.played += starts.len();
    }
}
