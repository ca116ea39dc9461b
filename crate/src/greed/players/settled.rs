//! The choices that every computer player makes alike. Points here are in units of 50.

use crate::greed::Rules;
use crate::greed::standing::Standing;

/// The turn totals and dice for which, in one turn, a computer player is not asked.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::greed) struct Settled {
    /// A smaller bank is not allowed.
    least_bank: usize,
    /// A smaller bank loses the game.
    least_useful: usize,
    /// A bank of this much wins outright.
    least_winning: usize,
    /// Fewer dice cannot score.
    fewest_dice: usize,
    /// So many dice must be thrown.
    forced: Option<usize>,
}

impl Settled {
    pub fn new(rules: &Rules, standing: &Standing) -> Self {
        let passing = standing.passing_bank(rules);
        let sizes = rules.combinations().iter().map(|combination| combination.counts.len());
        Self {
            least_bank: standing.least_bank(rules),
            least_useful: if standing.turns_left.is_some() { passing } else { 0 },
            least_winning: if standing.passing_wins(rules) { passing } else { usize::MAX },
            fewest_dice: sizes.min().unwrap_or(1),
            forced: rules.must_throw_hot_dice().then(|| rules.dice()),
        }
    }

    pub fn wins(&self, held: usize, dice: usize) -> bool {
        held >= self.least_winning && self.forced != Some(dice)
    }

    /// Whether to throw again, if that is settled.
    pub fn rolls(&self, held: usize, dice: usize) -> Option<bool> {
        if held < self.least_bank || self.forced == Some(dice) {
            Some(true)
        } else if self.wins(held, dice) || dice < self.fewest_dice {
            Some(false)
        } else {
            (held < self.least_useful).then_some(true)
        }
    }
}
