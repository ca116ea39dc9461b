//! One player's result, split into luck and errors.

use push_your_luck::Game;
use solver::Review;
use ui::{Empty, View, view};

use super::ReviewAction;
use crate::board::Voice;
use crate::games::{Measure, describe};
use crate::pieces::figures;
use crate::verdict;
use crate::words::{coach as coach_words, review as words};

pub fn view(voice: &Voice, game: &Game, review: &Review, seat: usize) -> View<ReviewAction> {
    let (lang, id, split) = (voice.lang, game.id(), review.players[seat]);
    let changes = [
        (words::luck(lang), split.luck),
        (words::own_errors(lang), -split.errors),
        (words::others_errors(lang), split.gifts),
    ];
    let largest = changes.iter().fold(0.01, |largest, (_, change)| change.abs().max(largest));
    let row = |label: &str, figure: String| {
        view!(SplitRow { label, figure, is_loss: Empty, size: Empty })
    };
    let change_row = |&(label, change): &(&str, f64)| {
        view!(SplitRow {
            label,
            figure: figures::change(id, change),
            is_loss: change < 0.0,
            size: format!("{}%", (50.0 * change.abs() / largest) as u32)
        })
    };
    let is_alone = review.players.len() == 1;
    let mut rows = vec![row(words::start(lang), figures::worth(id, split.start))];
    rows.extend(changes[..if is_alone { 2 } else { 3 }].iter().map(change_row));
    rows.push(row(words::result(lang), figures::worth(id, split.result)));
    view!(Verdict {
        sentence: verdict::sentence(voice, game, review, seat),
        accuracy: verdict::accuracy(split),
        accuracy_label: if split.accuracy.is_some() {
            words::accuracy(lang)
        } else {
            words::no_choices(lang)
        },
        rows,
        unit: (describe(id).review.unit)(lang),
        adds_up: (describe(id).measure == Measure::Chance && largest > 1.0)
            .then(|| words::adds_up(lang)),
        estimate: (!review.exact).then(|| coach_words::estimate(lang))
    })
}
