//! Tables as spreadsheets read them.

use csv::{Terminator, WriterBuilder};
use push_your_luck::typed;

/// The type of a file that [`write`] made.
pub const MEDIA_TYPE: &str = "text/csv;charset=utf-8";

/// Without it, Excel reads the file in the computer's legacy encoding and garbles Chinese.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Chinese spreadsheets also take the full-width forms.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A spreadsheet shows a longer number as `2.02E+11`.
const LONGEST_PLAIN_NUMBER: usize = 11;

/// As a spreadsheet finds them in a date.
const MONTHS: &str =
    "january february march april may june july august september october november december";

/// One field, before it is quoted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell(String);

impl Cell {
    /// Stays text, whoever typed it: an apostrophe goes before what would be run or rewritten.
    pub fn text(text: &str) -> Self {
        let guard = if is_formula(text) || would_be_rewritten(text.trim()) { "'" } else { "" };
        // Some programs split on tabs, which would start a cell without the guard.
        Self(format!("{guard}{}", text.replace('\t', " ")))
    }

    /// Stays a number, even when negative. Empty unless it is finite.
    pub fn number(number: f64, decimals: usize) -> Self {
        if number.is_finite() { Self(format!("{number:.decimals$}")) } else { Self::default() }
    }

    pub fn count(count: usize) -> Self {
        Self(count.to_string())
    }
}

fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(FORMULA_SIGNS)
}

/// Whether a spreadsheet would take it for a number, date, time or truth value, and show it in
/// another way: `007`, `3-12`, `1/2`, `2021E123`, `May 5`, `true`.
fn would_be_rewritten(text: &str) -> bool {
    if let Ok(number) = text.parse::<f64>() {
        let is_word = text.chars().all(char::is_alphabetic);
        return !is_word && (number.to_string() != text || text.len() > LONGEST_PLAIN_NUMBER);
    }
    let text = typed::fold(text);
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(word));
    let mut words = text.split(|c: char| c.is_ascii_digit() || " -/.,:%$¥()年月日".contains(c));
    let is_value = words.all(|word| matches!(word, "" | "am" | "pm") || is_month(word));
    (is_value && text.contains(|c: char| c.is_ascii_digit())) || text == "true" || text == "false"
}

/// The text of a CSV file.
pub fn write(rows: impl IntoIterator<Item = Vec<Cell>>) -> String {
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .flexible(true)
        // This has a field with a semicolon quoted, for the locales that split on them.
        .comment(Some(b';'))
        .from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| cell.0)).expect("memory can be written to");
    }
    let bytes = writer.into_inner().unwrap_or_default();
    format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&bytes))
}

#[cfg(test)]
mod tests {
    use super::{Cell, write};

    fn written(text: &str) -> String {
        let file = write([vec![Cell::text(text), Cell::default()]]);
        file.trim_start_matches('\u{feff}').trim_end_matches(",\r\n").into()
    }

    #[test]
    fn a_file_has_a_byte_order_mark_and_crlf() {
        let rows = [vec![Cell::text("姓名"), Cell::default()], vec![Cell::count(3)]];
        assert_eq!(write(rows), "\u{feff}姓名,\r\n3\r\n");
    }

    #[test]
    fn separators_and_quotes_stay_inside_their_cell() {
        assert_eq!(written("Li, \"Bo\""), "\"Li, \"\"Bo\"\"\"");
        assert_eq!(written("a\t=1"), "a =1");
        for text in ["a\nb", "a\rb", "a;=1"] {
            assert_eq!(written(text), format!("\"{text}\""));
        }
    }

    #[test]
    fn text_that_would_be_run_or_rewritten_stays_text() {
        for text in ["=1+1", "+86", "-2", "@Bo", " =A1", "＝1", "007", "202612345678"] {
            assert_eq!(written(text), format!("'{text}"));
        }
        for text in ["3-12", "1/2", "2021E123", "1.10", "12:30", "50%", "May 5", "3月12日", "true"]
        {
            assert_eq!(written(text), format!("'{text}"));
        }
        assert_eq!(written("=SUM(1,2)"), "\"'=SUM(1,2)\"");
        for text in ["", "0", "350", "10.5", "Mary-Jane", "May", "Nan", "Ann 2", "张三"] {
            assert_eq!(written(text), text);
        }
    }

    #[test]
    fn numbers_stay_numbers() {
        assert_eq!(Cell::number(-0.126, 2).0, "-0.13");
        assert_eq!(Cell::number(f64::NAN, 2), Cell::default());
    }
}
