//! A table of shaded tiles: a heatmap.

use super::drawing::{Drawing, SAMPLE_AREA, WIDTH, letters, rectangle};

/// For the title, and the gap after the labels.
const BESIDE_LABELS: f64 = 20.0;
const NARROWEST_LABELS: usize = 4;
const RIGHT: f64 = WIDTH - 8.0;
const TOP: f64 = 6.0;
const FOOT: f64 = 34.0;
const USUAL_ROW: f64 = 17.0;
/// Enough for the title beside it.
const SHORTEST_GRID: f64 = 140.0;
const TALLEST_GRID: f64 = 340.0;
/// The width of a digit, and the height of a line of them.
const LETTER: (f64, f64) = (6.5, 15.0);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shade {
    #[default]
    None,
    /// From 0, the faintest, to under [`Shade::LEVELS`].
    Level(usize),
    Hatched,
}

impl Shade {
    pub const LEVELS: usize = 6;

    fn class(self) -> String {
        match self {
            Self::None => "lab-track".into(),
            Self::Level(level) => format!("lab-shade-{level}"),
            Self::Hatched => "lab-hatched".into(),
        }
    }

    fn mark_class(self) -> &'static str {
        match self {
            Self::Level(level) if level >= Self::LEVELS / 2 => "lab-mark lab-on-strong",
            Self::Level(_) => "lab-mark lab-on-faint",
            Self::None | Self::Hatched => "lab-mark",
        }
    }
}

#[derive(Default)]
pub struct Tile {
    pub shade: Shade,
    /// Written on it.
    pub mark: String,
}

pub struct Grid<'a> {
    /// An axis has a title, and a label for each column or row. Rows run from the bottom up.
    pub across: (&'a str, Vec<String>),
    pub up: (&'a str, Vec<String>),
    pub legend: Vec<(Shade, String)>,
}

impl Grid<'_> {
    /// `tile` is given a column and a row.
    pub fn draw(&self, tile: impl Fn(usize, usize) -> Tile) -> Drawing {
        let (columns, rows) = (self.across.1.len(), self.up.1.len());
        let left = BESIDE_LABELS + LETTER.0 * widest(&self.up.1).max(NARROWEST_LABELS) as f64;
        let width = (RIGHT - left) / columns as f64;
        let height =
            (USUAL_ROW.min(width) * rows as f64).clamp(SHORTEST_GRID, TALLEST_GRID) / rows as f64;
        let bottom = TOP + height * rows as f64;
        let corner = |column: usize, row: usize| {
            (left + width * column as f64, bottom - height * (row + 1) as f64)
        };
        // Large tiles are told apart by a gap; small ones run together into regions.
        let gap = if height > 12.0 { 1.0 } else { 0.0 };

        let (mut regions, mut marks) = (Vec::<(Shade, String)>::new(), Vec::new());
        for row in 0..rows {
            let tiles: Vec<Tile> = (0..columns).map(|column| tile(column, row)).collect();
            let mut column = 0;
            for run in tiles.chunk_by(|a, b| a.shade == b.shade && gap == 0.0) {
                let outline =
                    rectangle(corner(column, row), width * run.len() as f64 - gap, height - gap);
                match regions.iter_mut().find(|(shade, _)| *shade == run[0].shade) {
                    Some((_, region)) => region.push_str(&outline),
                    None => regions.push((run[0].shade, outline)),
                }
                column += run.len();
            }
            let marked = tiles.into_iter().enumerate().filter(|(_, tile)| !tile.mark.is_empty());
            marks.extend(marked.map(|(column, tile)| (corner(column, row), tile)));
        }

        let mut drawing = Drawing::new(bottom + FOOT);
        for (shade, region) in regions {
            drawing.path(&shade.class(), region);
        }
        for ((x, y), Tile { shade, mark }) in marks {
            drawing.text(
                shade.mark_class(),
                (x + (width - gap) / 2.0, y + (height - gap) / 2.0),
                &mark,
            );
        }
        let longest = widest(&self.across.1);
        for (column, label) in spaced(&self.across.1, LETTER.0 * (longest + 1) as f64 / width) {
            drawing.text("", (corner(column, 0).0 + width / 2.0, bottom + 9.0), label);
        }
        for (row, label) in spaced(&self.up.1, LETTER.1 / height) {
            drawing.text("lab-end", (left - 4.0, corner(0, row).1 + height / 2.0), label);
        }
        drawing.titles(((left + RIGHT) / 2.0, (TOP + bottom) / 2.0), self.across.0, self.up.0);
        for (shade, label) in &self.legend {
            drawing.key(&shade.class(), SAMPLE_AREA, label);
        }
        drawing
    }
}

/// The labels, at a round interval of at least `least`.
fn spaced(labels: &[String], least: f64) -> impl Iterator<Item = (usize, &String)> {
    let is_clear = |&interval: &usize| interval as f64 >= least && labels.len() / interval <= 21;
    let interval = [1, 2, 5, 10].into_iter().find(is_clear).unwrap_or(20);
    labels.iter().enumerate().step_by(interval)
}

fn widest(labels: &[String]) -> usize {
    labels.iter().map(|label| label.chars().map(letters).sum()).max().unwrap_or(0)
}
