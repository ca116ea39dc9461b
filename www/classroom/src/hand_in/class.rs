//! A class's hand-ins: what each comes to, and what the teacher should look at twice.

use play::store::{Entry, name_key};
use push_your_luck::{Game, Move};
use solver::{Mark, Request};
use ui::Lang;

use super::Terms;
use super::read::HandIn;
use super::source::Source;
use crate::assignment::choices::real_choices;
use crate::words::hand_in as words;

pub struct Row {
    /// As the database has it, or would if it took it.
    pub entry: Entry,
    pub hand_in: HandIn,
    pub source: Source,
    pub terms: Terms,
    /// The real choices that count.
    pub choices: usize,
    coached: usize,
    /// The name without its case, width and spaces.
    plain_name: String,
    /// Each game's moves, whichever way its keeps were written.
    moves: Vec<Vec<Move>>,
    pub mark: Option<Mark>,
}

impl Row {
    pub fn new(entry: Entry, hand_in: HandIn, source: Source) -> Self {
        let places = hand_in.games.iter().flat_map(|game| {
            let is_coached = |place: usize| game.record().coach_seen.contains(&(place as u32));
            real_choices(game, hand_in.seat).into_iter().map(is_coached)
        });
        let counted: Vec<bool> = places.take(hand_in.graded.unwrap_or(usize::MAX)).collect();
        let moves = |game: &Game| game.moves().iter().copied().map(Move::sorted).collect();
        Self {
            entry,
            source,
            terms: Terms::of(&hand_in.games[0], hand_in.graded, hand_in.class_seed.clone()),
            choices: counted.len(),
            coached: counted.iter().filter(|&&is_coached| is_coached).count(),
            plain_name: name_key(&hand_in.name).to_lowercase().replace(' ', ""),
            moves: hand_in.games.iter().map(moves).collect(),
            mark: None,
            hand_in,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.mark.is_none() && self.choices > 0
    }

    pub fn marking(&self) -> Request {
        Request::Mark {
            records: self.hand_in.games.iter().map(|game| game.record().clone()).collect(),
            seat: self.hand_in.seat,
            choices: self.choices,
        }
    }

    fn repeats_a_game(&self) -> bool {
        (1..self.moves.len()).any(|index| self.moves[..index].contains(&self.moves[index]))
    }
}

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
    let same_games =
        twin(&|other| other.hand_in.seat == row.hand_in.seat && other.moves == row.moves);
    let same_name = twin(&|other| !row.plain_name.is_empty() && other.plain_name == row.plain_name);
    let missing = row.hand_in.graded.filter(|&graded| row.choices < graded);
    let has_other_seed = row.terms.graded.is_some() && row.terms.seed != expected.seed;
    let other_seed = has_other_seed.then(|| match row.terms.short_seed() {
        Some(seed) => words::other_seed(lang, &seed),
        None => words::no_seed(lang).into(),
    });
    let flags = [
        same_games.map(|other| words::same_games(lang, other)),
        same_name.map(|other| words::same_name(lang, other)),
        row.repeats_a_game().then(|| words::repeated_game(lang).into()),
        (!row.terms.has_rules_of(expected))
            .then(|| words::other_rules(lang, &row.terms.describe(lang))),
        other_seed,
        (row.coached > 0).then(|| words::coach_seen(lang, row.coached, row.choices)),
        missing.map(|graded| words::unfinished(lang, row.choices, graded)),
    ];
    flags.into_iter().flatten().collect()
}
