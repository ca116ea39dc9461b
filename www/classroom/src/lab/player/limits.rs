//! A table of limits as CSV: read as spreadsheets and programs write it, and written.

use csv::{ReaderBuilder, StringRecord, Trim};
use push_your_luck::ten_and_half::Rank;
use push_your_luck::{GameId, typed};
use solver::lab::limits::{Limits, NOT_IN, Row};
use solver::lab::{Fault, FaultKind};

use crate::csv::{self as sheet, Cell};

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// Its place among a row's keys.
    Key(usize),
    /// The player stops from this on.
    Limit,
    /// The player hits up to this.
    HitsTo,
    /// Such as row numbers or remarks.
    Other,
}

const MOST_TITLE_LINES: usize = 5;

/// The headings of each column, without spaces or underscores. Files are written with the first.
const GREED: [(Column, &str); 4] = [
    (Column::Key(0), "dice diceleft 骰子 骰子数 剩余骰子"),
    (Column::Key(1), "score own ownscore myscore yourscore me mine 总分 自己 我的总分"),
    (Column::Key(2), "opponent other opponentscore otherscore opp oppscore 对手 对手总分"),
    (Column::Limit, "bank bankfrom bankat banklimit limit threshold 收手 收手分 阈值"),
];
const CARDS: [(Column, &str); 4] = [
    (Column::Key(0), "dealer dealercard 庄家 庄家明牌"),
    (Column::Key(1), "cards cardcount 张数 牌数"),
    (Column::Limit, "stand standfrom standon standat limit threshold 停牌 阈值"),
    (Column::HitsTo, "hit hitto hitupto hitlimit 要牌"),
];

fn columns_of(game: GameId) -> &'static [(Column, &'static str); 4] {
    if game == GameId::Greed { &GREED } else { &CARDS }
}

fn column_named(game: GameId, heading: &str) -> Option<Column> {
    let name = typed::fold(heading).replace([' ', '_', '-', '#', '\''], "");
    let found =
        columns_of(game).iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    found.map(|it| it.0)
}

/// The rows from the headings or the first numbers on. A title or `sep=;` may come before them.
fn records(text: &str) -> impl Iterator<Item = StringRecord> {
    let start = text
        .lines()
        .take(MOST_TITLE_LINES)
        .zip(1..)
        .find_map(|(line, number)| Some((number, delimiter_of(line)?)));
    let (first_line, delimiter) = start.unwrap_or((1, b','));
    let rows = rows_in(text, delimiter);
    rows.filter(move |row| {
        row.position().is_some_and(|it| it.line() >= first_line) || first_line == 1
    })
}

fn rows_in(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    reader.into_records().flatten().filter(|row| !row.as_slice().is_empty())
}

fn is_heading(cell: &str) -> bool {
    GameId::ALL.iter().any(|&game| column_named(game, cell).is_some())
}

/// `None` unless `line` is a row of a table.
fn delimiter_of(line: &str) -> Option<u8> {
    let is_row = |&delimiter: &u8| {
        rows_in(line, delimiter).any(|row| {
            row.iter().all(|cell| cell.is_empty() || value(cell).is_some() || is_heading(cell))
                || (delimiter != b' ' && row.iter().any(is_heading))
        })
    };
    let used = b"\t;, ".iter().copied().filter(|&it| line.trim().contains(char::from(it)));
    used.chain([b',']).find(is_row)
}

/// Whether a file is a table, and not code.
pub fn is_table(name: &str, text: &str) -> bool {
    let is_cell = |cell: &str| cell.is_empty() || value(cell).is_some() || is_heading(cell);
    let rows = Vec::from_iter(records(text).take(2));
    let has_ending = [".csv", ".tsv"].iter().any(|ending| name.to_lowercase().ends_with(ending));
    has_ending
        || (rows.len() == 2 && rows.iter().all(|row| row.len() > 1 && row.iter().all(is_cell)))
}

pub fn read(text: &str, game: GameId) -> Result<Limits, Fault> {
    let mut rows = records(text).peekable();
    let has_headings = rows
        .peek()
        .is_some_and(|row| row.iter().any(|cell| !cell.is_empty() && value(cell).is_none()));
    let columns = match rows.next_if(|_| has_headings) {
        Some(row) => named_columns(game, &row)?,
        None => usual_columns(game, rows.peek().map_or(0, StringRecord::len))?,
    };
    let line_of = |row: &StringRecord| row.position().map(|it| it.line() as usize);
    let mut limits = Vec::new();
    for row in rows {
        let refuse =
            |cell: &str| Fault { kind: FaultKind::Cell, detail: cell.into(), line: line_of(&row) };
        limits.push((read_row(game, &columns, &row).map_err(refuse)?, line_of(&row)));
    }
    limits.sort_unstable();
    if let Some(pair) =
        limits.windows(2).find(|pair| pair[0].0.0 == pair[1].0.0 && pair[0].0.1 != pair[1].0.1)
    {
        return Err(Fault { line: pair[0].1.max(pair[1].1), ..FaultKind::Twice.into() });
    }
    if limits.is_empty() {
        Err(FaultKind::Columns.into())
    } else {
        Ok(Limits(limits.into_iter().map(|it| it.0).collect()))
    }
}

fn named_columns(game: GameId, headings: &StringRecord) -> Result<Vec<Column>, Fault> {
    let columns_for = |game| {
        let columns = Vec::from_iter(
            headings.iter().map(|name| column_named(game, name).unwrap_or(Column::Other)),
        );
        let limits =
            columns.iter().filter(|it| matches!(it, Column::Limit | Column::HitsTo)).count();
        // Greed's headings must not pass for those of cards, which needs only a limit.
        let has_dice =
            headings.iter().any(|name| column_named(GameId::Greed, name) == Some(Column::Key(0)));
        (limits == 1 && has_dice == (game == GameId::Greed)).then_some(columns)
    };
    let is_for_a_game = || GameId::ALL.into_iter().any(|other| columns_for(other).is_some());
    columns_for(game).ok_or_else(|| {
        if is_for_a_game() { FaultKind::OtherGame } else { FaultKind::Columns }.into()
    })
}

/// Without headings, the columns are in the order in which they are written.
fn usual_columns(game: GameId, count: usize) -> Result<Vec<Column>, Fault> {
    match (game, count) {
        (GameId::Greed, 2 | 4) | (GameId::TenAndHalf, 1..=3) => {
            Ok((0..count - 1).map(Column::Key).chain([Column::Limit]).collect())
        }
        _ => Err(FaultKind::Columns.into()),
    }
}

/// The error is the cell that makes no sense.
fn read_row<'a>(game: GameId, columns: &[Column], cells: &'a StringRecord) -> Result<Row, &'a str> {
    let (mut keys, mut limit) = ([0; 3], 0);
    for (place, &column) in columns.iter().enumerate().filter(|(_, it)| **it != Column::Other) {
        let cell = cells.get(place).unwrap_or_default();
        let value = |cell| {
            value(cell).map(|it| {
                if game == GameId::Greed && column != Column::Key(0) {
                    as_points(cell, it)
                } else {
                    it
                }
            })
        };
        let is_not_in = ["", "-", "-1", "none", "nan"].iter().any(|it| typed::is_name(cell, it));
        let whole =
            |most: f64| value(cell).filter(|it| it.fract() == 0.0 && *it <= most).ok_or(cell);
        let at_most =
            |most: f64| value(cell).filter(|it| *it <= most || it.is_infinite()).ok_or(cell);
        match (game, column) {
            (GameId::Greed, Column::Key(0)) => keys[0] = whole(8.0)? as i32,
            (GameId::Greed, Column::Key(key)) => {
                keys[key] = if is_not_in { NOT_IN } else { whole(20_000.0)? as i32 }
            }
            (GameId::Greed, _) => limit = at_most(f64::MAX)?.ceil() as u32,
            (_, Column::Key(0)) => {
                keys[0] = (2.0 * value(cell).filter(|it| *it <= 10.0).ok_or(cell)?) as i32
            }
            (_, Column::Key(key)) => keys[key] = whole(21.0)? as i32,
            (_, Column::HitsTo) => limit = (2.0 * at_most(11.0)? + 1.0) as u32,
            _ => limit = (2.0 * at_most(11.0)?).ceil() as u32,
        }
    }
    Ok((keys, limit))
}

/// Nothing scores under 50, so `3.000` is how some languages write 3000.
fn as_points(cell: &str, number: f64) -> f64 {
    let has_thousands =
        number < 50.0 && cell.split_once('.').is_some_and(|(_, rest)| rest.len() == 3);
    if has_thousands { (1000.0 * number).round() } else { number }
}

/// A number that is not negative, or the name of a card.
fn value(cell: &str) -> Option<f64> {
    number(cell).or_else(|| Some(Rank::from_name(cell)?.value().get()))
}

/// Also `3.5e+02`, `inf`, and the decimal comma of `6,5`.
fn number(cell: &str) -> Option<f64> {
    typed::number(cell)
        .or_else(|| typed::fold(cell).replace(',', ".").parse().ok())
        .filter(|it: &f64| *it >= 0.0)
}

pub fn write(limits: &Limits, game: GameId) -> String {
    let count = if game == GameId::Greed { 4 } else { 3 };
    let headings = columns_of(game)[..count]
        .iter()
        .map(|(_, names)| Cell::text(names.split(' ').next().unwrap_or_default()));
    let score = |score: i32| usize::try_from(score).map(Cell::count).unwrap_or_default();
    let points = |halves: u32| Cell::number(f64::from(halves) / 2.0, halves as usize % 2);
    let row = |&(keys, limit): &Row| match game {
        GameId::Greed => {
            vec![score(keys[0]), score(keys[1]), score(keys[2]), Cell::count(limit as usize)]
        }
        GameId::TenAndHalf => vec![points(keys[0] as u32), score(keys[1]), points(limit)],
    };
    sheet::write([headings.collect()].into_iter().chain(limits.0.iter().map(row)))
}
