//! Finished games, each leading to its review.

use std::cmp::Ordering;

use push_your_luck::GameId;
use ui::{Lang, View, view};

use super::ProfileAction;
use crate::context::Context;
use crate::pieces::{Names, figures};
use crate::store::{GameSummary, ProfileGames};
use crate::words::{daily as daily_words, profiles as words, score as score_words};
use crate::{daily, ladder, rules};

/// How many more games each press shows.
pub const PAGE: usize = 50;

pub fn view(cx: &Context, games: &ProfileGames, game: GameId, shown: usize) -> View<ProfileAction> {
    let gone = games.earlier_totals(game).count();
    let older = games.games_of(game).count().saturating_sub(shown);
    view!(ProfileHistory {
        games: games.games_of(game).take(shown).map(|game| row(cx, game)),
        more_label: words::show_older(cx.lang, older),
        more_games: (older > 0).then_some(ProfileAction::ShowOlder),
        gone: (gone > 0).then(|| words::gone(cx.lang, gone)),
    })
}

fn row(cx: &Context, summary: &GameSummary) -> View<ProfileAction> {
    let GameSummary { header: played, game, result, score, .. } = summary;
    let (lang, players, result, score) = (cx.lang, &played.record.players, *result, *score);
    let outcome = match (game, result) {
        (GameId::Greed, Ordering::Greater) => words::won_with(lang, score),
        (GameId::Greed, _) => words::lost_with(lang, score),
        (GameId::TenAndHalf, _) => words::tally(lang, &figures::signed(score)),
    };
    let names = Names::new(lang, players);
    let others = (0..players.len()).filter(|&seat| seat != played.seat).map(|seat| names.of(seat));
    let mut about = vec![cx.store.host().date(played.ended_at), lang.list(&Vec::from_iter(others))];
    about.extend(occasion(lang, summary));
    if played.record.real_dice {
        about.push(score_words::title(lang).into());
    }
    if !played.record.coach_seen.is_empty() {
        about.push(words::coached(lang).into());
    }
    about.retain(|part| !part.is_empty());
    let accuracy = match played.accuracy {
        Some(accuracy) => (accuracy.round() as i32).to_string(),
        None => if played.is_reviewed || summary.has_totals { "–" } else { "…" }.into(),
    };
    view!(ProfileGame {
        is_won: result == Ordering::Greater,
        outcome,
        about: about.join(" · "),
        accuracy,
        accuracy_label: words::accuracy(lang),
        review: ProfileAction::Review(summary.key().into())
    })
}

/// The rung or the daily game that it was, or else any rules but the usual ones.
fn occasion(lang: Lang, summary: &GameSummary) -> Option<String> {
    let played = &summary.header;
    if let Some(place) = played.rung.as_deref().and_then(ladder::place_of) {
        return Some(ladder::title(lang, place));
    }
    if let Some(day) = daily::day_of(&played.record) {
        return Some(daily::name(lang, daily_words::title(lang), day));
    }
    let settings = summary.game.check(&played.record.rules).ok()?;
    (!played.record.rules.is_empty()).then(|| rules::name_of(lang, &settings).into())
}
