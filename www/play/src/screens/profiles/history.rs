//! The games whose records are kept, each leading to its review.

use std::cmp::Ordering;

use push_your_luck::GameId;
use ui::{View, view};

use super::book::{self, Book, Entry};
use super::{ProfileAction, totals};
use crate::context::Context;
use crate::pieces::{Names, figures};
use crate::rules;
use crate::store::MOST_RECORDS;
use crate::words::profiles as words;

pub fn view(cx: &Context, book: &Book, game: GameId) -> View<ProfileAction> {
    let gone = book::count(&book.profile.earlier[game as usize]);
    view!(ProfileHistory {
        games: book.entries_of(game).map(|entry| row(cx, entry)),
        gone: (gone > 0).then(|| words::gone(cx.lang, gone)),
        limit: words::limit(cx.lang, MOST_RECORDS)
    })
}

fn row(cx: &Context, Entry { key, played, game }: &Entry) -> View<ProfileAction> {
    let (lang, players) = (cx.lang, game.referee().players());
    let (result, score) = (totals::result(game, played.seat), totals::score(game, played.seat));
    let outcome = match (game.id(), result) {
        (GameId::Greed, Ordering::Greater) => words::won_with(lang, score),
        (GameId::Greed, _) => words::lost_with(lang, score),
        (GameId::TenAndHalf, _) => words::tally(lang, &figures::signed(score)),
    };
    let names = Names::new(lang, players);
    let others = (0..players.len()).filter(|&seat| seat != played.seat).map(|seat| names.of(seat));
    let mut about = vec![cx.store.host().date(played.ended_at), lang.list(&Vec::from_iter(others))];
    if !game.record().rules.is_empty() {
        about.push(rules::title_of(lang, game.referee().settings()).into());
    }
    if !game.record().coach_seen.is_empty() {
        about.push(words::coached(lang).into());
    }
    about.retain(|part| !part.is_empty());
    let accuracy = match played.accuracy {
        Some(accuracy) => (accuracy.round() as i32).to_string(),
        None => if played.is_reviewed { "–" } else { "…" }.into(),
    };
    view!(ProfileGame {
        is_won: result == Ordering::Greater,
        outcome,
        about: about.join(" · "),
        accuracy,
        accuracy_label: words::accuracy(lang),
        review: ProfileAction::Review(key.clone())
    })
}
