//! When to bank at Greed, by both scores.

use solver::lab::best_play::Heatmap;
use ui::Lang;

use super::BestAction;
use crate::lab::charts::{Cell, Figure, Grid, Shade, Sheet, Tile};
use crate::lab::parts::{controls, labels};
use crate::words::{lab as lab_words, lab_best as words};

/// How many tiles along each axis have their figure written on them.
const MARKS: usize = 6;

pub fn figure(lang: Lang, map: &Heatmap, dice: usize) -> Figure<BestAction> {
    let (dice, size) = (dice.min(map.most_dice), map.scores.len());
    let bank_from = |own: usize, other: usize| map.bank_from[own][other][dice - 1];
    let short_of_goal = |own: usize, other: usize| {
        Some(bank_from(own, other)).filter(|points| map.scores[own] + points < map.goal)
    };
    let all =
        (0..size).flat_map(|own| (0..size).filter_map(move |other| short_of_goal(own, other)));
    let bands = bands(all.collect());
    let shade = |band: usize| Shade::Level(band * (Shade::LEVELS - 1) / (bands.len() - 1).max(1));

    let band_key = |(band, &(least, most)): (usize, &(u32, u32))| {
        (shade(band), if least == most { least.to_string() } else { format!("{least}–{most}") })
    };
    let goal_key = (Shade::Hatched, words::throw_for_the_goal(lang).into());
    let labels = || map.scores.iter().map(u32::to_string).collect();
    let grid = Grid {
        across: (lab_words::your_score(lang), labels()),
        up: (words::opponents_score(lang), labels()),
        legend: bands.iter().enumerate().map(band_key).chain([goal_key]).collect(),
    };
    let gap = (size / MARKS).max(2);
    let drawing = grid.draw(|own, other| match short_of_goal(own, other) {
        Some(points) => Tile {
            shade: shade(bands.partition_point(|&(_, most)| most < points)),
            mark: if [own, other].map(|it| it % gap) == [gap / 2; 2] {
                points.to_string()
            } else {
                String::new()
            },
        },
        None => Tile { shade: Shade::Hatched, mark: String::new() },
    });

    let scores = map.scores.iter().map(|&score| Cell::Plain(score.into()));
    let row = |(own, score): (usize, Cell)| {
        let cells = (0..size).map(|other| Cell::Plain(bank_from(own, other).into()));
        [score].into_iter().chain(cells).collect()
    };
    let head = [words::scores_corner(lang).into()].into_iter().chain(scores.clone());
    let mut notes = vec![words::heatmap_note(lang).to_string()];
    notes.extend((!map.exact).then(|| lab_words::estimate(lang).into()));
    Figure {
        id: "when-to-bank",
        title: words::heatmap(lang, &labels::dice(lang, dice)),
        note: lang.sentences(&notes),
        controls: Some(controls::dice_chips(
            lab_words::dice_left(lang),
            map.most_dice,
            dice,
            BestAction::Dice,
        )),
        drawing,
        sheet: Sheet::new(head, scores.enumerate().map(row)),
    }
}

/// Splits `values` into ranges, one for each shade, that hold about equally many.
fn bands(mut values: Vec<u32>) -> Vec<(u32, u32)> {
    values.sort_unstable();
    let (mut bands, mut rest) = (Vec::new(), &values[..]);
    while let Some(&least) = rest.first() {
        let most = rest[rest.len().div_ceil(Shade::LEVELS - bands.len()) - 1];
        bands.push((least, most));
        rest = &rest[rest.partition_point(|&value| value <= most)..];
    }
    bands
}
