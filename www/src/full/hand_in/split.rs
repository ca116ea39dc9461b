//! Finds the hand-ins in whatever they were pasted from: a chat, a mail, a platform's spreadsheet.

use crate::full::unpack::{self, ENDING, is_filler};

pub struct Piece<'a> {
    /// Counted from 1.
    pub line: usize,
    /// What stands before it on its line, which is often the sender's name.
    pub label: &'a str,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    /// From its mark up to the next piece.
    Link(&'a str),
    Json(&'a str),
    /// An address with nothing of ours in it, such as the assignment's own.
    OtherLink,
}

pub fn split(text: &str) -> impl Iterator<Item = Piece<'_>> {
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
        Some(Piece { line, label: label.trim_matches(is_filler), kind })
    })
}

fn count_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

fn find_start(text: &str) -> Option<usize> {
    let mut places = text.char_indices().map(|(place, _)| place);
    places.find(|&place| [is_address, is_value, is_json].iter().any(|is| is(&text[place..])))
}

fn is_address(text: &str) -> bool {
    ["http://", "https://", "file://"].iter().any(|scheme| text.starts_with(scheme))
}

fn is_value(text: &str) -> bool {
    unpack::mark_of(text).is_some()
}

fn is_json(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '“', '”']))
}

/// The piece that `text` starts with, and its length.
fn read_piece(text: &str) -> (Kind<'_>, usize) {
    if is_json(text) {
        let length = object_length(text);
        return (Kind::Json(&text[..length]), length);
    }
    if is_value(text) {
        let length = value_length(text);
        return (Kind::Link(&text[..length]), length);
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

/// Up to the brace that closes the object, or if it is cut short, to the next line of other text.
fn object_length(text: &str) -> usize {
    let (mut depth, mut is_in_string, mut is_escaped) = (0, false, false);
    for (place, byte) in text.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_in_string ^= true,
            b'\n' => is_in_string = false,
            b'{' if !is_in_string => depth += 1,
            b'}' if !is_in_string && depth == 1 => return place + 1,
            b'}' if !is_in_string => depth -= 1,
            _ => {}
        }
    }
    let is_json_line =
        |line: &str| line.starts_with(|c: char| c.is_whitespace() || "\"]}".contains(c));
    let mut ends = text.match_indices('\n').map(|(place, _)| place);
    ends.find(|&end| !is_json_line(&text[end + 1..])).unwrap_or(text.len())
}
