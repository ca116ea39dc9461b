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
        same_games.map(|other| words::same_games(lang, other)),
        same_name.map(|other| words::same_name(lang, other)),
        row.repeats_a_game.then(|| words::repeated_game(lang).into()),
        (!row.terms.has_rules_of(expected))
            .then(|| words::other_rules(lang, &row.terms.describe(lang))),
        other_seed,
        (row.coached > 0).then(|| words::coach_seen(lang, row.coached, row.choices)),
        missing.map(|graded| words::unfinished(lang, row.choices, graded)),
    ];
    flags.into_iter().flatten().collect()
}
