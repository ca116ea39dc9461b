//! A platform's spreadsheet of answers, saved as CSV or pasted.

use csv::{ReaderBuilder, StringRecord};

/// Commas come last, since they are also found inside the cells of the other kinds.
const DELIMITERS: [u8; 3] = *b"\t;,";

pub struct Row {
    /// Where it starts in the text, in bytes.
    pub start: usize,
    pub cells: StringRecord,
}

/// The students' rows, if `text` is a table: most rows have several cells, and one cell is an
/// answer and nothing else. Blank rows, the header and any title above it are left out.
pub fn student_rows(text: &str, is_answer: impl Fn(&str) -> bool) -> Option<Vec<Row>> {
    DELIMITERS.into_iter().find_map(|delimiter| {
        let is_wide = |row: &Row| filled_cells(row) > 1;
        let column = rows(text, delimiter)
            .filter(is_wide)
            .find_map(|row| row.cells.iter().position(&is_answer))?;
        let mut rows: Vec<Row> = rows(text, delimiter).collect();
        if 2 * rows.iter().filter(|row| row.cells.len() > 1).count() <= rows.len() {
            return None;
        }
        let is_filled = |row: &Row| row.cells.get(column).is_some_and(|cell| !cell.is_empty());
        let first = rows.iter().position(|row| is_wide(row) && is_filled(row))?;
        if !is_answer(&rows[first].cells[column]) {
            rows.drain(..=first);
        }
        Some(rows)
    })
}

/// What a quoted cell says, from a place inside it to its end.
pub fn rest_of_cell(text: &str) -> String {
    let quoted = std::io::Read::chain(&b"\""[..], text.as_bytes());
    let row = reader().from_reader(quoted).into_records().next().and_then(Result::ok);
    row.and_then(|row| row.get(0).map(String::from)).unwrap_or_default()
}

fn reader() -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    builder
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let records = reader().delimiter(delimiter).from_reader(text.as_bytes()).into_records();
    let rows = records.flatten().filter_map(|cells| {
        // The reader's position is at the end of the row before.
        let from_row = text.get(cells.position()?.byte() as usize..)?;
        let start = text.len() - from_row.trim_start_matches(['\r', '\n']).len();
        Some(Row { start, cells })
    });
    // A blank row, a line of dashes or a Markdown fence is no student.
    rows.filter(|row| row.cells.as_slice().contains(char::is_alphanumeric))
}

fn filled_cells(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}
