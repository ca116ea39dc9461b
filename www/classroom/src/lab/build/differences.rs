//! Where a built player differs from best play, as a picture.

use solver::lab::Subject;
use solver::lab::habits::{Habit, Slip};
use ui::Lang;

use super::BuildAction;
use super::habits::{NEGLIGIBLE, total_cost};
use crate::lab::charts::{Cell, Figure, Grid, Shade, Sheet, Tile};
use crate::lab::parts::labels;
use crate::words::{lab as lab_words, lab_build as words};

const MOST_ROWS: f64 = 20.0;

fn slip_name(lang: Lang, slip: Slip) -> &'static str {
    match slip {
        Slip::Presses => words::too_bold(lang),
        Slip::Stops => words::too_timid(lang),
        Slip::Keeps => words::wrong_keep(lang),
    }
}

/// `None` for a player with nothing to show.
pub fn figure(lang: Lang, subject: &Subject, habits: &[Habit]) -> Option<Figure<BuildAction>> {
    let highest =
        habits.iter().filter(|it| it.cost >= NEGLIGIBLE).map(|it| it.on).reduce(f64::max)?;
    let is_greed = matches!(subject, Subject::Greed(_));
    let (titles, columns, step): ([&str; 2], Vec<u32>, f64) = match subject {
        Subject::Greed(rules) => {
            let step = 50.0 * ((highest + 50.0) / 50.0 / MOST_ROWS).ceil();
            (
                [lab_words::dice_left(lang), lab_words::turn_points(lang)],
                (1..=rules.dice() as u32).collect(),
                step,
            )
        }
        Subject::Cards(rules) => {
            let cards = if rules.hole_card() {
                vec![0]
            } else {
                [1].into_iter().chain((2..=20).step_by(2)).collect()
            };
            ([lab_words::dealers_card(lang), lab_words::your_total(lang)], cards, 0.5)
        }
    };
    let column_name =
        |with: u32| if is_greed { with.to_string() } else { labels::card(lang, with) };
    let first_row = usize::from(!is_greed);
    let rows = first_row..=((highest / step) as usize).max(8);

    let dearest_slip = |column: usize, row: usize| {
        let here =
            |it: &&Habit| it.with == columns[column] && (it.on / step) as usize == row + first_row;
        let cost =
            |slip| (total_cost(habits.iter().filter(here).filter(|it| it.slip == slip)), slip);
        let costs = [Slip::Presses, Slip::Stops, Slip::Keeps].map(cost);
        let dearest = costs.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        (total_cost(habits.iter().filter(here)), dearest.map_or(Slip::Keeps, |(_, slip)| slip))
    };
    let edges = [NEGLIGIBLE, 0.001, 0.005];
    let shade = |band: usize| Shade::Level(1 + 2 * band);
    let key = |(band, &edge): (usize, &f64)| {
        let edge =
            if is_greed { format!("{}%", (1e5 * edge).round() / 1e3) } else { edge.to_string() };
        (shade(band), words::loses_from(lang, &edge))
    };
    let grid = Grid {
        across: (titles[0], columns.iter().copied().map(column_name).collect()),
        up: (titles[1], rows.map(|row| (row as f64 * step).to_string()).collect()),
        legend: edges.iter().enumerate().map(key).collect(),
    };
    let drawing = grid.draw(|column, row| {
        let (cost, slip) = dearest_slip(column, row);
        match edges.iter().rposition(|&edge| cost >= edge) {
            Some(band) => {
                Tile { shade: shade(band), mark: ["▲", "▼", "◆"][slip as usize].into() }
            }
            None => Tile::default(),
        }
    });

    let mut listed: Vec<&Habit> = habits.iter().filter(|it| it.cost >= 5e-7).collect();
    listed.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let row = |habit: &Habit| {
        let cost = if is_greed { Cell::Chance(habit.cost) } else { Cell::Decimal(habit.cost) };
        let (slip, with) =
            (slip_name(lang, habit.slip).into(), Cell::Text(column_name(habit.with)));
        vec![slip, with, Cell::Plain(habit.on), Cell::Decimal(habit.times), cost]
    };
    let times = if is_greed { words::per_game(lang) } else { words::times_per_hand(lang) };
    let marks = match subject {
        Subject::Greed(rules) if rules.choose_keep() => words::keep_marks(lang),
        Subject::Greed(_) => words::greed_marks(lang),
        Subject::Cards(_) => words::cards_marks(lang),
    };
    Some(Figure {
        id: "differences",
        title: words::differences(lang).into(),
        note: marks.into(),
        controls: None,
        drawing,
        sheet: Sheet::new(
            [words::slip(lang), titles[0], titles[1], times, words::cost(lang)],
            listed.into_iter().map(row),
        ),
    })
}
