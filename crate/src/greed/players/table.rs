//! A player written as a function, and kept as a table of its answers.

use std::sync::Arc;

use crate::greed::offers::Keeps;
use crate::greed::solver::game::Game;
use crate::greed::standing::{OUT, Standing, goal, lowest_score};
use crate::greed::{EntryRule, Points, Position, Rules};

/// Why there is no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The rules have this many positions, which is over [`Questions::MOST`].
    #[error("these rules have {0} positions, and a table holds at most {most}", most = Questions::MOST)]
    TooLarge(usize),
    /// The answers must fill this many bytes.
    #[error("a table for these rules must have {0} bytes")]
    WrongLength(usize),
}

/// The two-player positions in which a tabulated player is asked whether to throw again.
///
/// Their order is that of four nested loops, which any language can follow:
///
/// ```
/// use push_your_luck::greed::{ChoiceTable, Questions, Rules};
///
/// let questions = Questions::new(&Rules::default())?;
/// let mut bytes = vec![0; questions.count().div_ceil(8)];
/// let mut index = 0;
/// for own in questions.own_scores() {
///     for _other in questions.other_scores() {
///         for turn_points in (50..=questions.most_turn_points(own)).step_by(50) {
///             for _dice in 1..=questions.most_dice() {
///                 bytes[index / 8] |= u8::from(turn_points < 350) << (index % 8);
///                 index += 1;
///             }
///         }
///     }
/// }
/// let table = ChoiceTable::from_bytes(&questions, &bytes)?;
/// assert_eq!(table, ChoiceTable::tabulate(&questions, |position| position.turn_points < 350));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Questions {
    rules: Rules,
    /// The largest turn total, in units, that is not out of reach.
    highest_row: usize,
    /// The units between two scores that are asked about.
    gap: i32,
    /// For each of the mover's scores, the index of its first question; then the count.
    starts: Vec<usize>,
}

impl Questions {
    /// The most positions in a table. Their answers take 16 MiB.
    pub const MOST: usize = 1 << 27;

    /// The questions for `rules`.
    pub fn new(rules: &Rules) -> Result<Self, TableError> {
        Self::with_gap(rules, 1)
    }

    /// Far fewer questions, about some twenty scores for each player. Any other score gets the
    /// answers of the next lower one, so a table of these gives a quick estimate.
    pub fn sketch(rules: &Rules) -> Result<Self, TableError> {
        Self::with_gap(rules, (goal(rules) / 20).max(1))
    }

    fn with_gap(rules: &Rules, gap: i32) -> Result<Self, TableError> {
        let highest_row = Game::new(rules, Keeps::Richest).reach.limit() - 1;
        let mut this = Self { rules: rules.clone(), highest_row, gap, starts: vec![0] };
        let (others, mut count) = (this.other_scores().len(), 0_usize);
        for own in this.own_scores() {
            let rows = (this.most_turn_points(own) / Points::UNIT) as usize;
            count = count.saturating_add(others * rows * this.most_dice());
            this.starts.push(count);
        }
        if count > Self::MOST { Err(TableError::TooLarge(count)) } else { Ok(this) }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The mover's scores, lowest first. They begin with `None`, for not in, if a player who is
    /// not in has choices to make.
    pub fn own_scores(&self) -> Vec<Option<u32>> {
        self.scores_from(self.lowest_own())
    }

    /// The opponent's scores, lowest first. They begin with `None` if the rules have an entry.
    pub fn other_scores(&self) -> Vec<Option<u32>> {
        self.scores_from(lowest_score(&self.rules))
    }

    /// The highest turn points asked about for a mover on `own`. Higher ones win outright, or
    /// are reached in fewer than one turn in a billion and get the same answer as these.
    pub fn most_turn_points(&self, own: Option<u32>) -> u32 {
        self.rows((own.unwrap_or(0) / Points::UNIT) as i32) as u32 * Points::UNIT
    }

    /// The most dice asked about.
    pub fn most_dice(&self) -> usize {
        self.rules.dice() - usize::from(!self.rules.hot_dice())
    }

    fn lowest_own(&self) -> i32 {
        if self.rules.entry_rule() == EntryRule::Turn { lowest_score(&self.rules) } else { 0 }
    }

    fn scores_from(&self, lowest: i32) -> Vec<Option<u32>> {
        let scores = (0..goal(&self.rules)).step_by(self.gap as usize);
        (lowest == OUT)
            .then_some(None)
            .into_iter()
            .chain(scores.map(|score| Some(score as u32 * Points::UNIT)))
            .collect()
    }

    /// Where `score` stands in [`Self::scores_from`].
    fn place(&self, score: i32, lowest: i32) -> usize {
        (score.div_euclid(self.gap) - lowest) as usize
    }

    fn rows(&self, own: i32) -> usize {
        let short_of_winning = (goal(&self.rules) - 1 - own.max(0)).max(0) as usize;
        self.highest_row.min(if self.rules.final_round() { usize::MAX } else { short_of_winning })
    }
}

/// A player's answer to each of the [`Questions`]. It keeps the dice that pay most, and is not
/// asked where there is one legal choice or where all computer players choose alike.
///
/// Clones share their answers.
#[derive(Clone, Debug, PartialEq)]
pub struct ChoiceTable {
    questions: Questions,
    bytes: Arc<[u8]>,
}

impl ChoiceTable {
    /// Asks `rolls` each question; true means throw again.
    pub fn tabulate(questions: &Questions, mut rolls: impl FnMut(&Position) -> bool) -> Self {
        let mut bytes = vec![0; questions.count().div_ceil(8)];
        let (mut position, mut index) = (Position::default(), 0);
        for own in questions.own_scores() {
            for other in questions.other_scores() {
                position.scores = vec![own, other];
                for row in 1..=questions.most_turn_points(own) / Points::UNIT {
                    for dice in 1..=questions.most_dice() {
                        (position.turn_points, position.dice) = (row * Points::UNIT, dice);
                        bytes[index / 8] |= u8::from(rolls(&position)) << (index % 8);
                        index += 1;
                    }
                }
            }
        }
        Self { questions: questions.clone(), bytes: bytes.into() }
    }

    /// The table with one bit for each question, lowest bit first; set means throw again.
    pub fn from_bytes(questions: &Questions, bytes: &[u8]) -> Result<Self, TableError> {
        match questions.count().div_ceil(8) {
            len if len != bytes.len() => Err(TableError::WrongLength(len)),
            _ => Ok(Self { questions: questions.clone(), bytes: bytes.into() }),
        }
    }

    /// The answers, as [`ChoiceTable::from_bytes`] takes them.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The rules that it was tabulated for.
    pub fn rules(&self) -> &Rules {
        &self.questions.rules
    }

    /// The answers for one turn, against the best placed of the others.
    pub(in crate::greed) fn page(&self, standing: &Standing) -> Page<'_> {
        let questions = &self.questions;
        let own = standing.scores[0].max(questions.lowest_own()).min(goal(self.rules()) - 1);
        let other = questions
            .place(standing.lead().min(goal(self.rules()) - 1), lowest_score(self.rules()));
        let (rows, most_dice) =
            (questions.rows(own - own.max(0) % questions.gap), questions.most_dice());
        let start = questions.starts[questions.place(own, questions.lowest_own())];
        Page { bytes: &self.bytes, start: start + other * rows * most_dice, rows, most_dice }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::greed) struct Page<'a> {
    bytes: &'a [u8],
    start: usize,
    rows: usize,
    most_dice: usize,
}

impl Page<'_> {
    /// The answer with `held` units of turn points; false where no question is asked.
    pub fn rolls(&self, held: usize, dice: usize) -> bool {
        let row = held.min(self.rows);
        if row == 0 || dice == 0 || dice > self.most_dice {
            return false;
        }
        let index = self.start + (row - 1) * self.most_dice + dice - 1;
        self.bytes[index / 8] >> (index % 8) & 1 == 1
    }
}
