use super::Position;
use super::holdings::{self, EMPTY, Pile};
use crate::Computer;
use crate::ten_and_half::players::{by_habit, rule_of_thumb};
use crate::ten_and_half::{Move, Phase, Referee, Rules};

/// A fixed way to play under one rule set: hit or stand, for each [`Position`].
///
/// ```
/// use push_your_luck::ten_and_half::{Rules, Solution, Strategy};
///
/// let rules = Rules::default();
/// let under_six = Strategy::tabulate(&rules, |position| position.total.get() < 6.0);
/// let solution = Solution::new(&rules);
/// assert!(solution.evaluate(&under_six).expected < solution.summary().expected);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    rules: Rules,
    /// For each of the player's holdings, a bit for each total that the dealer may show.
    hits: Vec<u32>,
}

/// Why answers do not make a [`Strategy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum StrategyError {
    /// There must be one answer for each position.
    #[error("these rules need {needed} answers, not {given}")]
    WrongCount { needed: usize, given: usize },
    /// The byte at `place`, counted from 0, is neither 0 nor 1.
    #[error("answer {place} is neither hit (1) nor stand (0)")]
    BadAnswer { place: usize },
}

impl Strategy {
    /// Every position in which a player has a choice, always in the same order.
    pub fn positions(rules: &Rules) -> Vec<Position> {
        choices(rules).into_iter().map(|(player, dealer)| Position::of(player, dealer)).collect()
    }

    /// Asks `hits` about every position.
    pub fn tabulate(rules: &Rules, mut hits: impl FnMut(&Position) -> bool) -> Self {
        Self::fill(rules, &mut |player, dealer| hits(&Position::of(player, dealer)))
    }

    /// Takes a byte for each of [`positions`](Self::positions): 1 to hit, 0 to stand.
    pub fn from_bytes(rules: &Rules, bytes: &[u8]) -> Result<Self, StrategyError> {
        if let Some(place) = bytes.iter().position(|&byte| byte > 1) {
            return Err(StrategyError::BadAnswer { place });
        }
        let (needed, given) = (choices(rules).len(), bytes.len());
        if given != needed {
            return Err(StrategyError::WrongCount { needed, given });
        }
        let mut bytes = bytes.iter();
        Ok(Self::fill(rules, &mut |_, _| bytes.next() == Some(&1)))
    }

    /// What [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let choices = choices(&self.rules).into_iter();
        choices.map(|(player, dealer)| self.hits(player, dealer).into()).collect()
    }

    /// The move for the seat that is deciding, if one is. It does not look at other seats' cards.
    /// As dealer it takes the highest total that stood for the dealer's card.
    pub fn choose(&self, referee: &Referee) -> Option<Move> {
        let Phase::Deciding(seat) = referee.phase() else { return None };
        let own = holdings::find(Pile::of(referee.hand_of(seat)))?;
        let against = match referee.total_against(seat).halves() {
            _ if self.rules.hole_card() => 0,
            half @ 1 => half,
            halves => halves & !1,
        };
        Some(by_habit(self.hits[own] & 1 << against != 0, referee, seat))
    }

    /// How any computer player but `master` plays alone at the table.
    pub(super) fn of(computer: Computer, rules: &Rules) -> Self {
        let deck = Pile::deck(rules.jokers());
        Self::fill(rules, &mut |player, dealer| {
            let held = &holdings::ALL[player];
            let unseen = deck.without(held.pile).without(holdings::ALL[dealer].pile);
            let safe = held.draws.iter().map(|draw| i32::from(unseen.0[usize::from(draw.kind)]));
            let bust_chance = f64::from(unseen.len() - safe.sum::<i32>()) / f64::from(unseen.len());
            rule_of_thumb(computer, held.shape.total, bust_chance) == Some(true)
        })
    }

    fn fill(rules: &Rules, answer: &mut dyn FnMut(usize, usize) -> bool) -> Self {
        let mut hits = vec![0; holdings::ALL.len()];
        for (player, dealer) in choices(rules) {
            if answer(player, dealer) {
                hits[player] |= bit(dealer);
            }
        }
        Self { rules: rules.clone(), hits }
    }

    pub(super) fn hits(&self, player: usize, dealer: usize) -> bool {
        self.hits[player] & bit(dealer) != 0
    }
}

fn bit(dealer: usize) -> u32 {
    1 << holdings::ALL[dealer].shape.total.halves()
}

/// The player's and the dealer's holding in each position.
fn choices(rules: &Rules) -> Vec<(usize, usize)> {
    let (all, deck) = (&*holdings::ALL, Pile::deck(rules.jokers()));
    let dealers: Vec<usize> = match rules.hole_card() {
        true => vec![EMPTY],
        false => all[EMPTY].draws.iter().map(|draw| draw.to.into()).collect(),
    };
    let mut choices = Vec::new();
    for player in holdings::reachable(EMPTY, deck, &|shape| rules.can_draw(shape)) {
        for &dealer in &dealers {
            let is_possible = deck.without(all[player].pile).contains(all[dealer].pile);
            if player != EMPTY && rules.can_draw(all[player].shape) && is_possible {
                choices.push((player, dealer));
            }
        }
    }
    choices
}
