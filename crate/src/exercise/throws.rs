//! The throws that show how dice are scored.

use super::{Line, Random};
use crate::greed::{Dice, Rules};

const RANDOM_THROWS: usize = 60;

pub(super) fn to_score(rules: &Rules, random: &mut Random) -> Vec<Line> {
    let mut throws = Vec::new();
    for dice in (1..=rules.dice()).flat_map(every_throw) {
        if shape_of(&dice).is_some() {
            throws.push(dice);
        }
    }
    throws.extend(
        telling_patterns(rules, random)
            .iter()
            .map(|pattern| padded(rules, pattern, rules.dice(), random)),
    );
    // A bust of all the dice but one must not be paid as `noScore`.
    for count in 1..=rules.dice() {
        let plain = |dice: &Dice| {
            shape_of(dice).is_none() && dice.faces().iter().all(|face| ![1, 5].contains(face))
        };
        throws.extend(
            random.pick(every_throw(count).filter(|dice| plain(dice) && most_alike(dice) < 3)),
        );
    }
    throws.extend(
        (0..RANDOM_THROWS).map(|number| random.throw(rules.dice() - number % 3 * (number % 2))),
    );
    throws.iter().map(|dice| Line::Throw(random.scatter(dice))).collect()
}

/// Each way that `count` dice can fall, in rising order.
pub(super) fn every_throw(count: usize) -> impl Iterator<Item = Dice> {
    Dice::throws(count).into_iter().map(|(counts, _)| counts.dice())
}

fn most_alike(sorted: &Dice) -> usize {
    sorted.faces().chunk_by(u8::eq).map(<[u8]>::len).max().unwrap_or(0)
}

/// For dice that some key could pay for as a whole, a number that is the same for that key's dice.
fn shape_of(sorted: &Dice) -> Option<usize> {
    let groups = sorted.faces().chunk_by(u8::eq).count();
    let first = usize::from(sorted.faces()[0]);
    let is_run =
        groups == sorted.len() && usize::from(sorted.faces()[groups - 1]) == first + groups - 1;
    match (sorted.len(), groups, most_alike(sorted)) {
        (count, 1, _) => Some(10 * count + first),
        (count @ (5 | 6), _, _) if is_run => Some(100 + 10 * count + first),
        (count @ 5, 2, most @ 3) | (count @ 6, 2, most @ (3 | 4)) | (count @ 6, 3, most @ 2) => {
            Some(200 + 10 * count + most)
        }
        _ => None,
    }
}

/// For each key that pays, the dice that pay least in any other way, so that its value shows.
pub(super) fn telling_patterns(rules: &Rules, random: &mut Random) -> Vec<Dice> {
    let several_faces = ["threePairs", "fourAndPair", "twoTriples", "fullHouse", "noScore"];
    let plain =
        several_faces.iter().try_fold(rules.clone(), |rules, key| rules.with(key, 0.into()));
    let plain = plain.as_ref().unwrap_or(rules);
    let mut all = Vec::from_iter(
        (1..=rules.dice().min(6)).flat_map(every_throw).filter_map(|it| Some((shape_of(&it)?, it))),
    );
    random.shuffle(&mut all);
    let mut cheapest: Vec<((usize, bool), Dice)> = Vec::new();
    // A pair pays only as two single dice.
    for (shape, dice) in all.into_iter().filter(|(_, dice)| dice.len() != 2) {
        // Where players choose their dice, only those that can all be kept show a value.
        let shape = (shape, dice.score(rules).dice.len() == dice.len());
        match cheapest.iter_mut().find(|(known, _)| *known == shape) {
            Some((_, best)) if dice.score(plain).points < best.score(plain).points => *best = dice,
            Some(_) => {}
            None => cheapest.push((shape, dice)),
        }
    }
    cheapest.into_iter().map(|(_, dice)| dice).collect()
}

/// `pattern` among `count` dice, where the others add as little as they can.
pub(super) fn padded(rules: &Rules, pattern: &Dice, count: usize, random: &mut Random) -> Dice {
    let with = |more: Dice| Dice::new(&[pattern.faces(), more.faces()].concat());
    let mut throws = Vec::from_iter(every_throw(count - pattern.len()).filter_map(with));
    random.shuffle(&mut throws);
    // A repeated face changes a set, but keeps a run from becoming a straight.
    let clutter = |dice: &Dice| {
        let alike = dice.faces()[pattern.len()..]
            .iter()
            .filter(|face| most_alike(pattern) > 1 && pattern.faces().contains(face))
            .count();
        (alike, dice.score(rules).dice.len())
    };
    throws.into_iter().min_by_key(clutter).unwrap_or(*pattern)
}
