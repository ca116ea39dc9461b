//! Picks puzzles so that each rule of thumb gets about half of them right. It uses whole numbers
//! only, so every device picks the same.

use super::thumbs::NAMED;

/// How much more a named rule's lead counts than another's.
const NAMED_WEIGHT: i64 = 8;

/// For each rule of thumb, its right answers less its wrong ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Leads(Vec<i64>);

impl Leads {
    pub fn of<'a>(puzzles: impl Iterator<Item = &'a [bool]>) -> Self {
        let mut leads = Self::default();
        puzzles.for_each(|hits| leads.add(hits, 1));
        leads
    }

    /// The largest lead of a named rule, or of its opposite.
    pub fn largest(&self) -> usize {
        self.0.iter().take(NAMED).map(|lead| lead.unsigned_abs() as usize).max().unwrap_or(0)
    }

    fn add(&mut self, hits: &[bool], times: i64) {
        self.0.resize(self.0.len().max(hits.len()), 0);
        self.0.iter_mut().zip(hits).for_each(|(lead, &hit)| *lead += times * sign(hit));
    }

    /// The weighted sum of the squares of the leads, with one more puzzle.
    fn imbalance_with(&self, hits: &[bool]) -> i64 {
        let square = |(rule, &hit): (usize, &bool)| {
            let weight = if rule < NAMED { NAMED_WEIGHT } else { 1 };
            weight * (self.0.get(rule).unwrap_or(&0) + sign(hit)).pow(2)
        };
        hits.iter().enumerate().map(square).sum()
    }
}

fn sign(hit: bool) -> i64 {
    if hit { 1 } else { -1 }
}

/// The places in `pool` of up to `count` puzzles. Of equally good ones, the earliest is taken.
pub(super) fn pick(pool: &[&[bool]], count: usize) -> Vec<usize> {
    let (mut leads, mut picked) = (Leads::default(), Vec::new());
    let mut is_free = vec![true; pool.len()];
    let mut take_best = |leads: &mut Leads, put_back: Option<usize>| {
        if let Some(place) = put_back {
            is_free[place] = true;
            leads.add(pool[place], -1);
        }
        let free = (0..pool.len()).filter(|&place| is_free[place]);
        let best = free.min_by_key(|&place| leads.imbalance_with(pool[place]))?;
        is_free[best] = false;
        leads.add(pool[best], 1);
        Some(best)
    };
    picked.extend((0..count).map_while(|_| take_best(&mut leads, None)));
    // The first were picked before the rest were known, so each gets a second look.
    for place in &mut picked {
        *place = take_best(&mut leads, Some(*place)).unwrap_or(*place);
    }
    picked
}
