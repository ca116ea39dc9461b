//! Goes through every pair of scores for two fixed strategies. Nothing is chosen, so each ring
//! takes one pass.

use super::ComparisonError;
use super::entrant::Entrant;
use super::side::Side;
use crate::greed::solver::book::Book;
use crate::greed::solver::budget::{BUDGET, BUDGETS_FOR_PENALTY, PASSES_WITH_PENALTY, STEP};
use crate::greed::solver::grid::Grid;
use crate::greed::solver::lanes::LANES;
use crate::greed::solver::look_back::{LookBack, MOST_SWEEPS};
use crate::greed::solver::payoffs::Outcome;
use crate::greed::solver::ring;
use crate::greed::solver::turn::Turn;
use crate::greed::standing::{Standing, lowest_score, penalty};

/// Following a turn costs about as much as playing it best this many times.
const FOLLOWING: usize = 3;

/// Under a penalty.
const USUAL_SWEEPS: f32 = 6.0;

/// Two players who change the score sheet in fewer rounds than this are stuck.
const STUCK: f64 = 1e-7;

/// If more games than this get stuck, the shortfall is not just rounding.
const MOST_UNFINISHED: f64 = 1e-5;

#[derive(Debug)]
pub(super) struct Duel {
    sides: [Entrant; 2],
    /// For each side, the chances when it is to move.
    books: [Book; 2],
    grid: Grid,
    turn: Turn,
    /// For each book, under a penalty.
    look_backs: Vec<LookBack>,
}

impl Duel {
    pub fn new(sides: [Entrant; 2]) -> Result<Self, ComparisonError> {
        let rules = &sides[0].side().game().rules;
        let has_penalty = penalty(rules) > 0;
        let work = |entrant: &Entrant| {
            // Master's turns under a penalty are too many to remember from sweep to sweep.
            let is_repeated = has_penalty && matches!(entrant.side(), Side::Master(_));
            entrant.side().game().work_of_all_duels()
                * if is_repeated { PASSES_WITH_PENALTY / BUDGETS_FOR_PENALTY } else { 1.0 }
        };
        if *rules != sides[1].side().game().rules {
            return Err(ComparisonError::OtherRules);
        } else if sides.iter().map(work).sum::<f64>() * FOLLOWING as f64 > BUDGET {
            return Err(ComparisonError::TooLarge);
        }
        let mut book = Book::new(rules, 2);
        book.table = vec![0.0; book.table_len()];
        let (mut books, grid) = ([book.clone(), book], Grid::new(rules, 2, 1, false));
        let look_backs = books.iter_mut().filter(|_| has_penalty).map(LookBack::new).collect();
        Ok(Self { books, sides, grid, turn: Turn::default(), look_backs })
    }

    pub fn progress(&self) -> f32 {
        let share = self.grid.progress();
        self.look_backs.first().map_or(share, |look_back| look_back.progress(share, USUAL_SWEEPS))
    }

    /// Does a step's work. Gives the result once there is one.
    pub fn step(&mut self) -> Option<Result<f64, ComparisonError>> {
        let mut work = 0;
        while work * FOLLOWING < STEP {
            if let Some(side) = (0..2).find(|&side| self.lacks_last_turns(side)) {
                work += self.play_last_turns(side);
                continue;
            }
            let standings = self.grid.next_batch();
            work += match standings.first() {
                None => return self.end_sweep(),
                Some(first) if first.is_in_ring(self.books[0].penalty) => {
                    self.play_rings(standings)
                }
                Some(_) => {
                    self.play_under_penalty(0, &standings) + self.play_under_penalty(1, &standings)
                }
            };
        }
        None
    }

    fn end_sweep(&mut self) -> Option<Result<f64, ComparisonError>> {
        self.grid.restart();
        let mut is_settled = true;
        for (look_back, book) in self.look_backs.iter_mut().zip(&self.books) {
            is_settled &= look_back.end_sweep(book);
        }
        if is_settled {
            return Some(self.result());
        }
        (self.look_backs[0].sweeps() == MOST_SWEEPS).then_some(Err(ComparisonError::NeverFinishes))
    }

    fn play_under_penalty(&mut self, side: usize, standings: &[Standing]) -> usize {
        let (outcomes, work) = self.play(side, standings);
        for (standing, outcome) in standings.iter().zip(outcomes) {
            self.look_backs[1 - side].foretell(&mut self.books[1 - side], standing);
            let chances = outcome.chances(&self.books[1 - side], standing);
            self.grid.store(&mut self.books[side], standing, &chances.map(|chance| chance as f32));
        }
        work
    }

    fn lacks_last_turns(&self, side: usize) -> bool {
        let game = self.sides[side].side().game();
        game.rules.final_round() && self.books[side].last_turn.limit() < game.reach.limit()
    }

    /// Adds to the chances that `side` has in the last turn of the game.
    fn play_last_turns(&mut self, side: usize) -> usize {
        let standings: Vec<_> =
            (self.books[side].last_turn.0.len()..).take(LANES).map(Standing::last_turn).collect();
        let (outcomes, work) = self.play(side, &standings);
        self.books[side].last_turn.0.extend(outcomes.map(|outcome| outcome.wins[1] as f32));
        work
    }

    /// Solves the rings in which the first side moves from `standings`.
    fn play_rings(&mut self, standings: Vec<Standing>) -> usize {
        let replies: Vec<_> = standings.iter().map(|now| now.passed_on(now.scores[0])).collect();
        let (first, first_work) = self.play(0, &standings);
        let (second, second_work) = self.play(1, &replies);
        for lane in 0..standings.len() {
            let is_stuck = first[lane].moves_on + second[lane].moves_on < STUCK;
            for (side, standing) in [&standings[lane], &replies[lane]].into_iter().enumerate() {
                let chances = if is_stuck {
                    Default::default()
                } else {
                    ring::chances(&[first[lane], second[lane]], side)
                };
                self.grid.store(&mut self.books[side], standing, &chances);
            }
        }
        first_work + second_work
    }

    fn play(&mut self, side: usize, standings: &[Standing]) -> ([Outcome; LANES], usize) {
        self.sides[side].play(&mut self.turn, &self.books[1 - side], standings)
    }

    /// The first side's chance, averaged over both seats.
    fn result(&self) -> Result<f64, ComparisonError> {
        let start = Standing::new(&[lowest_score(&self.sides[0].side().game().rules); 2]);
        let (leading, following) = (self.books[0].entry(&start), self.books[1].entry(&start));
        let wins = f64::from(leading[0]) + f64::from(following[1]);
        let finished = wins + f64::from(leading[1]) + f64::from(following[0]);
        if finished / 2.0 < 1.0 - MOST_UNFINISHED {
            return Err(ComparisonError::NeverFinishes);
        }
        Ok(wins / finished)
    }
}
