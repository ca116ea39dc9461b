//! Fills a [`Book`], from the end of the game back to its start.

use super::batch::Batch;
use super::book::Book;
use super::budget::{Plan, STEP};
use super::depth::Depth;
use super::game::Game;
use super::grid::Grid;
use super::lanes::LANES;
use super::last_two::LastTwo;
use super::look_back::{LookBack, MOST_SWEEPS};
use super::solution::Solution;
use super::turn::{BEST, Turn};
use crate::greed::standing::Standing;

/// Under a penalty, the usual number of sweeps that [`Depth`] does not cut short.
const WHOLE_SWEEPS: f32 = 3.0;

#[derive(Debug)]
pub(super) struct Sweep {
    game: Game,
    plan: Plan,
    book: Book,
    grid: Grid,
    batch: Batch,
    /// For the standings that are in no ring.
    turn: Turn,
    look_back: Option<LookBack>,
    depth: Depth,
    is_cut_short: bool,
}

impl Sweep {
    pub fn new(game: Game, players: usize, plan: Plan) -> Self {
        let mut book = Book::new(&game.rules, players);
        book.table = vec![0.0; book.table_len()];
        book.last_turn = game.reach.clone();
        let grid = Grid::new(&game.rules, players, plan.stride, true);
        let look_back = (book.penalty > 0).then(|| LookBack::new(&mut book));
        let (batch, turn, depth) = (Batch::new(&game), Turn::default(), Depth::new(&game));
        Self { game, plan, book, grid, batch, turn, look_back, depth, is_cut_short: false }
    }

    /// Does a step's work. Returns whether the book is full.
    pub fn step(&mut self) -> bool {
        // A turn of more than two players is also followed, which is the larger part.
        let weight = self.game.work_of_a_row() * if self.book.seats > 2 { 4 } else { 1 };
        let (mut rows, most_rows) = (0, STEP / weight + 1);
        while rows < most_rows {
            if self.book.last_two.0.len() < 3 * self.plan.last_two {
                rows += self.solve_last_two();
            } else if !self.batch.is_empty() {
                rows +=
                    self.batch.advance(&self.game, &self.grid, &mut self.book, most_rows - rows);
            } else {
                let standings = self.grid.next_batch();
                let sums = self.grid.sums_begun() - 1;
                match standings.first() {
                    None => return self.end_sweep(),
                    Some(first) if first.is_in_ring(self.book.penalty) => {
                        self.batch.start(standings, &self.grid, &mut self.book)
                    }
                    Some(_) if self.depth.is_reached(sums) => return self.end_sweep(),
                    Some(_) => rows += self.solve_under_penalty(&standings),
                }
            }
        }
        false
    }

    /// Returns whether it was the last.
    fn end_sweep(&mut self) -> bool {
        let Some(look_back) = &mut self.look_back else { return true };
        let is_settled = look_back.end_sweep(&self.book);
        self.is_cut_short = !is_settled && look_back.sweeps() == MOST_SWEEPS;
        self.grid.restart();
        self.depth.end_sweep();
        is_settled || self.is_cut_short
    }

    /// A bust leads to a standing that is known, so one turn is enough.
    fn solve_under_penalty(&mut self, standings: &[Standing]) -> usize {
        let Self { game, book, turn, look_back, depth, .. } = self;
        for look_back in look_back.iter() {
            standings.iter().for_each(|standing| look_back.foretell(book, standing));
        }
        game.prepare(turn, book, standings, 0);
        let chances = turn.play_best(&game.throws, game.throws.dice()) + turn.stay;
        for (lane, standing) in standings.iter().enumerate() {
            let chance = chances.get(lane).clamp(0.0, 1.0);
            book.entry_mut(standing).copy_from_slice(&[chance, 1.0 - chance]);
            look_back.iter().for_each(|it| depth.note(it.change(book, standing, 0).abs()));
        }
        turn.top()
    }

    /// Solves some more standings with two last turns to come. They have no cycle.
    fn solve_last_two(&mut self) -> usize {
        let Self { game, book, turn, .. } = self;
        let indices = (book.last_two.0.len() / 3..self.plan.last_two).take(LANES);
        let standings: Vec<_> = indices.map(|index| LastTwo::standing(book.goal, index)).collect();
        game.prepare(turn, book, &standings, 0);
        turn.play_best(&game.throws, game.throws.dice());
        turn.follow(&game.throws, game.throws.dice(), BEST);
        for (lane, standing) in standings.iter().enumerate() {
            let chances = turn.chances(lane, book, standing, 0);
            book.last_two.0.extend(chances[..3].iter().map(|&chance| chance as f32));
        }
        turn.top()
    }

    pub fn progress(&self) -> f32 {
        // The early standings are near the goal, where turns are short.
        let share = self.grid.progress();
        let share = share * (1.0 + share) / 2.0;
        self.look_back.as_ref().map_or(share, |look_back| look_back.progress(share, WHOLE_SWEEPS))
    }

    pub fn finish(mut self) -> Solution {
        self.grid.fill_gaps(&mut self.book);
        let exact = self.plan.stride == 1
            && !self.is_cut_short
            && !self.batch.unsettled
            && self.game.reach.is_complete(&self.game.rules);
        Solution { players: self.book.seats, game: self.game, book: self.book, exact }
    }
}
