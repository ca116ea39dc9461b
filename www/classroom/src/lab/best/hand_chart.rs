//! When to hit at Ten and a Half, and what the dealer's limit is worth.

use push_your_luck::ten_and_half::HalfPoints;
use solver::lab::best_play::{BestHand, HandChart};
use ui::Lang;

use super::BestAction;
use crate::lab::charts::{Axis, Cell, Figure, Grid, Plot, Shade, Sheet, Tile, signed};
use crate::lab::parts::labels;
use crate::words::{lab as lab_words, lab_best as words};

const HIT: Shade = Shade::Level(4);
const STAND: Shade = Shade::Level(0);

/// The most exceptions that the table spells out for one total and one dealer's card.
const EXCEPTIONS_SHOWN: usize = 3;

/// What most of `hands` do, and those that do otherwise.
fn usual<'a>(hands: &[&'a BestHand]) -> (bool, Vec<&'a BestHand>) {
    let hits = 2 * hands.iter().filter(|hand| hand.hits).count() > hands.len();
    (hits, hands.iter().copied().filter(|hand| hand.hits != hits).collect())
}

pub fn choices(lang: Lang, chart: &HandChart) -> Figure<BestAction> {
    let totals: Vec<u32> = (1..HalfPoints::LIMIT.halves().into()).collect();
    let mut dealers: Vec<u32> = chart.hands.iter().map(|hand| hand.dealer).collect();
    dealers.sort_unstable();
    dealers.dedup();
    let mut tiles = vec![vec![Vec::new(); dealers.len()]; totals.len()];
    for hand in &chart.hands {
        tiles[hand.total as usize - 1][dealers.partition_point(|&it| it < hand.dealer)].push(hand);
    }
    let points = |halves: u32| f64::from(halves) / 2.0;

    let grid = Grid {
        across: (
            lab_words::dealers_card(lang),
            dealers.iter().map(|&it| labels::card(lang, it)).collect(),
        ),
        up: (
            lab_words::your_total(lang),
            totals.iter().map(|&it| points(it).to_string()).collect(),
        ),
        legend: vec![
            (HIT, words::hit_key(lang).into()),
            (STAND, words::stand_key(lang).into()),
            (Shade::Hatched, words::depends_key(lang).into()),
        ],
    };
    let drawing = grid.draw(|column, row| {
        let (hits, exceptions) = usual(&tiles[row][column]);
        let (shade, mark) = if hits { (HIT, words::h(lang)) } else { (STAND, words::s(lang)) };
        match exceptions.is_empty() {
            true => Tile { shade, mark: mark.into() },
            false => Tile { shade: Shade::Hatched, mark: format!("{mark}*") },
        }
    });

    let spell = |hand: &&BestHand| {
        hand.cards.iter().map(|&it| labels::card(lang, it)).collect::<Vec<_>>().join(" ")
    };
    let cell = |hands: &Vec<&BestHand>| {
        let (hits, exceptions) = usual(hands);
        let choice = if hits { words::hit(lang) } else { words::stand(lang) };
        let listed =
            lang.list(&exceptions.iter().take(EXCEPTIONS_SHOWN).map(spell).collect::<Vec<_>>());
        Cell::Text(match exceptions.len() {
            0 => choice.into(),
            1..=EXCEPTIONS_SHOWN => words::except(lang, choice, &listed),
            count => words::except_many(lang, choice, count, &listed),
        })
    };
    let row = |(&total, tiles): (&u32, &Vec<Vec<&BestHand>>)| {
        [Cell::Plain(points(total))].into_iter().chain(tiles.iter().map(cell)).collect()
    };
    let head =
        [words::cards_corner(lang)].into_iter().chain(grid.across.1.iter().map(String::as_str));
    Figure {
        id: "hit-or-stand",
        title: words::hand_chart(lang).into(),
        note: words::hand_chart_note(lang).into(),
        controls: None,
        drawing,
        sheet: Sheet::new(head, totals.iter().zip(&tiles).map(row)),
    }
}

pub fn edge(lang: Lang, chart: &HandChart) -> Figure<BestAction> {
    let limits = chart.edges.iter().map(|&(limit, _)| limit);
    let edges = chart.edges.iter().map(|&(_, edge)| edge).chain([0.0, chart.against_optimal]);
    let mut plot = Plot::new(
        Axis::covering(words::dealers_limit(lang), limits, |limit| limit.to_string()),
        Axis::covering(lab_words::expected(lang), edges, |edge| signed(edge, 2)),
    )
    .line(chart.edges.iter().copied(), words::fixed_dealer(lang))
    .level(chart.against_optimal, words::optimal_dealer(lang));
    if let Some(&point) = chart.edges.iter().find(|&&(limit, _)| Some(limit) == chart.limit) {
        plot = plot.point(point, words::these_rules(lang));
    }
    let rows =
        chart.edges.iter().map(|&(limit, edge)| vec![Cell::Plain(limit), Cell::Signed(edge)]);
    let optimal = vec![words::optimal_dealer(lang).into(), Cell::Signed(chart.against_optimal)];
    Figure {
        id: "edge",
        title: words::edge(lang).into(),
        note: words::edge_note(lang).into(),
        controls: None,
        drawing: plot.finish(),
        sheet: Sheet::new(
            [words::dealers_limit(lang), lab_words::expected(lang)],
            rows.chain([optimal]),
        ),
    }
}
