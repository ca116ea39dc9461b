//! Finds what [`packed`] wrote in any text, and turns it back into JSON.

use ui::Phrase;

use crate::files;
use crate::packed::{self, DIGITS, END, HAND_IN, REPLAY, SHORT};
use crate::words::unpack as words;

/// The digits of [`END`].
pub const ENDING: &str = "8A";

/// A damaged value comes with as much JSON as it spells.
#[derive(Debug)]
pub enum Fault {
    Cut(String),
    /// It does not match its check digits.
    Altered(String),
    TooLarge,
    Newer,
}

impl From<Fault> for Phrase {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Cut(_) => Self::new(words::cut),
            Fault::Altered(_) => Self::new(words::altered),
            Fault::TooLarge => files::too_large(),
            Fault::Newer => Self::new(words::newer),
        }
    }
}

/// Mail programs wrap and quote long lines, and chat programs slip in places to break them.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

/// [`REPLAY`] or [`HAND_IN`], if `text` starts with such a value, of any version.
pub fn mark_of(text: &str) -> Option<&'static str> {
    let starts_with = |mark: &&str| text.starts_with(&mark[..1]) && open(mark, text).is_some();
    [REPLAY, HAND_IN].into_iter().find(starts_with)
}

/// Whether a value that comes after `before` is a link parameter's.
pub fn follows_parameter(before: &str) -> bool {
    let before = before.trim_end_matches(is_filler);
    before.ends_with('=') || before.ends_with("%3D")
}

/// `text` from its first value on. A parameter's goes first, since a path may spell a mark too.
pub fn find(text: &str) -> Option<&str> {
    let places = text.char_indices().map(|(place, _)| place);
    let mut starts = places.filter(|&place| mark_of(&text[place..]).is_some());
    let start = starts.clone().find(|&place| follows_parameter(&text[..place]));
    Some(&text[start.or_else(|| starts.next())?..])
}

/// The JSON in the value that `text` starts with.
pub fn unpack(mark: &str, text: &str) -> Result<String, Fault> {
    let (version, rest) = open(mark, text).ok_or(Fault::Altered(String::new()))?;
    if !mark.ends_with(version) {
        return Err(Fault::Newer);
    }
    let mut digits = rest.map_while(|c| DIGITS.iter().position(|&digit| char::from(digit) == c));
    let check: Vec<u8> = digits.by_ref().take(4).map(|digit| DIGITS[digit]).collect();
    let mut next_code = || match digits.next()? {
        short @ ..SHORT => Some(short),
        high => Some(SHORT + (high - SHORT) * 64 + digits.next()?),
    };
    let (phrases, mut json) = (packed::phrases(), Vec::new());
    let is_ended = loop {
        match next_code().filter(|_| check.len() == 4) {
            _ if json.len() > files::LARGEST => return Err(Fault::TooLarge),
            Some(END) => break true,
            Some(code) => json.extend_from_slice(&phrases[code]),
            None => break false,
        }
    };
    let text = String::from_utf8_lossy(&json).into_owned();
    match (check == packed::check(&json), is_ended) {
        (true, _) => Ok(text),
        (false, true) => Err(Fault::Altered(text)),
        (false, false) => Err(Fault::Cut(text)),
    }
}

/// The digit of the version, and what follows it, if `text` starts with the letters of `mark`.
fn open(mark: &str, text: &str) -> Option<(char, impl Iterator<Item = char>)> {
    let mut rest = text.chars().filter(|&c| !is_filler(c));
    let letters = &mark[..mark.len() - 1];
    let has_letters = letters.chars().all(|letter| rest.next() == Some(letter));
    Some((rest.next().filter(|c| has_letters && c.is_ascii_digit())?, rest))
}
