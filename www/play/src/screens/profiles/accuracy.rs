//! Accuracy over time, and under each rule set.

use push_your_luck::{GameId, Overrides};
use ui::{Lang, View, view};

use super::ProfileAction;
use crate::rules;
use crate::store::ProfileGames;
use crate::words::profiles as words;

/// The line is the mean of this many games.
const WINDOW: usize = 10;

/// The chart shows this many of the latest games.
const MOST_DOTS: usize = 200;

const MOST_RULE_SETS: usize = 20;

pub fn view(lang: Lang, games: &ProfileGames, game: GameId) -> View<ProfileAction> {
    let scores = games.games_of(game).filter_map(|game| game.header.accuracy);
    let mut scores: Vec<f64> = scores.take(MOST_DOTS).collect();
    scores.reverse();
    let owed =
        games.games_of(game).filter(|game| !game.header.is_reviewed && !game.has_totals).count();
    let recent_mean = |last: usize| {
        let recent = &scores[(last + 1).saturating_sub(WINDOW)..=last];
        recent.iter().sum::<f64>() / recent.len() as f64
    };
    let point = |index: usize, score: f64| {
        format!("{} {}", (1000 * index + 500) / scores.len(), (1000.0 - 10.0 * score) as i32)
    };
    let dots =
        scores.iter().enumerate().map(|(index, &score)| format!("M{}h0", point(index, score)));
    let line: Vec<String> =
        (0..scores.len()).map(|index| point(index, recent_mean(index))).collect();
    let summary = match scores.len() {
        0 if owed > 0 => None,
        0 if games.games_of(game).any(|game| game.has_totals) => {
            Some(words::no_accuracy_of_totals(lang).into())
        }
        0 => Some(words::no_accuracy(lang).into()),
        1 => Some(words::only_accuracy(lang, scores[0].round() as i32)),
        games => Some(words::recent_accuracy(
            lang,
            games.min(WINDOW),
            recent_mean(games - 1).round() as i32,
        )),
    };
    view!(ProfileAccuracy {
        heading: words::accuracy_over_time(lang),
        summary,
        owed: (owed > 0).then(|| words::owed(lang, owed)),
        dots: dots.collect::<String>(),
        line: (!line.is_empty()).then(|| format!("M{}", line.join("L"))),
        legend: words::accuracy_legend(lang, WINDOW),
        by_rules: by_rules(lang, games, game),
        rules_label: words::rule_set(lang),
        games_label: words::played(lang),
        mean_label: words::mean_accuracy(lang)
    })
}

/// Some rules make a high accuracy far easier than others. The latest played come first.
fn by_rules(lang: Lang, games: &ProfileGames, game: GameId) -> Vec<View<ProfileAction>> {
    let mut sets: Vec<(&Overrides, Vec<f64>)> = Vec::new();
    for played in games.games_of(game).map(|it| &it.header) {
        let Some(accuracy) = played.accuracy else { continue };
        match sets.iter_mut().find(|(rules, _)| **rules == played.record.rules) {
            Some((_, scores)) => scores.push(accuracy),
            None => sets.push((&played.record.rules, vec![accuracy])),
        }
    }
    let row = |(rules, scores): (&Overrides, Vec<f64>)| {
        let mean = scores.iter().sum::<f64>() / scores.len() as f64;
        let name = rules::describe(lang, game, &game.check(rules).ok()?);
        Some(view!(RuleSetAccuracy { name, games: scores.len(), mean: mean.round() as usize }))
    };
    sets.into_iter().take(MOST_RULE_SETS).filter_map(row).collect()
}
