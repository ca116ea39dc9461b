//! Settles sixteen rings of standings at once.
//!
//! A *ring* is one score sheet with each seat in turn to move. Best play in each of its turns
//! depends on the chances in the next, so they are guessed, and improved pass by pass.

use super::book::Book;
use super::game::Game;
use super::grid::Grid;
use super::lanes::LANES;
use super::payoffs::Outcome;
use super::ring::{self, MOST_EXACT};
use super::turn::{BEST, Turn};
use crate::greed::standing::{OUT, Standing, goal};

/// With three players, a ring can go round for ever: each best reply undoes another.
const MOST_PASSES: usize = 16;

/// A pass that moves no chance further than this is the last. What error it leaves is far
/// smaller still, since it comes only from choices that so small a move would reverse.
const SETTLED: f32 = 4e-6;

/// The same for a duel once its slopes are measured. It can be looser, as a reversed choice
/// between near equals matters little to the only other player.
const SETTLED_DUEL: f32 = 1.5e-5;

/// A slope that was measured more sums of scores ago than this is not trusted with such a move.
const FRESH_FOR: usize = 6;
/// A smaller move of `stay` is too near rounding to show a slope.
const LEAST_PROBE: f32 = 2e-7;

#[derive(Clone, Debug, Default)]
pub(super) struct Batch {
    /// For each seat, the standings in which it moves.
    standings: [Vec<Standing>; MOST_EXACT],
    turns: [Turn; MOST_EXACT],
    outcomes: [[Outcome; MOST_EXACT]; LANES],
    /// For each lane and seat of a duel, `stay` and the gain over it in the pass before.
    probes: [[(f32, f32); 2]; LANES],
    /// For each score of the mover and seat of a duel, the slope that was last measured.
    slopes: Vec<[Slope; 2]>,
    seat: usize,
    pass: usize,
    rows_left: usize,
    has_stale_slope: bool,
    /// Whether any ring so far ran out of passes.
    pub unsettled: bool,
}

#[derive(Clone, Copy, Debug)]
struct Slope {
    value: f32,
    /// In [`Grid::sums_begun`].
    fresh_until: usize,
}

impl Batch {
    pub fn new(game: &Game) -> Self {
        let slope = |score| {
            [Slope { value: game.reach.chance(1, score != OUT).max(1e-4), fresh_until: 0 }; 2]
        };
        Self { slopes: (OUT..goal(&game.rules)).map(slope).collect(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.standings[0].is_empty()
    }

    /// Takes the rings of `standings`, and guesses their chances.
    pub fn start(&mut self, mut standings: Vec<Standing>, grid: &Grid, book: &mut Book) {
        for seat in 0..book.seats {
            standings.iter().for_each(|standing| guess(grid, book, standing));
            let next = standings.iter().map(|now| now.passed_on(now.scores[0])).collect();
            self.standings[seat] = std::mem::replace(&mut standings, next);
        }
        (self.pass, self.has_stale_slope) = (0, grid.stride > 1 || book.penalty > 0);
    }

    /// Plays up to `most_rows` more of one seat's turn in every ring. Returns how many it played.
    pub fn advance(
        &mut self,
        game: &Game,
        grid: &Grid,
        book: &mut Book,
        most_rows: usize,
    ) -> usize {
        let (seat, dice) = (self.seat, game.throws.dice());
        let (turn, standings) = (&mut self.turns[seat], &self.standings[seat]);
        if self.rows_left == 0 {
            // On a coarse grid the small banks lie between this ring and the next, and move too.
            if self.pass == 0 || grid.stride > 1 {
                game.prepare(turn, book, standings, 0);
            }
            for (lane, standing) in standings.iter().enumerate() {
                turn.price_stay(lane, book, standing);
            }
            self.rows_left = turn.bank.len();
        }
        let rows = most_rows.min(self.rows_left);
        self.rows_left -= rows;
        turn.play_rows(&game.throws, self.rows_left..self.rows_left + rows);
        if self.rows_left > 0 {
            return rows;
        }

        if book.seats == 2 {
            let gains = turn.first_throw(&game.throws, dice);
            (0..standings.len())
                .for_each(|lane| self.draw_line(lane, gains.get(lane), grid.sums_begun()));
        } else {
            turn.follow(&game.throws, dice, BEST);
            for (lane, standing) in standings.iter().enumerate() {
                self.outcomes[lane][seat] = turn.outcome(lane, book, standing, 0);
            }
        }
        self.seat = (seat + 1) % book.seats;
        if self.seat == 0 {
            self.end_pass(grid, book);
        }
        rows
    }

    /// The outcome of a duel's turn, without following it. The gain falls with `stay` at a slope
    /// that is the chance of moving on, so two passes show that chance: the secant method.
    fn draw_line(&mut self, lane: usize, gain: f32, now: usize) {
        let stay = self.turns[self.seat].stay.get(lane);
        let outcome = &mut self.outcomes[lane][self.seat];
        let (last_stay, last_gain) =
            std::mem::replace(&mut self.probes[lane][self.seat], (stay, gain));
        let slope =
            &mut self.slopes[(self.standings[self.seat][lane].scores[0] - OUT) as usize][self.seat];
        if self.pass > 0 && (stay - last_stay).abs() > LEAST_PROBE {
            let value = ((last_gain - gain) / (stay - last_stay)).clamp(1e-6, 1.0);
            *slope = Slope { value, fresh_until: now + FRESH_FOR };
        }
        self.has_stale_slope |= slope.fresh_until < now;
        outcome.moves_on = f64::from(slope.value);
        let mover_wins = f64::from(gain) + outcome.moves_on * f64::from(stay);
        outcome.wins[..2].copy_from_slice(&[outcome.moves_on - mover_wins, mover_wins]);
    }

    fn end_pass(&mut self, grid: &Grid, book: &mut Book) {
        let seats = book.seats;
        let settled = match (seats, self.pass) {
            (2, 0) if self.has_stale_slope => LEAST_PROBE,
            (2, _) => SETTLED_DUEL,
            _ => SETTLED,
        };
        let mut moved = false;
        for (seat, standings) in self.standings[..seats].iter().enumerate() {
            let before = &self.turns[(seat + seats - 1) % seats];
            for (lane, standing) in standings.iter().enumerate() {
                let chances = ring::chances(&self.outcomes[lane][..seats], seat);
                moved |= (chances[seats - 1] - before.stay.get(lane)).abs() > settled;
                grid.store(book, standing, &chances);
            }
        }
        self.pass += 1;
        if !moved || self.pass == MOST_PASSES {
            self.unsettled |= moved;
            self.standings[0].clear();
        }
    }
}

/// A warm start, which is often near enough for one pass.
fn guess(grid: &Grid, book: &mut Book, standing: &Standing) {
    let mut chances = from_neighbours(grid, book, standing).unwrap_or([0.5; MOST_EXACT]);
    // That errs much as it did one step up in both scores.
    if let Some(above) =
        step_up(grid, standing, true, true).filter(|_| standing.seats == 2 && grid.stride == 1)
        && let Some(guessed) = from_neighbours(grid, book, &above)
    {
        for seat in 0..2 {
            chances[seat] += book.entry(&above)[seat] - guessed[seat];
        }
    }
    grid.store(book, standing, &chances.map(|chance| chance.clamp(0.0, 1.0)));
}

/// The chances change with the first score as they do one step up in the last.
fn from_neighbours(grid: &Grid, book: &Book, standing: &Standing) -> Option<[f32; MOST_EXACT]> {
    let mut chances = [0.0; MOST_EXACT];
    for (first, last, sign) in [(true, false, 1.0), (false, true, 1.0), (true, true, -1.0)] {
        for (chance, known) in
            chances.iter_mut().zip(book.entry(&step_up(grid, standing, first, last)?))
        {
            *chance += sign * known;
        }
    }
    Some(chances)
}

fn step_up(grid: &Grid, standing: &Standing, first: bool, last: bool) -> Option<Standing> {
    let mut above = *standing;
    for (seat, _) in [(0, first), (standing.seats - 1, last)].into_iter().filter(|it| it.1) {
        above.scores[seat] = grid.above(standing.scores[seat])?;
    }
    Some(above)
}
