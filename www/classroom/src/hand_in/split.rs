//! Finds the hand-ins in whatever they were pasted from: a chat, a mail, a platform's spreadsheet.

use play::records::unpack::{self, ENDING, is_filler};
use play::{files, pieces};

use super::table;

pub struct Piece {
    /// Counted from 1.
    pub line: usize,
    /// What stands before it on its line, which is often the sender's name.
    pub label: String,
    pub kind: Kind,
}

pub enum Kind {
    /// From its mark up to the next piece.
    Link(String),
    Json(String),
    /// An address with nothing of ours in it, such as the assignment's own.
    OtherLink,
    /// A student's row of a spreadsheet, with none of the above in it.
    NoAnswer,
}

pub fn split(text: &str) -> impl Iterator<Item = Piece> {
    answers(text).chain(rows_without_an_answer(text))
}

fn answers(text: &str) -> impl Iterator<Item = Piece> {
    let (mut last_start, mut last_end, mut line) = (0, 0, 1);
    std::iter::from_fn(move || {
        let start = last_end + find_start(&text[last_end..])?;
        let before = &text[last_start..start];
        let label = match before.rsplit_once(['\n', '\r']) {
            Some((_, label)) => label,
            None if last_end == 0 => before,
            None => "",
        };
        line += count_breaks(before);
        let (kind, length) = read_piece(&text[start..]);
        (last_start, last_end) = (start, start + length);
        Some(Piece { line, label: trim_label(label), kind })
    })
}

/// A line of chat is passed over, but a row of a spreadsheet stands for a student.
fn rows_without_an_answer(text: &str) -> impl Iterator<Item = Piece> {
    // JSON that is not in a cell falls apart at its commas.
    let is_answer =
        |cell: &str| is_address(cell) || is_value(cell) || (is_json(cell) && cell.ends_with('}'));
    let (mut last_start, mut line) = (0, 1);
    let rows = table::student_rows(text, is_answer).into_iter().flatten();
    rows.filter(|row| row.cells.iter().all(|cell| find_start(cell).is_none())).map(move |row| {
        line += count_breaks(&text[last_start..row.start]);
        last_start = row.start;
        let label = text[row.start..].split(['\n', '\r']).next().unwrap_or_default();
        Piece { line, label: trim_label(label), kind: Kind::NoAnswer }
    })
}

fn trim_label(label: &str) -> String {
    pieces::shorten(label.trim_matches(|c| is_filler(c) || "\",;".contains(c)))
}

fn count_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

/// Every place where a piece could start.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let places = text.char_indices().map(|(place, _)| place);
    places.filter(|&place| [is_address, is_value, is_json].iter().any(|is| is(&text[place..])))
}

fn find_start(text: &str) -> Option<usize> {
    starts(text).next()
}

fn is_address(text: &str) -> bool {
    ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme))
}

fn is_value(text: &str) -> bool {
    unpack::mark_of(text).is_some()
}

fn is_json(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '“', '”', '/']))
}

/// The piece that `text` starts with, and its length.
fn read_piece(text: &str) -> (Kind, usize) {
    if is_json(text) {
        let (json, length) = read_json(text);
        return (Kind::Json(json), length);
    }
    if is_value(text) {
        let length = value_length(text);
        return (Kind::Link(text[..length].into()), length);
    }
    // An address's own value follows its parameter's name, even if the line was wrapped between.
    let next = find_start(&text[1..]).map_or(text.len(), |next| next + 1);
    if is_value(&text[next..]) && unpack::follows_parameter(&text[..next]) {
        let (kind, length) = read_piece(&text[next..]);
        return (kind, next + length);
    }
    (Kind::OtherLink, text.find(char::is_whitespace).unwrap_or(next).min(next))
}

/// Up to the next piece. A value's own digits may spell a mark, so within a word only one that
/// follows an ending counts, as when two are pasted in a row.
fn value_length(text: &str) -> usize {
    let is_past = |&(place, c): &(usize, char)| {
        let is_digit = c.is_ascii_alphanumeric() || "-_".contains(c);
        !is_digit || (text[..place].ends_with(ENDING) && is_value(&text[place..]))
    };
    let word = text.char_indices().find(is_past).map_or(text.len(), |(place, _)| place);
    find_start(&text[word..]).map_or(text.len(), |next| word + next)
}

/// The object that `text` starts with, and its length in `text`.
fn read_json(text: &str) -> (String, usize) {
    // In a spreadsheet's cell every quote is doubled.
    let is_in_cell = text[1..].trim_start().starts_with("\"\"");
    let cell = is_in_cell.then(|| table::rest_of_cell(text));
    let json = cell.as_deref().unwrap_or(text);
    match files::object_length(json) {
        Some(length) => {
            let json = &json[..length];
            let doubled = if is_in_cell { json.matches('"').count() } else { 0 };
            // A cell whose quotes are not all doubled is shorter than that.
            let end = (0..=length + doubled).rfind(|&end| text.is_char_boundary(end));
            (json.into(), end.unwrap_or(1))
        }
        None => {
            let length = broken_object_length(text);
            (cell.unwrap_or_else(|| json_lines(&text[..length]).into()), length)
        }
    }
}

/// Up to the next piece that is not one of the object's own games or players.
fn broken_object_length(text: &str) -> usize {
    let is_inner = |place: usize| {
        let (before, object) = (text[..place].trim_end(), &text[place..]);
        let is_item = before.strip_suffix(',').is_some_and(|it| it.trim_end().ends_with('}'));
        let is_placed = is_item || before.ends_with('[') || before.ends_with("\":");
        // No hand-in is inside another, even if the cut came just where a game would start.
        let is_hand_in = || object.split('{').nth(1).is_some_and(|head| head.contains("\"graded"));
        is_json(object) && is_placed && !is_hand_in()
    };
    starts(text).skip(1).find(|&place| !is_inner(place)).unwrap_or(text.len())
}

/// `text` up to its first line of chat, so that an object that was cut short is reported as such.
fn json_lines(text: &str) -> &str {
    let is_json_line = |line: &str| line.trim_start().starts_with(['"', '“', '{', '}', ']', '/']);
    let mut ends = text.match_indices('\n').map(|(place, _)| place);
    text[..ends.find(|&end| !is_json_line(&text[end + 1..])).unwrap_or(text.len())].trim_end()
}
