use push_your_luck::greed::{Combination, EntryRule, Pattern, Points, Rules};
use ui::{Lang, View};

use super::{Text, row};
use crate::pieces;
use crate::rules::key_label;
use crate::words::rules_page as words;

pub(super) fn text<A>(lang: Lang, rules: &Rules) -> Text<A> {
    let entry = match rules.entry_rule() {
        EntryRule::ThrowBank => words::entry_throw_bank,
        EntryRule::ThrowWait => words::entry_throw_wait,
        EntryRule::Turn => words::entry_turn,
        _ => words::entry_throw,
    };
    let keep = if rules.choose_keep() { words::keep_choose } else { words::keep_all };
    let all_scored = match rules.hot_dice() {
        _ if rules.must_throw_hot_dice() => words::must_throw,
        true => words::hot_dice,
        false => words::all_scored,
    };
    let least_bank =
        if rules.hot_dice() { words::least_bank } else { words::least_bank_or_nothing };
    let goal = match (rules.final_round(), rules.goal() > rules.target()) {
        (true, _) => words::final_round(lang, rules.goal()),
        (false, true) => words::exceed(lang, rules.target()),
        (false, false) => words::brief_reach(lang, rules.target()),
    };
    let mut steps = vec![words::take_turns(lang, rules.dice())];
    steps.extend((rules.entry_points() > Points::ZERO).then(|| entry(lang, rules.entry_points())));
    steps.extend([keep, words::bust, all_scored].map(|say| say(lang).to_string()));
    steps.extend((rules.least_bank() > Points::ZERO).then(|| least_bank(lang, rules.least_bank())));
    steps.extend(
        (rules.bust_penalty() > Points::ZERO).then(|| words::penalty(lang, rules.bust_penalty())),
    );
    steps.push(goal);
    Text { steps, table: scoring_table(lang, rules), note: words::best_split(lang).into() }
}

/// Combinations that pay the same whatever their faces get one example.
fn scoring_table<A>(lang: Lang, rules: &Rules) -> Vec<View<A>> {
    let mut rows = Vec::new();
    let same_kind = |a: &Combination, b: &Combination| {
        a.pattern == b.pattern && a.dice().len() == b.dice().len()
    };
    let scored = scored_combinations(rules);
    let mut shown: Vec<&Combination> = Vec::new();
    for combination in &scored {
        let kind: Vec<_> = scored.iter().filter(|other| same_kind(combination, other)).collect();
        let name = pattern_name(lang, combination.pattern);
        let pays_alike = kind.iter().all(|other| other.points == combination.points);
        let any_faces = pays_alike && (name.is_some() || kind.len() == 6);
        if any_faces && shown.iter().any(|example| same_kind(example, combination)) {
            continue;
        }
        shown.push(combination);
        let caption = name.unwrap_or(if any_faces { words::any_face(lang) } else { "" });
        // The last of a kind is the clearest example, as it has no 1s, which score alone.
        let example = if any_faces { kind[kind.len() - 1] } else { combination };
        rows.push(row(
            vec![pieces::dice(lang, &example.dice())],
            caption,
            combination.points.to_string(),
        ));
    }
    rows
}

/// Leaves out each combination whose dice pay more in another way, or as much in an earlier row.
fn scored_combinations(rules: &Rules) -> Vec<Combination> {
    let mut scored: Vec<Combination> = Vec::new();
    for combination in rules.combinations() {
        let dice = combination.dice();
        let split = rules.split(&dice).unwrap_or_default();
        let most: u32 = split.iter().map(|part| part.points.get()).sum();
        if combination.points.get() == most && scored.iter().all(|other| other.dice() != dice) {
            scored.push(*combination);
        }
    }
    scored
}

fn pattern_name(lang: Lang, pattern: Pattern) -> Option<&'static str> {
    let key = match pattern {
        Pattern::ThreePairs => "threePairs",
        Pattern::FourAndPair => "fourAndPair",
        Pattern::TwoTriples => "twoTriples",
        Pattern::FullHouse => "fullHouse",
        Pattern::NoScore => "noScore",
        _ => return None,
    };
    Some(key_label(lang, key))
}
