//! Keeps puzzles at hand, so that the next needs no wait, and picks the one that suits the player.

use std::collections::VecDeque;

use push_your_luck::puzzle::Focus;
use push_your_luck::{Record, Seed};
use solver::{Puzzle, Reply, Request};

use super::Topic;
use crate::context::Context;
use crate::options::USUAL_CHOICES;
use crate::store::progress::{PuzzleProgress, Repeat};
use crate::{packed, records};

/// How many are asked for at once, and how few must be left before that.
const BATCH: usize = 10;
/// So many batches may bring nothing new before the search is given up.
const MOST_EMPTY_BATCHES: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Found,
    Mistake,
    Missed,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    NoSolver,
    NotExact,
    NoneFound,
}

enum Asked {
    Named,
    Repeat(Repeat),
    Set,
    Batch,
}

#[derive(Default)]
pub struct Supply {
    /// The one that a link or a reload names. It comes before any other.
    named: Option<Record>,
    /// The seed whose set is still to be fetched.
    seed: Option<Seed>,
    first: Option<Puzzle>,
    set: VecDeque<Puzzle>,
    repeat: Option<(Puzzle, Source)>,
    pool: Vec<Puzzle>,
    /// As in links: those shown in this visit.
    shown: Vec<String>,
    was_repeat: bool,
    asked: Option<Asked>,
    empty_batches: usize,
    pub trouble: Option<Trouble>,
}

impl Supply {
    pub fn new(named: Option<Record>, seed: Option<Seed>) -> Self {
        Self { named, seed, ..Self::default() }
    }

    pub fn named(&self) -> Option<&Record> {
        self.named.as_ref()
    }

    /// A change of screen has dropped its request.
    pub fn try_again(&mut self) {
        (self.asked, self.trouble, self.empty_batches) = (None, None, 0);
    }

    /// Those that come back do so only among the mixed puzzles.
    fn due(&self, topic: &Topic, progress: &PuzzleProgress, cx: &Context) -> Option<Repeat> {
        let is_welcome =
            topic.focus == Focus::default() && self.seed.is_none() && self.set.is_empty();
        let mut due = progress.due(topic.game, cx.store.today());
        due.find(|repeat| is_welcome && !self.shown.contains(&repeat.puzzle)).cloned()
    }

    /// Asks for what is most needed, if anything is.
    pub fn top_up(&mut self, topic: &Topic, is_awaited: bool, cx: &mut Context) {
        if self.asked.is_some() || self.trouble.is_some() {
            return;
        }
        let due =
            self.due(topic, &cx.store.progress().puzzles, cx).filter(|_| self.repeat.is_none());
        let (asked, request) = match (&self.named, &self.seed, due) {
            (Some(record), ..) => (Asked::Named, Request::Puzzle(record.clone())),
            (_, Some(seed), _) => {
                (Asked::Set, Request::Puzzles(topic.query(seed.as_str(), USUAL_CHOICES, false)))
            }
            (.., Some(repeat)) => match records::read(&repeat.puzzle) {
                Ok(game) => (Asked::Repeat(repeat), Request::Puzzle(game.record().clone())),
                Err(_) => {
                    self.shown.push(repeat.puzzle);
                    return self.top_up(topic, is_awaited, cx);
                }
            },
            _ if self.pool.len() + self.set.len() >= BATCH => return,
            _ => (
                Asked::Batch,
                Request::Puzzles(topic.query(cx.random_seed().as_str(), BATCH, true)),
            ),
        };
        self.asked = Some(asked);
        if is_awaited { cx.ask(request) } else { cx.ask_in_background(request) }
    }

    pub fn on_reply(&mut self, reply: Reply, cx: &Context) {
        match (self.asked.take(), reply) {
            (Some(asked), Reply::Puzzles(found)) => self.take_in(asked, found.puzzles, cx),
            (Some(Asked::Repeat(repeat)), Reply::Refused(_)) => self.shown.push(repeat.puzzle),
            // The rules have too few for a whole set, but perhaps some.
            (Some(Asked::Set), Reply::Refused(_)) => self.seed = None,
            (_, Reply::Refused(_)) => self.trouble = Some(Trouble::NotExact),
            _ => self.trouble = Some(Trouble::NoSolver),
        }
    }

    fn take_in(&mut self, asked: Asked, mut found: Vec<Puzzle>, cx: &Context) {
        match asked {
            Asked::Named => (self.named, self.first) = (None, found.pop()),
            Asked::Repeat(repeat) => self.repeat = found.pop().map(|it| (it, source_of(&repeat))),
            Asked::Set => {
                // After a reload, the set goes on from the one that was on the table.
                let done = found.iter().rposition(|puzzle| self.is_shown(puzzle));
                self.set = found.into_iter().skip(done.map_or(0, |place| place + 1)).collect();
                self.seed = None;
            }
            Asked::Batch => {
                let progress = cx.store.progress().puzzles;
                found.retain(|puzzle| {
                    let is_at_hand = self.pool.iter().any(|known| known.record == puzzle.record);
                    !is_at_hand
                        && !self.is_shown(puzzle)
                        && !progress.has_answered(&packed::pack(&puzzle.record))
                });
                self.empty_batches = if found.is_empty() { self.empty_batches + 1 } else { 0 };
                self.trouble =
                    (self.empty_batches >= MOST_EMPTY_BATCHES).then_some(Trouble::NoneFound);
                self.pool.extend(found);
            }
        }
    }

    fn is_shown(&self, puzzle: &Puzzle) -> bool {
        self.shown.contains(&packed::pack(&puzzle.record))
    }

    /// `None` while the one whose turn it is has yet to come.
    pub fn take(&mut self, topic: &Topic, cx: &Context) -> Option<(Puzzle, Source)> {
        let progress = cx.store.progress().puzzles;
        // Those that come back take turns with new ones, and open a visit.
        let waits = self.shown.is_empty() && self.due(topic, &progress, cx).is_some();
        let (puzzle, source) = if let Some(first) = self.first.take() {
            let packed = packed::pack(&first.record);
            let repeat = progress.due(topic.game, cx.store.today()).find(|it| it.puzzle == packed);
            (first, repeat.map_or(Source::Found, source_of))
        } else if self.named.is_some() || self.seed.is_some() {
            return None;
        } else if let Some(next) = self.set.pop_front() {
            (next, Source::Found)
        } else if waits || (self.repeat.is_some() && (!self.was_repeat || self.pool.is_empty())) {
            self.repeat.take()?
        } else {
            (self.nearest(progress.rating(topic.game).points())?, Source::Found)
        };
        self.was_repeat = source != Source::Found;
        self.shown.push(packed::pack(&puzzle.record));
        Some((puzzle, source))
    }

    /// The nearest to `rating` of a kind that is tossed for. Otherwise a strong player would
    /// get only surprises, and doing the surprising thing would solve them all.
    fn nearest(&mut self, rating: i32) -> Option<Puzzle> {
        let toss =
            packed::hash(self.pool.last()?.record.moves.concat().as_bytes()).count_ones() % 2;
        let distance = |puzzle: &Puzzle| rating.abs_diff(puzzle.difficulty as i32);
        let rank = |puzzle: &Puzzle| (u32::from(puzzle.is_surprising) != toss, distance(puzzle));
        let nearest = (0..self.pool.len()).min_by_key(|&place| rank(&self.pool[place]))?;
        let puzzle = self.pool.remove(nearest);
        // The farthest goes too, or the pool would fill up with those that never suit.
        let farthest = (0..self.pool.len()).max_by_key(|&place| distance(&self.pool[place]));
        if let Some(place) = farthest.filter(|_| self.pool.len() > BATCH / 2) {
            self.pool.remove(place);
        }
        Some(puzzle)
    }
}

fn source_of(repeat: &Repeat) -> Source {
    if repeat.is_from_game { Source::Mistake } else { Source::Missed }
}
