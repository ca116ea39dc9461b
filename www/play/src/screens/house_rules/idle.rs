//! Rules that are accepted, but can never come into play.

use push_your_luck::greed::{Combination, Pattern, Rules};
use push_your_luck::keys::{Settings, Value};
use ui::Phrase;

use crate::rules::key_label;
use crate::words::house_rules as words;

/// Keys that count only while another has a certain value.
const DEPENDENT: [(&str, &str, &str); 7] = [
    ("flatKinds", "moreOfAKind", "flat"),
    ("mustThrowHotDice", "hotDice", "true"),
    ("dealerDrawsTo", "dealer", "fixed"),
    ("tenAndHalfPays", "specialHands", "true"),
    ("fiveSmallPays", "specialHands", "true"),
    ("heavenlyKingPays", "specialHands", "true"),
    ("fiveFacesPays", "specialHands", "true"),
];

const COMBINATIONS: [&str; 9] = [
    "sixOnes",
    "straight",
    "lowRun",
    "highRun",
    "threePairs",
    "fourAndPair",
    "twoTriples",
    "fullHouse",
    "noScore",
];

/// Each such key, with the reason.
pub fn find(settings: &Settings) -> Vec<(&'static str, Phrase)> {
    let (changed, mut notes) = (settings.overrides(), Vec::new());
    for (name, switch, needed) in DEPENDENT {
        let is_on = settings.iter().any(|(key, value)| {
            key.name == switch && key.accept(&needed.into()).as_ref() == Some(value)
        });
        if !is_on && changed.iter().any(|(key, _)| key == name) {
            notes.push((name, Phrase::new(|lang| words::no_effect(lang, key_label(lang, switch)))));
        }
    }
    let paying = settings
        .iter()
        .filter(|(key, value)| COMBINATIONS.contains(&key.name) && **value != Value::Number(0.0));
    if settings.iter().any(|(key, _)| key.name == "triples")
        && let Ok(rules) = Rules::new(&changed)
    {
        notes.extend(paying.filter_map(|(key, _)| Some((key.name, why_never(&rules, key.name)?))));
        let is_triple = |it: &&Combination| it.pattern == Pattern::OfAKind && it.dice().len() == 3;
        for triple in
            rules.combinations().iter().filter(is_triple).filter(|it| is_beaten(&rules, it))
        {
            notes.push((
                "triples",
                Phrase::new(|lang| words::triple_beaten(lang, triple.dice().faces()[0])),
            ));
        }
    }
    notes
}

fn why_never(rules: &Rules, key: &str) -> Option<Phrase> {
    let mut own = rules.combinations().iter().filter(|it| key_of(it) == key).peekable();
    match own.peek() {
        None if key == "noScore" => Some(Phrase::new(words::never_nothing)),
        None => Some(Phrase::new(words::needs_more_dice)),
        Some(_) => own.all(|it| is_beaten(rules, it)).then(|| Phrase::new(words::always_beaten)),
    }
}

fn is_beaten(rules: &Rules, combination: &Combination) -> bool {
    let split = rules.split(&combination.dice()).unwrap_or_default();
    split.iter().map(|part| part.points.get()).sum::<u32>() > combination.points.get()
}

fn key_of(combination: &Combination) -> &'static str {
    match combination.pattern {
        Pattern::SixOnes => "sixOnes",
        Pattern::Straight => "straight",
        Pattern::Run if combination.dice().faces()[0] == 1 => "lowRun",
        Pattern::Run => "highRun",
        Pattern::ThreePairs => "threePairs",
        Pattern::FourAndPair => "fourAndPair",
        Pattern::TwoTriples => "twoTriples",
        Pattern::FullHouse => "fullHouse",
        Pattern::NoScore => "noScore",
        _ => "",
    }
}
