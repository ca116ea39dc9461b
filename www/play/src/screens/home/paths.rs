//! The ladder, the daily games and the puzzles, each with how it stands.
//!
//! Home is drawn before anything is read from storage, so the first lines are true for anyone.

use push_your_luck::GameId;
use ui::{View, view};

use super::HomeAction;
use crate::context::Context;
use crate::store::Progress;
use crate::words::{daily, home as words, ladder, puzzles};

pub fn view(cx: &Context, progress: &Progress) -> View<HomeAction> {
    let (lang, today) = (cx.lang, cx.store.today());
    let done =
        GameId::ALL.into_iter().filter(|&game| progress.dailies.is_done(today, game)).count();
    let ratings = GameId::ALL.map(|game| progress.puzzles.rating(game));
    let rating = ratings.iter().filter(|it| it.answers > 0).max_by_key(|it| it.answers);
    view!(Paths {
        ladder_label: ladder::title(lang),
        ladder_line: match progress.rungs.star_count() {
            (0, _) => words::ladder_line(lang).into(),
            (stars, most) => format!("★ {stars}/{most}"),
        },
        ladder: HomeAction::Visit("ladder"),
        today_label: daily::title(lang),
        is_done: done == GameId::ALL.len(),
        today_line: match done {
            0 if progress.dailies.first_day().is_none() => words::today_line(lang),
            0 => words::today_open(lang),
            1 => words::today_half_done(lang),
            _ => words::today_done(lang),
        },
        today: HomeAction::Visit("daily"),
        puzzles_label: puzzles::title(lang),
        puzzles_line: rating
            .map_or(words::puzzles_line(lang).into(), |it| puzzles::rating(lang, &it.text())),
        puzzles: HomeAction::Visit("puzzles")
    })
}
