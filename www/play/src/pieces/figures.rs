//! Chances and expected points as text. Whole-number arithmetic spares the wasm a float formatter.

use push_your_luck::GameId;
use push_your_luck::ten_and_half::HalfPoints;
use ui::Lang;

use crate::games::{Measure, describe};
use crate::words::pieces as words;

/// `54.3%`. Only a certainty reads as 0% or 100%.
pub fn percent(chance: f64) -> String {
    const CERTAIN: f64 = 1e-6;
    match (1000.0 * chance).round() as i32 {
        _ if chance < CERTAIN => "0%".into(),
        _ if chance > 1.0 - CERTAIN => "100%".into(),
        0 => "<0.1%".into(),
        1000 => ">99.9%".into(),
        tenths => format!("{}.{}%", tenths / 10, tenths % 10),
    }
}

/// `54%`, for a sentence.
pub fn whole_percent(chance: f64) -> String {
    match (100.0 * chance).round() as i32 {
        whole @ 1..100 => format!("{whole}%"),
        _ => percent(chance),
    }
}

/// What a position is worth: a chance of winning in Greed, and points in cards.
pub fn worth(game: GameId, worth: f64) -> String {
    match describe(game).measure {
        Measure::Chance => percent(worth),
        Measure::Points => change(game, worth),
    }
}

/// A difference in worth, with its sign: `+3.2%` or `−0.25`.
pub fn change(game: GameId, change: f64) -> String {
    let steps = steps(game, change);
    format!("{}{}", sign(steps), amount(game, change))
}

/// The size of a difference in worth: `3.2%` or `0.25`.
fn amount(game: GameId, change: f64) -> String {
    let steps = steps(game, change).unsigned_abs();
    match describe(game).measure {
        Measure::Chance => format!("{}.{}%", steps / 10, steps % 10),
        Measure::Points => format!("{}.{}{}", steps / 100, steps / 10 % 10, steps % 10),
    }
}

/// What an error cost, which never reads as nothing: `3.2%` or `<0.1%`.
pub fn cost(game: GameId, cost: f64) -> String {
    match steps(game, cost) {
        0 => format!("<{}", amount(game, 1.0 / steps(game, 1.0) as f64)),
        _ => amount(game, cost),
    }
}

/// How far apart two worths are as they are shown, so that a reader's own sum agrees.
pub fn gap(game: GameId, better: f64, worse: f64) -> String {
    cost(game, f64::from(steps(game, better) - steps(game, worse)) / f64::from(steps(game, 1.0)))
}

/// A total in Greed, or a tally with its sign in cards.
pub fn score(game: GameId, points: i32) -> String {
    match game {
        GameId::Greed => points.to_string(),
        GameId::TenAndHalf => signed(points),
    }
}

/// A hand's total as a bare figure, such as 9½.
pub fn halves(total: HalfPoints) -> String {
    match (total.halves() / 2, total.halves() % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// A hand's total as a player says it.
pub fn total(lang: Lang, total: HalfPoints) -> String {
    match (total.halves() / 2, total.halves() % 2) {
        (whole, 0) => words::whole_points(lang, whole),
        (0, _) => words::half_point(lang).into(),
        (whole, _) => words::points_and_half(lang, whole),
    }
}

/// `+2`, `0` or `−1`.
pub fn signed(points: i32) -> String {
    format!("{}{}", sign(points), points.unsigned_abs())
}

fn steps(game: GameId, change: f64) -> i32 {
    let per_unit = match describe(game).measure {
        Measure::Chance => 1000.0,
        Measure::Points => 100.0,
    };
    (change * per_unit).round() as i32
}

fn sign(number: i32) -> &'static str {
    ["−", "", "+"][(number.signum() + 1) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_certain() {
        let shown = [0.0, 0.0002, 0.5434, 0.9998, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "54.3%", ">99.9%", "100%"]);
        assert_eq!([0.004, 0.444].map(whole_percent), ["0.4%", "44%"]);
    }

    #[test]
    fn a_small_cost_does_not_read_as_none() {
        assert_eq!([0.0002, 0.032].map(|by| cost(GameId::Greed, by)), ["<0.1%", "3.2%"]);
        assert_eq!([0.004, 0.05].map(|by| cost(GameId::TenAndHalf, by)), ["<0.01", "0.05"]);
    }

    #[test]
    fn a_gap_is_that_of_the_rounded_figures() {
        assert_eq!(gap(GameId::TenAndHalf, 0.084, -0.234), "0.31");
    }

    #[test]
    fn a_change_that_rounds_to_nothing_has_no_sign() {
        assert_eq!([-0.0001, 0.032].map(|by| change(GameId::Greed, by)), ["0.0%", "+3.2%"]);
        assert_eq!([-0.05, 1.08].map(|by| change(GameId::TenAndHalf, by)), ["−0.05", "+1.08"]);
    }
}
