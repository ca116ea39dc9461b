//! A chart's figures, as a table on the page and as a file.

use ui::{View, view};

use crate::csv;

/// A spreadsheet gets more places than the page, and chances from 0 to 1.
const PLACES_IN_A_FILE: usize = 6;

#[derive(Clone)]
pub enum Cell {
    Empty,
    Text(String),
    /// Whole, or a half.
    Plain(f64),
    Chance(f64),
    /// Expected points.
    Signed(f64),
    Decimal(f64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl Cell {
    pub fn shown(&self) -> String {
        match *self {
            Self::Empty => "–".into(),
            Self::Text(ref text) => text.clone(),
            Self::Plain(number) => number.to_string(),
            Self::Chance(chance) => percent(chance),
            Self::Signed(points) => signed(points, 4),
            Self::Decimal(number) => format!("{number:.4}"),
        }
    }

    fn saved(&self) -> csv::Cell {
        match *self {
            Self::Empty => csv::Cell::default(),
            Self::Text(ref text) => csv::Cell::text(text),
            Self::Plain(number) => csv::Cell::number(number, usize::from(number.fract() != 0.0)),
            Self::Chance(number) | Self::Signed(number) | Self::Decimal(number) => {
                csv::Cell::number(number, PLACES_IN_A_FILE)
            }
        }
    }
}

/// Its first row heads the columns, and each row's first cell heads that row.
pub struct Sheet(Vec<Vec<Cell>>);

impl Sheet {
    pub fn new<T: Into<Cell>>(
        head: impl IntoIterator<Item = T>,
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        Self([head.into_iter().map(Into::into).collect()].into_iter().chain(rows).collect())
    }

    pub fn to_csv(&self) -> String {
        csv::write(self.0.iter().map(|row| row.iter().map(Cell::saved).collect()))
    }

    pub fn view<A>(&self, title: &str) -> View<A> {
        let row = |(row, cells): (usize, &Vec<Cell>)| {
            let cell = |(column, cell): (usize, &Cell)| {
                let text = cell.shown();
                match (row, column) {
                    (0, _) => view!(LabHeading { scope: "col", text }),
                    (_, 0) => view!(LabHeading { scope: "row", text }),
                    _ => view!(LabCell { text }),
                }
            };
            view!(LabRow { cells: cells.iter().enumerate().map(cell) })
        };
        view!(LabSheet { title, rows: self.0.iter().enumerate().map(row) })
    }
}

/// To a hundredth of a point, since good players differ by less than the table's tenths.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        share if 0.0 < share && share < 0.005 => "<0.01%".into(),
        share => format!("{share:.2}%"),
    }
}

/// With a plus or a true minus, unless it rounds to nothing.
pub fn signed(number: f64, places: usize) -> String {
    let digits = format!("{:.places$}", number.abs());
    match digits.contains(|digit| ('1'..='9').contains(&digit)) {
        true if number < 0.0 => format!("−{digits}"),
        true => format!("+{digits}"),
        false => digits,
    }
}
