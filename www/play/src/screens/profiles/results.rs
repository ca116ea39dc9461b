//! Wins, personal bests, and results against each opponent.

use push_your_luck::{GameId, Player};
use ui::{Lang, Route, View, view};

use super::ProfileAction;
use crate::context::Context;
use crate::pieces::{self, figures};
use crate::store::totals::{Best, Results, Totals};
use crate::store::{Profile, name_key};
use crate::words::profiles as words;

const NO_FIGURE: &str = "–";

pub fn summary(lang: Lang, game: GameId, totals: &Totals) -> View<ProfileAction> {
    let best = |best| totals.best(best).map(|figure| figure.to_string());
    let above_zero = |kind| best(kind).filter(|_| totals.best(kind) > Some(0));
    let [wins, ..] = totals.games;
    let mut figures = vec![(words::played(lang), Some(totals.count().to_string()))];
    figures.extend(match game {
        GameId::Greed => [
            (words::won(lang), Some(wins.to_string())),
            (words::best_total(lang), above_zero(Best::Score)),
            (words::best_turn(lang), best(Best::Gain)),
            (
                words::quickest(lang),
                totals.best(Best::QuickWin).map(|it| it.unsigned_abs().to_string()),
            ),
        ],
        GameId::TenAndHalf => [
            (words::ended_up(lang), Some(wins.to_string())),
            (words::best_tally(lang), totals.best(Best::Score).map(figures::signed)),
            (words::best_hand(lang), above_zero(Best::Gain)),
            (words::longest_run(lang), above_zero(Best::Run)),
        ],
    });
    let accuracy =
        totals.best(Best::Accuracy).map(|tenths| (f64::from(tenths) / 10.0).round() as i32);
    figures.push((words::best_accuracy(lang), accuracy.map(|whole| whole.to_string())));

    view!(ProfileFigures { figures: figures.into_iter().map(tile) })
}

/// The ladder, the daily games and the puzzles of `game`, once any of them has been played.
pub fn progress(cx: &Context, game: GameId, profile: &Profile) -> Option<View<ProfileAction>> {
    let (lang, progress) = (cx.lang, Some(&profile.progress).filter(|it| !it.is_empty())?);
    let ((stars, most), rating) = (progress.rungs.star_count(), progress.puzzles.rating(game));
    let figures = [
        (words::ladder_stars(lang), Some(format!("{stars}/{most}"))),
        (words::daily_streak(lang), Some(progress.dailies.streak(cx.store.today()).to_string())),
        (words::puzzle_rating(lang), (rating.answers > 0).then(|| rating.text())),
    ];
    // Those screens show the progress of whoever is playing, and a look must not change who that is.
    if name_key(&profile.name) != name_key(&cx.store.player_name()) {
        return Some(view!(ProfileFigures { figures: figures.map(tile) }));
    }
    let routes = [Route::new("ladder"), Route::new("daily"), Route::new("puzzles").with(game.id())];
    let path = |((label, figure), route): ((&str, Option<String>), Route)| {
        view!(ProfilePath {
            label,
            figure: figure.unwrap_or(NO_FIGURE.into()),
            visit: ProfileAction::Visit(route)
        })
    };
    Some(view!(ProfilePaths { paths: figures.into_iter().zip(routes).map(path) }))
}

fn tile((label, figure): (&str, Option<String>)) -> View<ProfileAction> {
    view!(ProfileFigure { label, figure: figure.unwrap_or(NO_FIGURE.into()) })
}

pub fn opponents(lang: Lang, game: GameId, totals: &Totals) -> View<ProfileAction> {
    let row = |face: Option<View<_>>, name: &str, [ahead, level, behind]: Results| {
        view!(ProfileOpponent {
            face,
            name,
            ahead: ahead.to_string(),
            level: level.to_string(),
            behind: behind.to_string()
        })
    };
    let dealer = (game == GameId::TenAndHalf).then(|| row(None, words::dealer(lang), totals.hands));
    let seated = totals.opponents.iter().map(|(player, results)| {
        row(Some(pieces::face(player.computer)), name_of(lang, player), *results)
    });
    view!(ProfileOpponents {
        heading: words::against(lang),
        opponent: words::opponent(lang),
        ahead: words::ahead(lang),
        level: words::level(lang),
        behind: words::behind(lang),
        rows: dealer.into_iter().chain(seated)
    })
}

fn name_of(lang: Lang, player: &Player) -> &str {
    match player.computer {
        _ if !name_key(&player.name).is_empty() => &player.name,
        Some(computer) => pieces::computer_name(lang, computer),
        None => words::unnamed(lang),
    }
}
