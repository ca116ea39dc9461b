//! Mistakes that students often make, and that no change of the rules describes.

use super::line::number_of;
use crate::greed::{Combination, Dice, Pattern, Rules};
use crate::ten_and_half::{HalfPoints, Rank};

/// One mistake in an otherwise right program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// It gives the dice that scored, and not those that are left.
    CountsUsedDice,
    /// The 1s and 5s of a triple also score one by one.
    TripleScoresTwice,
    /// A fourth or fifth 1 or 5 adds nothing to a triple.
    IgnoresExtraDice,
    /// It stops looking after one triple.
    OneTripleOnly,
    /// It looks for no triples at all.
    NoTriples,
    /// It sees a triple only where exactly three dice are alike.
    ExactlyThree,
    /// Three 1s pay a hundred times their face, as other triples do.
    OnesLikeOtherTriples,
    /// It numbers the players from 0.
    IdsFromZero,
    /// It writes 0 for a player who is not in.
    ZeroForNotIn,
    /// A bust banks the turn points.
    BustBanks,
    /// A bust clears the total.
    BustClearsTotal,
    /// The next player inherits the turn points.
    TurnPointsStay,
    /// The next player gets only the dice that were left.
    DiceStay,
    /// Every turn's first throw must be enough to get in.
    EntryEveryTurn,
    /// It starts a game that it should refuse.
    NoErrorCheck,
    /// A jack, queen or king counts 10.
    CourtCardsTen,
    /// A jack, queen or king counts 11, 12 or 13.
    CourtCardsByNumber,
    /// A jack, queen or king counts nothing, as when halves are kept in an integer.
    HalvesLost,
    /// A 10 counts ½.
    TenIsHalf,
    /// Exactly 10½ is a bust.
    LimitBusts,
    /// The dealer stops when ahead.
    DealerStopsAhead,
    /// The dealer draws although the player has gone over.
    DealerPlaysOn,
}

impl Slip {
    /// Every slip that is looked for.
    pub const ALL: &[Self] = &[
        Self::CountsUsedDice,
        Self::TripleScoresTwice,
        Self::IgnoresExtraDice,
        Self::OneTripleOnly,
        Self::NoTriples,
        Self::ExactlyThree,
        Self::OnesLikeOtherTriples,
        Self::IdsFromZero,
        Self::ZeroForNotIn,
        Self::BustBanks,
        Self::BustClearsTotal,
        Self::TurnPointsStay,
        Self::DiceStay,
        Self::EntryEveryTurn,
        Self::NoErrorCheck,
        Self::CourtCardsTen,
        Self::CourtCardsByNumber,
        Self::HalvesLost,
        Self::TenIsHalf,
        Self::LimitBusts,
        Self::DealerStopsAhead,
        Self::DealerPlaysOn,
    ];
}

/// The points of `throw`, and the dice that are left.
pub(super) fn score(slip: Option<Slip>, rules: &Rules, throw: &Dice) -> (u32, usize) {
    let best = throw.score(rules);
    let (mut points, mut left) = (best.points.get(), throw.len() - best.dice.len());
    let parts = rules.split(&best.dice).unwrap_or_default();
    let mut triples = Vec::from_iter(
        parts.iter().filter(|it| it.pattern == Pattern::OfAKind && it.dice().len() == 3),
    );
    // A loop over the faces finds the lower one first.
    triples.sort_by_key(|triple| face(triple));
    let alone = |face: u8| Dice::new(&[face]).map_or(0, |die| die.score(rules).points.get());
    let mut missed = Vec::new();
    match slip {
        Some(Slip::CountsUsedDice) => left = best.dice.len(),
        Some(Slip::TripleScoresTwice) => {
            points += triples.iter().map(|triple| 3 * alone(face(triple))).sum::<u32>();
        }
        Some(Slip::IgnoresExtraDice) => {
            let is_extra = |part: &&Combination| {
                part.pattern == Pattern::Single
                    && triples.iter().any(|triple| face(triple) == face(part))
            };
            for extra in parts.iter().filter(is_extra) {
                (points, left) = (points - extra.points.get(), left + 1);
            }
        }
        Some(Slip::OneTripleOnly) => missed.extend(triples.into_iter().skip(1)),
        Some(Slip::NoTriples) => missed = triples,
        Some(Slip::ExactlyThree) => {
            let alike = |triple| throw.faces().iter().filter(|&&it| it == face(triple)).count();
            missed.extend(triples.into_iter().filter(|&triple| alike(triple) > 3));
        }
        Some(Slip::OnesLikeOtherTriples) => {
            for ones in triples.into_iter().filter(|triple| face(triple) == 1) {
                points = points - ones.points.get() + 100;
            }
        }
        _ => {}
    }
    for triple in missed {
        let single = alone(face(triple));
        points = points - triple.points.get() + 3 * single;
        left += if single == 0 { 3 } else { 0 };
    }
    (points, left)
}

/// Of dice that are alike.
fn face(part: &Combination) -> u8 {
    part.dice().faces()[0]
}

pub(super) fn value(slip: Option<Slip>, rank: Rank) -> HalfPoints {
    HalfPoints::from_halves(match (slip, number_of(rank) as u8) {
        (Some(Slip::CourtCardsTen), 11..) => 20,
        (Some(Slip::CourtCardsByNumber), number @ 11..) => 2 * number,
        (Some(Slip::HalvesLost), 0 | 11..) => 0,
        (Some(Slip::TenIsHalf), 10) => 1,
        _ => rank.value().halves(),
    })
}
