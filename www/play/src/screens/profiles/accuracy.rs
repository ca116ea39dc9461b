//! Accuracy over time, and the reviews that are still owed for it.

use push_your_luck::GameId;
use solver::{Reply, Request};
use ui::{Lang, View, view};

use super::ProfileAction;
use super::book::{Book, Entry};
use crate::context::Context;
use crate::words::profiles as words;

/// The line is the mean of this many games.
const WINDOW: usize = 10;

/// Reviews, one at a time, the games that ended without the solver at hand.
#[derive(Default)]
pub struct Grader {
    /// The key of the game that was last asked about.
    asked: String,
    refused: Vec<String>,
}

impl Grader {
    pub fn ask(&mut self, book: &Book, cx: &mut Context) {
        let last = book.entries.iter().find(|entry| entry.key == self.asked);
        let is_solved = |entry: &&Entry| last.is_some_and(|last| table(last) == table(entry));
        let is_owed =
            |entry: &&Entry| !entry.played.is_reviewed && !self.refused.contains(&entry.key);
        let mut owed = book.entries.iter().filter(is_owed);
        // The solver remembers one table, so games at that one go first.
        if let Some(next) = owed.clone().find(is_solved).or(owed.next()) {
            self.asked.clone_from(&next.key);
            cx.ask(Request::Review(next.played.record.clone()));
        }
    }

    pub fn on_reply(&mut self, reply: Reply, book: &mut Book, cx: &mut Context) {
        match (reply, book.entries.iter_mut().find(|entry| entry.key == self.asked)) {
            (Reply::Review(review), Some(entry)) => {
                cx.store.note_review(&entry.key, &mut entry.played, &review);
            }
            (Reply::Unavailable, _) => return,
            _ => self.refused.push(self.asked.clone()),
        }
        self.ask(book, cx);
    }
}

fn table(entry: &Entry) -> impl PartialEq {
    (entry.game.referee().settings(), entry.game.referee().players().len())
}

pub fn view(lang: Lang, book: &Book, game: GameId) -> View<ProfileAction> {
    let scores: Vec<f64> =
        book.entries_of(game).rev().filter_map(|it| it.played.accuracy).collect();
    let owed = book.entries_of(game).filter(|entry| !entry.played.is_reviewed).count();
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
