//! Scores against the reference answers, and against brute force.

use std::collections::BTreeMap;

use proptest::prelude::*;
use push_your_luck::greed::{Dice, Rules};
use push_your_luck::{GameId, Overrides};
use serde_json::{Value, json};

use crate::support::{greed_rules, overrides, seeded};

fn score(rules: &Overrides, faces: &[u8]) -> (u32, usize) {
    let best = Dice::new(faces).unwrap().score(&Rules::new(rules).unwrap());
    (best.points.get(), best.dice.len())
}

#[test]
fn the_reference_scores_match() {
    let answers: Value = serde_json::from_str(include_str!("../reference/answers.json")).unwrap();
    let scores = answers["greedScores"].as_array().unwrap();
    assert_eq!(scores.len(), 24);
    for wanted in scores {
        let faces: Vec<u8> = serde_json::from_value(wanted["dice"].clone()).unwrap();
        let found = score(&overrides(wanted["preset"].clone()), &faces);
        assert_eq!(json!(found), json!([wanted["points"], wanted["diceUsed"]]), "{wanted}");
    }
}

#[test]
fn only_three_different_pairs_are_three_pairs() {
    let pairs = Overrides::default().with("threePairs", 1500);
    assert_eq!(score(&pairs, &[2, 2, 3, 3, 4, 4]), (1500, 6));
    assert_eq!(score(&pairs, &[2, 2, 2, 2, 4, 4]), (200, 3));
    assert_eq!(score(&pairs, &[2; 6]), (400, 6));
    let others = Overrides::default().with("fourAndPair", 1500).with("twoTriples", 2500);
    assert_eq!(score(&others, &[2, 2, 2, 2, 4, 4]), (1500, 6));
    assert_eq!(score(&others, &[2; 6]), (400, 6));
}

#[test]
fn a_throw_gets_its_best_split_and_on_equal_points_the_most_dice() {
    let cheap = Overrides::default().with("triples", [100, 200, 300, 400, 500, 600]);
    assert_eq!(score(&cheap, &[1, 1, 1]), (300, 3));
    assert_eq!(score(&Overrides::default().with("straight", 100), &[1, 2, 3, 4, 5, 6]), (150, 2));
    assert_eq!(score(&Overrides::default().with("straight", 150), &[1, 2, 3, 4, 5, 6]), (150, 6));
    assert_eq!(score(&Overrides::default().with("five", 0), &[1, 5]), (100, 1));
}

/// Scores straight from the rule keys, by trying every subset of the dice.
struct BruteForce {
    keys: Value,
    splits: BTreeMap<Vec<u8>, Option<u32>>,
}

impl BruteForce {
    fn new(rules: &Rules) -> Self {
        let keys = rules.settings().iter().map(|(key, value)| (key.name, json!(value)));
        Self { keys: keys.collect(), splits: BTreeMap::new() }
    }

    /// What these sorted dice pay as one combination.
    fn combination(&self, dice: &[u8]) -> u32 {
        let pays = |key: &str| self.keys[key].as_u64().unwrap() as u32;
        let mut groups: Vec<usize> = dice.chunk_by(u8::eq).map(<[u8]>::len).collect();
        groups.sort_unstable();
        let triple = self.keys["triples"][usize::from(dice[0]) - 1].as_u64().unwrap() as u32;
        match (dice, &groups[..]) {
            ([1], _) => pays("one"),
            ([5], _) => pays("five"),
            ([1, 2, 3, 4, 5], _) => pays("lowRun"),
            ([2, 3, 4, 5, 6], _) => pays("highRun"),
            ([1, 2, 3, 4, 5, 6], _) => pays("straight"),
            (_, [2, 2, 2]) => pays("threePairs"),
            (_, [2, 4]) => pays("fourAndPair"),
            (_, [2, 3]) => pays("fullHouse"),
            (_, [3, 3]) => pays("twoTriples"),
            (_, [3]) => triple,
            (_, &[count @ 4..=6]) => {
                let table = match self.keys["moreOfAKind"].as_str().unwrap() {
                    "double" => [2 * triple, 4 * triple, 8 * triple],
                    "add" => [2 * triple, 3 * triple, 4 * triple],
                    "flat" => serde_json::from_value(self.keys["flatKinds"].clone()).unwrap(),
                    _ => [0; 3],
                };
                table[count - 4].max(if dice == [1; 6] { pays("sixOnes") } else { 0 })
            }
            _ => 0,
        }
    }

    /// The best split that uses all of these sorted dice.
    fn split(&mut self, dice: &[u8]) -> Option<u32> {
        if dice.is_empty() {
            return Some(0);
        }
        if let Some(&known) = self.splits.get(dice) {
            return known;
        }
        let splits = (1..1 << dice.len()).filter_map(|mask| {
            let first = Some(self.combination(&subset(dice, mask))).filter(|&points| points > 0)?;
            Some(first + self.split(&subset(dice, !mask))?)
        });
        let best = splits.max();
        self.splits.insert(dice.to_vec(), best);
        best
    }

    fn keeps(&mut self, sorted: &[u8]) -> BTreeMap<Vec<u8>, u32> {
        let subsets = (1..1 << sorted.len()).map(|mask| subset(sorted, mask));
        let mut keeps: BTreeMap<_, _> =
            subsets.filter_map(|kept| self.split(&kept).map(|points| (kept, points))).collect();
        if keeps.is_empty() && self.keys["dice"] == sorted.len() && self.keys["noScore"] != 0 {
            keeps.insert(sorted.to_vec(), self.keys["noScore"].as_u64().unwrap() as u32);
        }
        keeps
    }
}

fn subset(dice: &[u8], mask: u32) -> Vec<u8> {
    (0..dice.len()).filter(|die| mask >> die & 1 == 1).map(|die| dice[die]).collect()
}

/// Every throw of 1 to `most` dice; with `in_any_order`, every order of each too.
fn throws(most: usize, in_any_order: bool) -> Vec<Vec<u8>> {
    let mut throws = vec![Vec::new()];
    let mut next = 0;
    while let Some(throw) = throws.get(next).filter(|throw| throw.len() < most).cloned() {
        let least = if in_any_order { 1 } else { throw.last().copied().unwrap_or(1) };
        throws.extend((least..=6).map(|face| [&throw[..], &[face]].concat()));
        next += 1;
    }
    throws.split_off(1)
}

fn check_every_throw(keys: &Overrides, in_any_order: bool) -> usize {
    let rules = Rules::new(keys).unwrap();
    let mut brute_force = BruteForce::new(&rules);
    let mut known = BTreeMap::new();
    let throws = throws(rules.dice(), in_any_order);
    for throw in &throws {
        let mut sorted = throw.clone();
        sorted.sort_unstable();
        let wanted = known.entry(sorted).or_insert_with_key(|sorted| brute_force.keeps(sorted));
        let best = wanted.iter().map(|(dice, &points)| (points, dice.len())).max();

        let dice = Dice::new(throw).unwrap();
        let (found, keeps) = (dice.score(&rules), rules.keeps(&dice));
        assert_eq!((found.points.get(), found.dice.len()), best.unwrap_or_default(), "{dice}");
        assert_eq!(keeps.first(), best.and(Some(&found)), "{dice}");
        let offered = if rules.choose_keep() { wanted.len() } else { wanted.len().min(1) };
        assert_eq!(keeps.len(), offered, "{dice}");
        for (place, keep) in keeps.iter().enumerate() {
            assert_eq!(wanted.get(keep.dice.faces()), Some(&keep.points.get()), "{dice}");
            assert!(keeps[..place].iter().all(|k| k.dice != keep.dice && k.points >= keep.points));
        }
        if throw.is_sorted() {
            let split = rules.split(&dice);
            let points = split.map(|parts| parts.iter().map(|part| part.points.get()).sum());
            assert_eq!(points, wanted.get(throw).copied(), "{dice}");
        }
    }
    throws.len()
}

fn everything_on() -> Overrides {
    Overrides::preset("family").with("sixOnes", 5000).with("lowRun", 500).with("highRun", 750)
}

#[test]
fn every_throw_of_every_preset_matches_brute_force() {
    for preset in GameId::Greed.rule_book().presets {
        let checked = check_every_throw(&Overrides::preset(preset.name), true);
        assert_eq!(checked, if preset.name == "five-dice" { 9330 } else { 55_986 });
    }
}

#[test]
fn every_throw_with_every_combination_matches_brute_force() {
    assert_eq!(check_every_throw(&everything_on(), true), 55_986);
    assert_eq!(check_every_throw(&everything_on().with("dice", 8), false), 3002);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_rules_match_brute_force(rules in greed_rules()) {
        check_every_throw(&rules, false);
    }
}
