use super::dice::Counts;
use super::{Dice, Points};
use crate::keys::Settings;

/// The shape of a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// A 1 or a 5 on its own.
    Single,
    /// Three to six of one face.
    OfAKind,
    /// Six 1s, under the `sixOnes` key.
    SixOnes,
    /// 1 2 3 4 5 6.
    Straight,
    /// 1 2 3 4 5 or 2 3 4 5 6.
    Run,
    /// Pairs of three different faces.
    ThreePairs,
    /// Four of a kind and a pair of another face.
    FourAndPair,
    /// Triples of two different faces.
    TwoTriples,
    /// Three of a kind and a pair of another face.
    FullHouse,
    /// A throw of all the dice in which nothing else scores.
    NoScore,
}

/// Dice that score together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combination {
    /// Its shape.
    pub pattern: Pattern,
    /// What it pays.
    pub points: Points,
    pub(super) counts: Counts,
}

impl Combination {
    /// Its dice, in rising order.
    pub fn dice(&self) -> Dice {
        self.counts.dice()
    }

    /// Every combination that pays under `settings`, and that its dice can show.
    pub(super) fn all(settings: &Settings) -> Vec<Self> {
        let (dice, mut all) = (settings.number("dice") as usize, Self::of_faces(settings));
        all.retain(|combination| combination.counts.len() <= dice);
        let points = Points::from_setting(settings.number("noScore"));
        if points > Points::ZERO && !all.is_empty() {
            let mut throws = Dice::throws(dice);
            throws.retain(|(throw, _)| all.iter().all(|it| throw.minus(it.counts).is_none()));
            all.extend(throws.iter().map(|&(counts, _)| Self {
                pattern: Pattern::NoScore,
                points,
                counts,
            }));
        }
        all
    }

    fn of_faces(settings: &Settings) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |pattern, points: f64, faces: &[u8]| {
            if let Some(dice) = Dice::new(faces).filter(|_| points > 0.0) {
                let points = Points::from_setting(points);
                all.push(Self { pattern, points, counts: dice.counts() });
            }
        };
        let pays = |key| settings.number(key);

        add(Pattern::Single, pays("one"), &[1]);
        add(Pattern::Single, pays("five"), &[5]);
        for copies in 3..=6 {
            for (&triple, face) in settings.list("triples").iter().zip(1..) {
                let points = of_a_kind(settings, copies, triple);
                add(Pattern::OfAKind, points, &[face; 6][..copies.into()]);
            }
        }
        add(Pattern::SixOnes, pays("sixOnes"), &[1; 6]);
        add(Pattern::Straight, pays("straight"), &[1, 2, 3, 4, 5, 6]);
        add(Pattern::Run, pays("lowRun"), &[1, 2, 3, 4, 5]);
        add(Pattern::Run, pays("highRun"), &[2, 3, 4, 5, 6]);
        for a in 1..=6 {
            for b in (1..=6).filter(|&b| b != a) {
                add(Pattern::FourAndPair, pays("fourAndPair"), &[a, a, a, a, b, b]);
                add(Pattern::FullHouse, pays("fullHouse"), &[a, a, a, b, b]);
                if a < b {
                    add(Pattern::TwoTriples, pays("twoTriples"), &[a, a, a, b, b, b]);
                    for c in b + 1..=6 {
                        add(Pattern::ThreePairs, pays("threePairs"), &[a, a, b, b, c, c]);
                    }
                }
            }
        }
        all
    }
}

fn of_a_kind(settings: &Settings, copies: u8, triple: f64) -> f64 {
    let extra = copies - 3;
    match settings.choice("moreOfAKind") {
        _ if extra == 0 => triple,
        "double" => triple * f64::from(1 << extra),
        "add" => triple * f64::from(1 + extra),
        "flat" => settings.list("flatKinds")[usize::from(extra - 1)],
        _ => 0.0,
    }
}
