//! A three-player final round with both last turns to come.
//!
//! Only how far the two are behind matters, so standings in which both are in are shifted up
//! until one of them is just under the goal. That leaves four lines of standings for each lead.

use super::reach::{CUT_ERROR, Reach};
use crate::greed::standing::{Chances, OUT, Standing};

/// Three chances for each standing, by the lead over the goal and then by line.
#[derive(Clone, Debug, Default)]
pub(in crate::greed) struct LastTwo(pub Vec<f32>);

impl LastTwo {
    /// How many standings are needed. Past them the lead is hardly ever passed twice.
    pub fn count(goal: i32, reach: &Reach) -> usize {
        let matters =
            |&lead: &usize| reach.chance(lead, true) * reach.chance(lead, true) > CUT_ERROR;
        (0..).take_while(matters).count() * 4 * goal as usize
    }

    /// The standing that is stored at `index`.
    pub fn standing(goal: i32, index: usize) -> Standing {
        let (score, line) = (index as i32 % goal, index as i32 / goal);
        let (first, second) = match line % 4 {
            0 => (goal - 1, score),
            // The first line has the standing with both just under the goal, which frees a place.
            1 if score == goal - 1 => (OUT, OUT),
            1 => (score, goal - 1),
            2 => (OUT, score),
            _ => (score, OUT),
        };
        Standing { turns_left: Some(1), ..Standing::new(&[first, second, goal + line / 4]) }
    }

    pub fn get(&self, goal: i32, standing: &Standing) -> Option<Chances> {
        let [first, second, lead, ..] = standing.scores;
        if self.0.is_empty() {
            return None;
        }
        let shift = goal - 1 - first.max(second);
        let (line, score, lead) = match (first, second) {
            (OUT, OUT) => (1, goal - 1, lead),
            (OUT, _) => (2, second, lead),
            (_, OUT) => (3, first, lead),
            _ => (usize::from(first < second), first.min(second) + shift, lead + shift),
        };
        let line = line + 4 * (lead - goal) as usize;
        let start = line.checked_mul(3 * goal as usize)?.checked_add(3 * score as usize)?;
        let mut chances = Chances::default();
        chances[..3].copy_from_slice(self.0.get(start..)?.get(..3)?);
        Some(chances)
    }
}
