//! Gathers positions until a balanced set can be made of them.

use super::balance::{self, Leads};
use super::theme::totals;
use super::thumbs::Thumbs;
use super::walk::{Walk, seats};
use super::{Choice, Focus, Puzzle, Theme};
use crate::ten_and_half::Hand;
use crate::{Analysis, Chance, Game, GameId, Move, Referee, Seed, Step, Task};

// Work is counted in moves, not timed, so that every device finds the same set.
const MOVES_A_STEP: usize = 100;
/// For each puzzle wanted, the moves before the first try at a set. Each later try doubles them.
const FIRST_TRY: usize = 250;
const MOST_TRIES: u32 = 7;
const TRIES_FOR_PRACTICE: u32 = 2;

/// Why there are no puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The analysis is an estimate, or is not of two players at Greed.
    #[error("puzzles need rules that are solved exactly")]
    NotExact,
    /// The count must be from 1 to [`Search::MOST`].
    #[error("count must be a whole number from 1 to {}", Search::MOST)]
    Count,
}

/// What a [`Search`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PuzzleSet {
    /// Fewer than were wanted, if the rules have too few choices that matter.
    pub puzzles: Vec<Puzzle>,
    /// Whether no rule of thumb, nor its opposite, gets more than 65% of them right.
    pub is_balanced: bool,
}

/// Finds a set of puzzles. One seed gives one set, on every platform and in every release.
#[derive(Debug)]
pub struct Search {
    analysis: Analysis,
    focus: Focus,
    thumbs: Thumbs,
    walk: Walk,
    order: Chance,
    /// Those about which dice to keep, and then the others.
    pools: [Pool; 2],
    moves_made: usize,
    tries: u32,
    /// From this try on, a full set will do even if it is not balanced.
    patience: u32,
}

#[derive(Debug, Default)]
struct Pool {
    wanted: usize,
    found: Vec<Found>,
}

#[derive(Debug)]
struct Found {
    choice: Choice,
    moves: Vec<Move>,
    seat: usize,
    game_number: u32,
    outline: Vec<u32>,
}

impl Search {
    /// The most puzzles in a set.
    pub const MOST: usize = 200;

    /// A search for `count` puzzles that has done no work yet.
    pub fn new(
        analysis: Analysis,
        seed: &Seed,
        count: usize,
        focus: Focus,
    ) -> Result<Self, PuzzleError> {
        let (game, rules) = match &analysis {
            Analysis::Greed(solution) => (GameId::Greed, solution.rules().settings()),
            Analysis::TenAndHalf(solution) => (GameId::TenAndHalf, solution.rules().settings()),
        };
        let rules = rules.overrides();
        let table = Game::new(game, &rules, seats(game, &rules)).ok();
        let table = table.filter(|it| analysis.exact(it.referee())).ok_or(PuzzleError::NotExact)?;
        if !(1..=Self::MOST).contains(&count) {
            return Err(PuzzleError::Count);
        }
        let keeps = focus.keeps_among(count, table.referee());
        Ok(Self {
            pools: [keeps, count - keeps].map(|wanted| Pool { wanted, ..Pool::default() }),
            thumbs: Thumbs::new(table.referee()),
            walk: Walk::new(table, seed),
            order: Chance::new(seed, 0),
            moves_made: 0,
            tries: 0,
            patience: MOST_TRIES,
            analysis,
            focus,
        })
    }

    /// This search with less patience for a balanced set, since someone is waiting for it.
    #[must_use]
    pub fn for_practice(self) -> Self {
        Self { patience: TRIES_FOR_PRACTICE, ..self }
    }

    fn consider(&mut self) -> Option<()> {
        let (referee, game_number) = (&self.walk.referee, self.walk.number);
        let seat = referee.chooser().filter(|_| self.focus.fits(referee) && is_open(referee))?;
        let pool = &mut self.pools[usize::from(!Theme::Keeping.fits(referee))];
        if pool.wanted == 0 {
            return None;
        }
        let choice = Choice::at(referee, &self.analysis, &self.thumbs)?;
        if !choice.is_worth_asking(referee.id()) {
            return None;
        }
        let outline = outline(referee, seat);
        pool.offer(Found { choice, moves: self.walk.moves.clone(), seat, game_number, outline });
        Some(())
    }

    /// The set, if it is good enough or there is no more time.
    fn try_set(&self) -> Option<PuzzleSet> {
        let picks = self.pools.each_ref().map(Pool::pick);
        let leads = picks.each_ref().map(|it| Leads::of(it.iter().map(|it| &it.choice.hits[..])));
        let is_good = |kind: usize| {
            let wanted = self.pools[kind].wanted;
            let is_even = leads[kind].largest() <= (wanted / 5).max(wanted % 2);
            picks[kind].len() == wanted && (is_even || self.tries >= self.patience)
        };
        if !(is_good(0) && is_good(1)) && self.tries < MOST_TRIES {
            return None;
        }
        let mut found = picks.concat();
        self.order.shuffle(&mut found);
        let puzzle =
            |it: &Found| Some(Puzzle::new(self.walk.game(&it.moves, it.seat)?, &it.choice));
        let puzzles = Vec::from_iter(found.into_iter().filter_map(puzzle));
        // A lead of 30 in 100 is 65 right and 35 wrong.
        let lead = leads[0].largest() + leads[1].largest();
        Some(PuzzleSet { is_balanced: 100 * lead <= 30 * puzzles.len(), puzzles })
    }
}

impl Task for Search {
    type Output = PuzzleSet;

    fn step(&mut self) -> Step<PuzzleSet> {
        for _ in 0..MOVES_A_STEP {
            self.walk.advance(&self.thumbs);
            self.consider();
        }
        self.moves_made += MOVES_A_STEP;
        let wanted: usize = self.pools.iter().map(|pool| pool.wanted).sum();
        // A large set has so many positions to choose from that it needs fewer for each puzzle.
        if self.moves_made >= (FIRST_TRY * wanted.clamp(8, 100)) << self.tries {
            self.tries += 1;
            if let Some(set) = self.try_set() {
                return Step::Done(set);
            }
        }
        Step::Working(self.tries as f32 / MOST_TRIES as f32)
    }
}

impl Pool {
    /// Positions that the rules of thumb answer alike come from different games, for variety.
    fn offer(&mut self, new: Found) {
        let mut same_game =
            self.found.iter().rev().take_while(|it| it.game_number == new.game_number);
        let is_taken = same_game.any(|it| it.choice.hits == new.choice.hits);
        let alike = self.found.iter().filter(|it| it.choice.hits == new.choice.hits).count();
        if !is_taken && alike < self.wanted && self.found.iter().all(|it| it.outline != new.outline)
        {
            self.found.push(new);
        }
    }

    fn pick(&self) -> Vec<&Found> {
        let hits = Vec::from_iter(self.found.iter().map(|it| &it.choice.hits[..]));
        balance::pick(&hits, self.wanted).into_iter().map(|place| &self.found[place]).collect()
    }
}

/// False where there is nothing to think about, such as a bank that wins.
fn is_open(referee: &Referee) -> bool {
    let Referee::Greed(dice) = referee else { return true };
    let (own, rival) = totals(dice);
    let must_throw =
        dice.to_beat().is_some() && dice.can_bank() && own + dice.turn_points() <= rival;
    !dice.bank_wins() && !must_throw
}

/// The same for two positions that differ only in suits, or in the order of dice or cards.
fn outline(referee: &Referee, seat: usize) -> Vec<u32> {
    match referee {
        Referee::Greed(dice) => {
            let (own, rival) = totals(dice);
            let keeps = dice.keeps().into_iter().map(|keep| keep.points);
            let points = [own, rival, dice.turn_points()].into_iter().chain(keeps);
            let busts = dice.sheet().line(seat).busts.into();
            points.map(|points| points.get()).chain([dice.dice_left() as u32, busts]).collect()
        }
        Referee::TenAndHalf(cards) => {
            let values = |hand: &Hand| {
                let mut values =
                    Vec::from_iter(hand.cards().iter().map(|it| it.value().halves().into()));
                values.sort_unstable();
                values
            };
            // Under a rotating deal a player's hand comes first only when the dealer is choosing.
            let player = (0..cards.hands().len()).find(|&it| cards.dealer_seat() != Some(it));
            let mut hands = [cards.dealer(), &cards.hands()[player.unwrap_or(seat)]].map(values);
            hands.rotate_left(usize::from(cards.dealer_seat() == Some(seat)));
            hands.concat()
        }
    }
}
