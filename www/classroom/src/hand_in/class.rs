//! What the teacher should look at twice in a class's hand-ins.

use ui::Lang;

use super::Terms;
use super::row::Row;
use crate::words::hand_in as words;

/// The rules that most of `rows` have, with their most common seed; of equally many, the first.
pub fn usual_terms(rows: &[Row]) -> Option<&Terms> {
    let count = |terms: &&Terms| {
        let alike = || rows.iter().filter(|row| row.terms.has_rules_of(terms));
        (alike().count(), alike().filter(|row| row.terms.seed == terms.seed).count())
    };
    distinct_terms(rows).into_iter().rev().max_by_key(count)
}

pub fn distinct_terms(rows: &[Row]) -> Vec<&Terms> {
    let mut distinct = Vec::new();
    for row in rows {
        if !distinct.contains(&&row.terms) {
            distinct.push(&row.terms);
        }
    }
    distinct
}

/// What to say of row `index`, when the assignment was `expected`.
pub fn flags(lang: Lang, rows: &[Row], index: usize, expected: &Terms) -> Vec<String> {
    let row = &rows[index];
    let twin = |is_twin: &dyn Fn(&Row) -> bool| {
        let mut others = rows.iter().zip(1..).filter(|&(_, number)| number != index + 1);
        others.find(|(other, _)| is_twin(other)).map(|(_, number)| number)
    };
    let same_games = twin(&|other| other.games_id == row.games_id);
    let same_name = twin(&|other| !row.plain_name.is_empty() && other.plain_name == row.plain_name);
    let missing = row.terms.graded.filter(|&graded| row.choices < graded);
    let has_other_seed = row.terms.graded.is_some() && row.terms.seed != expected.seed;
    let other_seed = has_other_seed.then(|| match row.terms.short_seed() {
        Some(seed) => words::other_seed(lang, &seed),
        None => words::no_seed(lang).into(),
    });
    let flags = [
        same_games.and_then(|other| copy_flag(lang, row, other)),
        same_name.map(|other| words::same_name(lang, other)),
        row.repeats_a_game.then(|| words::repeated_game(lang).into()),
        (!row.terms.has_rules_of(expected))
            .then(|| words::other_rules(lang, &row.terms.describe(lang))),
        other_seed,
        row.is_refused.then(|| words::cannot_be_marked(lang).into()),
        (row.coached > 0).then(|| words::coach_seen(lang, row.coached, row.choices)),
        missing.map(|graded| words::unfinished(lang, row.choices, graded)),
    ];
    flags.into_iter().flatten().collect()
}

/// Two students with the same puzzles have the same answers if both get them all right.
fn copy_flag(lang: Lang, row: &Row, other: usize) -> Option<String> {
    if row.puzzles.is_none() {
        return Some(words::same_games(lang, other));
    }
    let is_expected = row.terms.seed.is_some() && row.mark.is_none_or(|mark| mark.score == 100.0);
    (!is_expected).then(|| words::same_answers(lang, other))
}
