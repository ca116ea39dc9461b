//! The kinds of error that have cost a player most, over all their games.

use push_your_luck::puzzle::Theme;
use push_your_luck::{GameId, Overrides};
use ui::{Lang, View, view};

use super::ProfileAction;
use crate::pieces::figures;
use crate::store::ProfileGames;
use crate::store::slips::{Habit, Lean};
use crate::words::habits as words;

const SHOWN: usize = 3;
/// One error is not a habit.
const LEAST_TIMES: usize = 2;

struct Tally<'a> {
    habit: Habit,
    times: usize,
    cost: f64,
    /// Of the latest game that showed it.
    rules: &'a Overrides,
}

/// Costliest first.
fn costliest(games: &ProfileGames, game: GameId) -> Vec<Tally<'_>> {
    let mut all: Vec<Tally> = Vec::new();
    for played in games.games_of(game) {
        for &(habit, cost) in &played.habits {
            match all.iter_mut().find(|tally| tally.habit == habit) {
                Some(tally) => (tally.times, tally.cost) = (tally.times + 1, tally.cost + cost),
                None => {
                    all.push(Tally { habit, times: 1, cost, rules: &played.header.record.rules })
                }
            }
        }
    }
    let mut worst: Vec<Tally> = Vec::new();
    for tally in all.into_iter().filter(|tally| tally.times >= LEAST_TIMES) {
        worst.insert(worst.partition_point(|worse| worse.cost >= tally.cost), tally);
    }
    worst.truncate(SHOWN);
    worst
}

fn sentence(lang: Lang, game: GameId, Habit { focus, lean }: Habit) -> String {
    let size = focus.size.unwrap_or_default();
    let when = match (game, focus.theme) {
        (GameId::Greed, Some(Theme::Chasing)) => words::when_behind(lang),
        (GameId::Greed, _) => words::when_ahead(lang),
        (_, Some(Theme::Chasing)) => words::when_behind_dealer(lang),
        (_, Some(_)) => words::when_ahead_of_dealer(lang),
        (_, None) => "",
    };
    let holding = match (game, size) {
        (GameId::Greed, 1) => words::one_die(lang).into(),
        (GameId::Greed, dice) => words::dice(lang, dice),
        (_, 0) => words::half_a_point(lang).into(),
        (_, points) => words::points(lang, points),
    };
    match (lean, game) {
        (Lean::KeepsTooMany, _) => words::keeps_too_many(lang).into(),
        (Lean::KeepsTooFew, _) => words::keeps_too_few(lang).into(),
        (Lean::StopsEarly, GameId::Greed) => words::banks_early(lang, &holding, when),
        (Lean::GoesOn, GameId::Greed) => words::throws_on(lang, &holding, when),
        (Lean::StopsEarly, _) => words::stands_early(lang, &holding, when),
        (Lean::GoesOn, _) => words::hits_on(lang, &holding, when),
    }
}

pub fn view(lang: Lang, games: &ProfileGames, game: GameId) -> View<ProfileAction> {
    let row = |Tally { habit, times, cost, rules }| {
        let say = if game == GameId::Greed { words::cost_in_chance } else { words::cost_in_points };
        view!(Habit {
            sentence: sentence(lang, game, habit),
            cost: say(lang, times, &figures::cost(game, cost)),
            drill_label: words::drill(lang),
            drill: ProfileAction::Drill(rules.clone(), habit.focus)
        })
    };
    let worst = costliest(games, game);
    let says_ahead_or_behind =
        worst.iter().any(|it| matches!(it.habit.lean, Lean::StopsEarly | Lean::GoesOn));
    let rows = Vec::from_iter(worst.into_iter().map(row));
    let note = match game {
        _ if rows.is_empty() => Some(words::none_yet(lang)),
        GameId::Greed => says_ahead_or_behind.then(|| words::counting(lang)),
        GameId::TenAndHalf => None,
    };
    view!(Habits { heading: words::heading(lang), rows, note })
}
