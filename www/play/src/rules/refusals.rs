//! Why a rule set is refused, in the player's language.

use push_your_luck::keys::{Kind, Range};
use push_your_luck::{GameId, RulesError};
use ui::Lang;

use super::labels::{key_label, number};
use crate::pieces::shorten;
use crate::words::house_rules as words;

/// For showing beside the field.
pub fn explain(lang: Lang, error: &RulesError) -> String {
    match error {
        RulesError::BadValue(key) => accepted(lang, &key.kind),
        RulesError::TooFewDice(key) => {
            lang.sentences(&[words::too_few_dice(lang).into(), accepted(lang, &key.kind)])
        }
        RulesError::NothingScores => words::nothing_scores(lang).into(),
        RulesError::EntryOutOfReach => words::entry_out_of_reach(lang).into(),
        RulesError::BankOutOfReach(_) => words::bank_out_of_reach(lang).into(),
        RulesError::Endless(turns) => words::endless(lang, *turns),
        _ => words::refused(lang).into(),
    }
}

/// With the field's label in front.
pub fn explain_labelled(lang: Lang, error: &RulesError) -> String {
    let cause = explain(lang, error);
    error.key().map_or(cause.clone(), |key| words::about(lang, key_label(lang, key), &cause))
}

/// For someone who wrote the keys by name, in a link or a file.
pub fn explain_written(lang: Lang, game: GameId, error: &RulesError) -> String {
    let book = game.rule_book();
    match error {
        RulesError::UnknownKey(name) => {
            let keys: Vec<&str> = book.keys.iter().map(|key| key.name).collect();
            words::unknown_key(lang, &shorten(name), &keys.join(", "))
        }
        RulesError::UnknownPreset(name) => {
            let presets: Vec<&str> = book.presets.iter().map(|preset| preset.name).collect();
            words::unknown_preset(lang, &shorten(name), &presets.join(", "))
        }
        _ => {
            let cause = explain(lang, error);
            error.key().map_or(cause.clone(), |key| words::about(lang, key, &cause))
        }
    }
}

/// What to type for a value of this kind.
pub fn accepted(lang: Lang, kind: &Kind) -> String {
    let in_range = |range: &Range, say: fn(Lang, &str, &str, &str) -> String| {
        say(lang, &number(range.least), &number(range.most), &number(range.step))
    };
    match kind {
        Kind::Number(range) if range.step == 1.0 => {
            words::whole_number(lang, &number(range.least), &number(range.most))
        }
        Kind::Number(range) => in_range(range, words::multiple),
        Kind::PerFace(range) => in_range(range, words::six_multiples),
        Kind::PerCount(range) => in_range(range, words::three_multiples),
        Kind::Choice(names) => words::one_of(lang, &names.join(", ")),
        _ => words::one_of(lang, "true, false"),
    }
}
