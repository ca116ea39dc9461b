//! Mistakes that students often make, and that no change of the rules describes.

use super::line::number_of;
use crate::greed::{Dice, Pattern, Rules};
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
    let mut triples =
        parts.iter().filter(|it| it.pattern == Pattern::OfAKind && it.dice().len() == 3);
    let alone = |face: u8| Dice::new(&[face]).map_or(0, |die| die.score(rules).points.get());
    match slip {
        Some(Slip::CountsUsedDice) => left = best.dice.len(),
        Some(Slip::TripleScoresTwice) => {
            points += triples.map(|triple| 3 * alone(triple.dice().faces()[0])).sum::<u32>();
        }
        Some(Slip::IgnoresExtraDice) => {
            let faces = Vec::from_iter(triples.map(|triple| triple.dice().faces()[0]));
            for extra in parts
                .iter()
                .filter(|it| it.pattern == Pattern::Single && faces.contains(&it.dice().faces()[0]))
            {
                (points, left) = (points - extra.points.get(), left + 1);
            }
        }
        Some(Slip::OneTripleOnly) => {
            // A loop over the faces finds the lower one first.
            let lowest = triples.clone().map(|triple| triple.dice().faces()[0]).min();
            if triples.clone().count() > 1
                && let Some(lost) = triples
                    .clone()
                    .find(|it| Some(it.dice().faces()[0]) > lowest)
                    .or(triples.next())
            {
                let single = alone(lost.dice().faces()[0]);
                points = points - lost.points.get() + 3 * single;
                left += if single == 0 { 3 } else { 0 };
            }
        }
        _ => {}
    }
    (points, left)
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
