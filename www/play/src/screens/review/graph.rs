//! One player's prospects through the game.

use std::fmt::Write;

use push_your_luck::{GameId, Grade};
use solver::Review;
use ui::{Lang, View, view};

use super::ReviewAction;
use crate::games::{Measure, describe};
use crate::pieces::figures;
use crate::words::review as words;

/// The drawing is this many units each way, and is stretched to fit.
const SIZE: f64 = 1000.0;

pub fn view(
    lang: Lang,
    game: GameId,
    review: &Review,
    seat: usize,
    selected: usize,
) -> View<ReviewAction> {
    let series = || review.values.iter().map(|values| values[seat]);
    let (low, high) = match describe(game).measure {
        Measure::Chance => (0.0, 1.0),
        Measure::Points => {
            let reach = series().fold(1.0, |reach, value| value.abs().max(reach)).ceil();
            (-reach, reach)
        }
    };
    let last = review.values.len() - 1;
    let point = |moves: usize| {
        let x = SIZE * moves as f64 / last.max(1) as f64;
        let y = SIZE * (high - review.values[moves][seat]) / (high - low);
        format!("{} {}", x as i32, y as i32)
    };
    let mut line = String::new();
    for moves in 0..=last {
        let _ = write!(line, "{}{}", if moves == 0 { 'M' } else { 'L' }, point(moves));
    }
    let slips = review
        .choices
        .iter()
        .filter(|choice| choice.seat == seat && Grade::of(game, choice.cost) > Grade::Good);
    let now = figures::worth(game, review.values[selected][seat]);
    view!(Graph {
        heading: (describe(game).review.graph)(lang, &now),
        high: figures::worth(game, high),
        low: figures::worth(game, low),
        area: format!("{line}V1000H0z"),
        line,
        slips: slips.map(|choice| format!("M{}h0", point(choice.place))).collect::<String>(),
        cursor: format!("M{}V0V1000", point(selected)),
        dot: format!("M{}h0", point(selected)),
        legend: words::graph_legend(lang),
        label: words::choose_moment(lang),
        last: last.to_string(),
        selected: selected.to_string(),
        moment: |text: String| ReviewAction::Go(text.parse().unwrap_or_default())
    })
}
