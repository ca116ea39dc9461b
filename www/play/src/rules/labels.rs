//! What the engine's keys, choices and presets are called. One without words shows its ID, and a
//! test fails.

use push_your_luck::GameId;
use push_your_luck::keys::{Preset, Settings, Value};
use push_your_luck::ten_and_half::HalfPoints;
use ui::Lang;

use crate::words::{common, house_rules as words, rule_sets};

/// Every value is whole or a half, which spares the wasm a float formatter.
pub fn number(number: f64) -> String {
    if number.fract() == 0.0 {
        (number as u32).to_string()
    } else {
        HalfPoints::from_halves((2.0 * number) as u8).to_string()
    }
}

pub fn name_of(lang: Lang, rules: &Settings) -> &'static str {
    rules.preset().map_or(common::house_rules(lang), |known| preset_name(lang, known.name))
}

pub fn preset_name(lang: Lang, name: &'static str) -> &'static str {
    let say = match name {
        "standard" => words::standard,
        "five-dice" => words::five_dice,
        "farkle" => words::farkle,
        "family" => words::family,
        "tavern" => words::tavern,
        "zilch" => words::zilch,
        "three-strikes" => words::three_strikes,
        "ten-thousand" => words::ten_thousand,
        "home" => words::home,
        "hole-card" => words::hole_card_preset,
        "folk" => words::folk,
        _ => return name,
    };
    say(lang)
}

/// What makes a preset different.
pub fn preset_line(lang: Lang, game: GameId, name: &str) -> &'static str {
    let say = match (game, name) {
        (_, "five-dice") => rule_sets::five_dice,
        (_, "farkle") => rule_sets::farkle,
        (_, "family") => rule_sets::family,
        (_, "tavern") => rule_sets::tavern,
        (_, "zilch") => rule_sets::zilch,
        (_, "three-strikes") => rule_sets::three_strikes,
        (_, "ten-thousand") => rule_sets::ten_thousand,
        (_, "home") => rule_sets::home,
        (_, "hole-card") => rule_sets::hole_card,
        (_, "folk") => rule_sets::folk,
        (GameId::Greed, _) => rule_sets::standard_dice,
        (GameId::TenAndHalf, _) => rule_sets::standard_cards,
    };
    say(lang)
}

pub fn key_label(lang: Lang, key: &'static str) -> &'static str {
    let say = match key {
        "dice" => words::dice,
        "target" => words::target,
        "win" => words::win,
        "finalRound" => words::final_round,
        "entryPoints" => words::entry_points,
        "entryRule" => words::entry_rule,
        "keep" => words::keep,
        "hotDice" => words::hot_dice,
        "one" => words::one,
        "five" => words::five,
        "triples" => words::triples,
        "moreOfAKind" => words::more_of_a_kind,
        "sixOnes" => words::six_ones,
        "straight" => words::straight,
        "lowRun" => words::low_run,
        "highRun" => words::high_run,
        "threePairs" => words::three_pairs,
        "fourAndPair" => words::four_and_pair,
        "twoTriples" => words::two_triples,
        "fullHouse" => words::full_house,
        "noScore" => words::no_score,
        "flatKinds" => words::flat_kinds,
        "leastBank" => words::least_bank,
        "mustThrowHotDice" => words::must_throw_hot_dice,
        "bustPenalty" => words::bust_penalty,
        "dealer" => words::dealer,
        "dealerDrawsTo" => words::dealer_draws_to,
        "ties" => words::ties,
        "jokers" => words::jokers,
        "holeCard" => words::hole_card,
        "specialHands" => words::special_hands,
        "tenAndHalfPays" => words::ten_and_half_pays,
        "fiveSmallPays" => words::five_small_pays,
        "heavenlyKingPays" => words::heavenly_king_pays,
        "fiveFacesPays" => words::five_faces_pays,
        _ => return key,
    };
    say(lang)
}

pub fn choice<'a>(lang: Lang, key: &str, name: &'a str) -> &'a str {
    let say = match (key, name) {
        ("win", "exceed") => words::exceed,
        ("win", "reach") => words::reach,
        ("entryRule", "throw") => words::by_throw,
        ("entryRule", "throw-bank") => words::by_throw_bank,
        ("entryRule", "throw-wait") => words::by_throw_wait,
        ("entryRule", "turn") => words::by_turn,
        ("keep", "all") => words::keep_all,
        ("keep", "choose") => words::keep_choose,
        ("moreOfAKind", "none") => words::more_none,
        ("moreOfAKind", "double") => words::more_double,
        ("moreOfAKind", "add") => words::more_add,
        ("moreOfAKind", "flat") => words::more_flat,
        ("dealer", "fixed") => words::dealer_fixed,
        ("dealer", "optimal") => words::dealer_optimal,
        ("dealer", "rotating") => words::dealer_rotating,
        ("ties", "draw") => words::ties_draw,
        ("ties", "dealer") => words::ties_dealer,
        ("ties", "more-cards") => words::ties_more_cards,
        _ => return name,
    };
    say(lang)
}

/// A preset's name, else each rule that differs from `standard`, as the editor calls it.
pub fn describe(lang: Lang, game: GameId, rules: &Settings) -> String {
    if rules.preset().is_some() {
        return name_of(lang, rules).into();
    }
    differences(lang, rules, &game.rule_book().standard())
}

/// The nearest preset, and each rule that differs from it.
pub fn changes(lang: Lang, game: GameId, rules: &Settings) -> String {
    let book = game.rule_book();
    let distance = |preset: &&Preset| {
        rules
            .iter()
            .zip(book.settings_of(preset).iter())
            .filter(|(own, usual)| own != usual)
            .count()
    };
    let nearest = book.presets.iter().min_by_key(distance).unwrap_or(&book.presets[0]);
    let parts = [
        preset_name(lang, nearest.name).into(),
        differences(lang, rules, &book.settings_of(nearest)),
    ];
    parts.join(" · ").trim_end_matches(" · ").into()
}

pub fn differences(lang: Lang, rules: &Settings, usual: &Settings) -> String {
    let changed = rules.iter().zip(usual.iter()).filter(|((_, own), (_, usual))| own != usual);
    let changes = changed.map(|((key, value), _)| {
        let value = match value {
            Value::Flag(true) => common::on(lang).into(),
            Value::Flag(false) => common::off(lang).into(),
            Value::Number(value) => number(*value),
            Value::List(numbers) => Vec::from_iter(numbers.iter().copied().map(number)).join("/"),
            Value::Text(name) => choice(lang, key.name, name).into(),
            _ => String::new(),
        };
        words::rule_is(lang, key_label(lang, key.name), &value)
    });
    lang.list(&Vec::from_iter(changes))
}

#[cfg(test)]
mod tests {
    use push_your_luck::GameId;
    use push_your_luck::keys::Kind;

    use super::*;

    #[test]
    fn every_key_choice_and_preset_has_words() {
        for book in GameId::ALL.map(GameId::rule_book) {
            for known in book.presets {
                assert_ne!(preset_name(Lang::Zh, known.name), known.name);
            }
            for key in book.keys {
                assert_ne!(key_label(Lang::Zh, key.name), key.name);
                if let Kind::Choice(names) = key.kind {
                    names
                        .iter()
                        .for_each(|name| assert_ne!(choice(Lang::Zh, key.name, name), *name));
                }
            }
        }
    }
}
