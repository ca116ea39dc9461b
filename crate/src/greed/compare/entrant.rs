//! A strategy that remembers how its turns end, since that does not depend on its opponent.

use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::side::Side;
use super::{ComparisonError, Strategy};
use crate::greed::solver::book::Book;
use crate::greed::solver::lanes::LANES;
use crate::greed::solver::payoffs::Outcome;
use crate::greed::solver::turn::Turn;
use crate::greed::standing::Standing;
use crate::greed::{Rules, Solution};

/// 32 MB. Turns that do not fit are followed again when they are needed.
const MOST_REMEMBERED: usize = 8_000_000;

/// A strategy under one rule set. Its second [`Comparison`](super::Comparison) is much quicker
/// than its first, which suits a tournament. Clones share what they have learnt.
#[derive(Clone, Debug)]
pub struct Entrant(Arc<(Side, Mutex<Memory>)>);

#[derive(Debug, Default)]
struct Memory {
    /// For each standing, where its turn lies in `banks`.
    spans: Vec<Option<Range<u32>>>,
    /// The chance of banking each total.
    banks: Vec<f32>,
}

impl Entrant {
    /// Master needs the `solution` of these rules for two players.
    pub fn new(
        rules: &Rules,
        strategy: &Strategy,
        solution: Option<&Arc<Solution>>,
    ) -> Result<Self, ComparisonError> {
        let fits = !matches!(strategy, Strategy::Table(table) if table.rules() != rules);
        let solution = solution.filter(|it| it.players() == 2 && it.rules() == rules);
        let side = Side::new(rules, strategy, solution).filter(|_| fits);
        Ok(Self(Arc::new((side.ok_or(ComparisonError::OtherRules)?, Mutex::default()))))
    }

    /// The bytes that it has taken to remember its turns.
    pub fn bytes(&self) -> usize {
        let memory = self.memory();
        size_of_val(&memory.spans[..]) + size_of_val(&memory.banks[..])
    }

    pub(super) fn side(&self) -> &Side {
        &self.0.0
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.1.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How its turn ends from each of `standings`, given the opponent's `book`, and the work that
    /// this took.
    pub(super) fn play(
        &self,
        turn: &mut Turn,
        book: &Book,
        standings: &[Standing],
    ) -> ([Outcome; LANES], usize) {
        let Memory { spans, banks } = &mut *self.memory();
        spans.resize(book.table_len() / 2, None);
        let place = |standing: &Standing| {
            standing.turns_left.is_none().then(|| book.index(&self.side().as_seen(standing)) / 2)
        };
        let mut work = 0;
        if !standings.iter().all(|it| place(it).is_some_and(|place| spans[place].is_some())) {
            self.side().follow(turn, standings);
            work = turn.top() * self.side().game().work_of_a_row();
        }
        let mut outcomes = [Outcome::default(); LANES];
        for (lane, standing) in standings.iter().enumerate() {
            if let Some(Range { start, end }) = place(standing).and_then(|it| spans[it].clone()) {
                outcomes[lane] =
                    Outcome::of(&banks[start as usize..end as usize], book, standing, 0);
                work += LANES * (1 + end - start) as usize;
                continue;
            }
            let followed = turn.banks(lane);
            outcomes[lane] = Outcome::of(&followed, book, standing, 0);
            if let Some(place) = place(standing).filter(|_| banks.len() < MOST_REMEMBERED) {
                spans[place] = Some(banks.len() as u32..(banks.len() + followed.len()) as u32);
                banks.extend(followed);
            }
        }
        (outcomes, work)
    }
}
