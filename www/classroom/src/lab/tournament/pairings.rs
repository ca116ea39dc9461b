//! Every entry against every other, as a grid.

use ui::Lang;

use super::TournamentAction;
use super::field::Field;
use super::standings::{Standing, TIE};
use crate::lab::charts::{Cell, Figure, Grid, Shade, Sheet, Tile};
use crate::words::{lab as lab_words, lab_tournament as words};

/// The chances at which the grid's shade changes.
const EDGES: [u32; Shade::LEVELS - 1] = [40, 47, 50, 53, 60];
/// A larger grid has no room for names beside its rows, or figures on its tiles.
const MOST_MARKED: usize = 12;
const LONGEST_NAME: usize = 9;

pub fn figure(lang: Lang, field: &Field, standings: &[Standing]) -> Figure<TournamentAction> {
    let size = standings.len();
    // Places, since ranks that are shared would not tell which column is whose.
    let label = |(place, standing): (usize, &Standing)| match size {
        ..=MOST_MARKED => format!("{} {}", standing.short_name(standings, LONGEST_NAME), place + 1),
        _ => (place + 1).to_string(),
    };
    let key = |level: usize| {
        let (least, most) =
            (level.checked_sub(1).map_or(0, |it| EDGES[it]), EDGES.get(level).unwrap_or(&100));
        (Shade::Level(level), format!("{least}–{most}%"))
    };
    let grid = Grid {
        across: (lab_words::opponent(lang), (1..=size).map(|place| place.to_string()).collect()),
        up: (lab_words::player(lang), standings.iter().enumerate().map(label).rev().collect()),
        legend: (0..Shade::LEVELS).map(key).collect(),
    };
    let drawing = grid.draw(|column, row| {
        match field.chance(standings[size - 1 - row].entry, standings[column].entry) {
            Some(chance) => Tile {
                shade: Shade::Level(
                    EDGES.partition_point(|&edge| f64::from(edge) / 100.0 <= chance + TIE),
                ),
                mark: if size <= MOST_MARKED {
                    format!("{:.0}", 100.0 * chance)
                } else {
                    String::new()
                },
            },
            None => Tile::default(),
        }
    });
    let row = |own: &Standing| {
        let cell = |other: &Standing| match field.chance(own.entry, other.entry) {
            Some(chance) => Cell::Chance(chance),
            None if own.entry.id == other.entry.id => Cell::Empty,
            None => words::never_ends(lang).into(),
        };
        [own.entry.name.as_str().into()].into_iter().chain(standings.iter().map(cell)).collect()
    };
    let names = standings.iter().map(|standing| standing.entry.name.as_str());
    Figure {
        id: "grid",
        title: words::grid(lang).into(),
        note: words::grid_note(lang).into(),
        controls: None,
        drawing,
        sheet: Sheet::new(
            [words::grid_corner(lang)].into_iter().chain(names),
            standings.iter().map(row),
        ),
    }
}
