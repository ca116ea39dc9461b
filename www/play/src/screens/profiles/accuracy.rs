//! Accuracy over time, and the reviews that are still owed for it.

use push_your_luck::GameId;
use solver::{Reply, Request};
use ui::{Lang, View, view};

use super::ProfileAction;
use crate::context::Context;
use crate::store::{GameSummary, ProfileGames};
use crate::words::profiles as words;

/// The line is the mean of this many games.
const WINDOW: usize = 10;

/// The chart shows this many of the latest games.
const MOST_DOTS: usize = 200;

/// Reviews, one at a time, the games that ended without the solver at hand.
#[derive(Default)]
pub struct Grader {
    /// The key of the game that was last asked about.
    asked: String,
    is_waiting: bool,
    refused: Vec<String>,
}

impl Grader {
    /// Its request has been dropped, by a change of screen.
    pub fn forget_request(&mut self) {
        self.is_waiting = false;
    }

    pub fn ask(&mut self, games: &ProfileGames, cx: &mut Context) {
        if self.is_waiting || !games.is_loaded() {
            return;
        }
        let last = games.get(&self.asked);
        let is_solved = |game: &&GameSummary| last.is_some_and(|last| table(last) == table(game));
        let is_refused = |game: &GameSummary| self.refused.iter().any(|key| key == game.key());
        let owed = || games.games().filter(|game| !game.header.is_reviewed && !is_refused(game));
        // The solver remembers one table, so games at that one go first.
        if let Some(next) = owed().find(is_solved).or_else(|| owed().next())
            && let Some(record) = next.record()
        {
            (self.asked, self.is_waiting) = (next.key().into(), true);
            cx.ask(Request::Review(record));
        }
    }

    pub fn on_reply(&mut self, reply: Reply, games: &mut ProfileGames, cx: &mut Context) {
        match reply {
            Reply::Review(review) => games.note_review(&self.asked, &review, &cx.store),
            Reply::Unavailable => return,
            _ => self.refused.push(self.asked.clone()),
        }
        self.is_waiting = false;
        self.ask(games, cx);
    }
}

fn table(game: &GameSummary) -> impl PartialEq {
    (game.game, &game.header.record.rules, game.header.record.players.len())
}

pub fn view(lang: Lang, games: &ProfileGames, game: GameId) -> View<ProfileAction> {
    let scores = games.games_of(game).filter_map(|game| game.header.accuracy);
    let mut scores: Vec<f64> = scores.take(MOST_DOTS).collect();
    scores.reverse();
    let owed = games.games_of(game).filter(|game| !game.header.is_reviewed).count();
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
        legend: words::accuracy_legend(lang, WINDOW)
    })
}
