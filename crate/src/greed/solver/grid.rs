//! Which standings are solved, and in what order.

use super::book::Book;
use super::lanes::LANES;
use crate::greed::Rules;
use crate::greed::standing::{OUT, Standing, goal, lowest_score, penalty};

/// Hands out standings in falling order of the sum of their scores. Only a penalty lowers a
/// score, so each needs those that came before it, and many with one sum can be solved side by side.
#[derive(Clone, Debug)]
pub(in crate::greed) struct Grid {
    /// The scores that are solved, highest first.
    scores: Vec<i32>,
    /// The gap between them. It is 1 unless the rules are too large for the budget.
    pub stride: i32,
    seats: usize,
    /// Whether every player plays alike, so that one standing serves for all its rotations.
    symmetric: bool,
    penalty: i32,
    /// The next sum of positions in `scores`.
    sum: usize,
    /// Groups of standings that do not depend on one another. The last comes first.
    waiting: Vec<Vec<Standing>>,
    handed_out: usize,
}

impl Grid {
    pub fn new(rules: &Rules, seats: usize, stride: i32, symmetric: bool) -> Self {
        let mut scores: Vec<i32> = (1..goal(rules)).rev().step_by(stride as usize).collect();
        scores.extend((lowest_score(rules)..=0).rev());
        Self {
            scores,
            stride,
            seats,
            symmetric,
            penalty: penalty(rules),
            sum: 0,
            waiting: Vec::new(),
            handed_out: 0,
        }
    }

    /// The share of the standings that has been handed out.
    pub fn progress(&self) -> f32 {
        let (places, each) = match self.penalty {
            0 => (self.scores.len(), if self.symmetric { self.seats } else { 1 }),
            _ => (self.scores.len() * usize::from(Rules::STRIKES), 1),
        };
        ((self.handed_out * each) as f32 / places.pow(self.seats as u32) as f32).min(1.0)
    }

    pub fn restart(&mut self) {
        (self.sum, self.handed_out) = (0, 0);
        self.waiting.clear();
    }

    /// How many sums of scores have been begun.
    pub fn sums_begun(&self) -> usize {
        self.sum
    }

    /// Up to a lane each of standings that do not depend on one another; none at the end.
    pub fn next_batch(&mut self) -> Vec<Standing> {
        loop {
            match self.waiting.last_mut() {
                Some(group) if group.is_empty() => _ = self.waiting.pop(),
                Some(group) => {
                    let batch = group.split_off(group.len().saturating_sub(LANES));
                    self.handed_out += batch.len();
                    return batch;
                }
                None if self.sum > (self.scores.len() - 1) * self.seats => return Vec::new(),
                None => self.list_next_sum(),
            }
        }
    }

    fn list_next_sum(&mut self) {
        let (len, seats) = (self.scores.len(), self.seats);
        // Rings, and then the others by the busts that part them from a penalty.
        self.waiting = vec![Vec::new(); 2 * usize::from(Rules::STRIKES) + 1];
        for others in 0..len.pow(seats as u32 - 1) {
            let [second, third, fourth] = [others % len, others / len % len, others / len / len];
            let Some(first) = self.sum.checked_sub(second + third + fourth).filter(|&it| it < len)
            else {
                continue;
            };
            let positions = [first, second, third, fourth];
            let standing = Standing::new(&positions.map(|position| self.scores[position])[..seats]);
            if !standing.is_in_ring(self.penalty) {
                self.list_runs(standing);
            } else if !self.symmetric || leads_its_rotations(&positions[..seats]) {
                self.waiting[0].push(standing);
            }
        }
        self.sum += 1;
    }

    /// A bust brings the penalty one turn nearer, so the standings nearest to it come first.
    fn list_runs(&mut self, mut standing: Standing) {
        let runs = |seat: usize| if standing.scores[seat] > 0 { Rules::STRIKES } else { 1 };
        let [own_runs, other_runs] = [runs(0), runs(1)];
        for (own, other) in
            (0..own_runs).flat_map(|own| (0..other_runs).map(move |other| (own, other)))
        {
            (standing.busts[0], standing.busts[1]) = (own, other);
            let own_nearness = if own_runs > 1 { 2 * own + 2 } else { 0 };
            let other_nearness = if other_runs > 1 { 2 * other + 1 } else { 0 };
            self.waiting[usize::from(own_nearness.max(other_nearness))].push(standing);
        }
    }

    /// The next higher score that is solved.
    pub fn above(&self, score: i32) -> Option<i32> {
        let steps_down = (self.scores[0] - score - 1).div_euclid(self.stride);
        (steps_down >= 0).then(|| if score == OUT { 0 } else { self.scores[steps_down as usize] })
    }

    /// Stores the chances of `standing`, and of any skipped scores of its last seat just above.
    pub fn store(&self, book: &mut Book, standing: &Standing, chances: &[f32]) {
        book.entry_mut(standing).copy_from_slice(&chances[..self.seats]);
        if self.stride > 1 {
            self.fill_gap(book, [standing.scores[0], standing.scores[1]], 1);
        }
    }

    /// Once all is solved, fills in the skipped scores of the first seat.
    pub fn fill_gaps(&self, book: &mut Book) {
        for &first in self.scores.iter().filter(|_| self.stride > 1) {
            for second in OUT..book.goal {
                self.fill_gap(book, [first, second], 0);
            }
        }
    }

    /// Draws a straight line from `low` to the next solved score of `seat`.
    fn fill_gap(&self, book: &mut Book, low: [i32; 2], seat: usize) {
        let Some(next) = self.above(low[seat]) else { return };
        let mut scores = low;
        scores[seat] = next;
        let (from, to) =
            (book.entry(&Standing::new(&low))[0], book.entry(&Standing::new(&scores))[0]);
        for score in low[seat] + 1..next {
            scores[seat] = score;
            let share = (score - low[seat]) as f32 / (next - low[seat]) as f32;
            let chance = (from + (to - from) * share).clamp(0.0, 1.0);
            book.entry_mut(&Standing::new(&scores)).copy_from_slice(&[chance, 1.0 - chance]);
        }
    }
}

/// True for one standing of each ring.
fn leads_its_rotations(positions: &[usize]) -> bool {
    match *positions {
        [first, second] => first <= second,
        [first, second, third] => {
            (third < first && third <= second) || (third == first && third == second)
        }
        _ => (1..positions.len())
            .all(|turn| positions.iter().le(positions[turn..].iter().chain(&positions[..turn]))),
    }
}
