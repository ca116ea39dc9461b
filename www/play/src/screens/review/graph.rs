//! One player's prospects through the game.

use push_your_luck::GameId;
use solver::Review;
use ui::{Lang, View, view};

use super::ReviewAction;
use crate::games::describe;
use crate::pieces::figures;
use crate::verdict::Curve;
use crate::words::review as words;

pub fn view(
    lang: Lang,
    game: GameId,
    review: &Review,
    seat: usize,
    selected: usize,
) -> View<ReviewAction> {
    let curve = Curve::new(game, review, seat);
    let now = figures::worth(game, review.values[selected][seat]);
    view!(Graph {
        heading: (describe(game).review.graph)(lang, &now),
        high: figures::worth(game, curve.high),
        low: figures::worth(game, curve.low),
        area: curve.area(),
        line: curve.line(),
        slips: curve.slips(),
        cursor: format!("M{}V0V1000", curve.point(selected)),
        dot: format!("M{}h0", curve.point(selected)),
        legend: words::graph_legend(lang),
        label: words::choose_moment(lang),
        last: (review.values.len() - 1).to_string(),
        selected: selected.to_string(),
        moment: |text: String| ReviewAction::Go(text.parse().unwrap_or_default())
    })
}
