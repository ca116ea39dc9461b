//! A daily result for a chat. It tells of no die, card or score, since others have yet to play.

use std::cmp::Ordering;

use push_your_luck::Grade;
use ui::{Lang, View, view};

use crate::screens::versus::Side;
use crate::words::{daily as words, versus};

/// For a good choice, an inaccuracy, and anything worse.
const SQUARES: [char; 3] = ['🟩', '🟨', '🟥'];
const SQUARES_A_LINE: usize = 10;

/// How many choices fall under each square. Their order could tell when the hard ones come.
pub fn counts(own: Side) -> [usize; 3] {
    let mut counts = [0; 3];
    let choices = own.review.iter().flat_map(|review| &review.choices);
    for choice in choices.filter(|choice| choice.seat == own.seat) {
        match Grade::of(own.game.id(), choice.cost) {
            Grade::Best | Grade::Good => counts[0] += 1,
            Grade::Inaccuracy => counts[1] += 1,
            _ => counts[2] += 1,
        }
    }
    counts
}

fn grades(own: Side) -> impl Iterator<Item = usize> {
    counts(own).into_iter().enumerate().flat_map(|(grade, count)| std::iter::repeat_n(grade, count))
}

pub fn squares<A>(own: Side) -> Vec<View<A>> {
    grades(own).map(|grade| view!(Square { grade })).collect()
}

pub fn text(lang: Lang, title: &str, own: Side, master: Side, streak: usize, link: &str) -> String {
    let against = match own.compare(&master) {
        Ordering::Greater => words::ahead_of_master(lang),
        Ordering::Equal => words::level_with_master(lang),
        Ordering::Less => words::behind_master(lang),
    };
    let record = own.game.record();
    let facts = [
        own.accuracy().map(|score| versus::accuracy(lang, &score.to_string())),
        (!record.coach_seen.is_empty()).then(|| words::with_hints(lang).into()),
        (streak > 1).then(|| format!("🔥 {}", words::streak(lang, streak))),
    ];
    let squares = Vec::from_iter(grades(own).map(|grade| SQUARES[grade]));
    let mut lines = vec![title.to_string()];
    lines.extend(squares.chunks(SQUARES_A_LINE).map(String::from_iter));
    lines.push(Vec::from_iter(facts.into_iter().flatten()).join(" · "));
    lines.extend([against.into(), link.into()]);
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}
