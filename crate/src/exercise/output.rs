//! Reads an output as people's programs write it.

use crate::typed;

/// How lines of source code begin, in the starters' languages.
const CODE: [&str; 9] =
    ["#include", "import ", "def ", "class ", "public ", "int main", "using ", "package ", "from "];

/// Why an output is not one answer to each line. Lines count from 1, and blank ones do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Fault {
    /// It has no line.
    Empty,
    /// It is not text.
    Binary,
    /// It is a program, and not what the program wrote.
    SourceCode,
    /// It is the input.
    Input,
    /// The program wrote `text` in front of an answer.
    Prompt { line: usize, text: String },
    /// `text` is no answer, such as a debugging line.
    Stray { line: usize, text: String },
    /// It has the wrong number of lines.
    LineCount { got: usize, expected: usize },
}

pub(super) fn lines(output: &str) -> Vec<String> {
    let clean = |line: &str| line.replace(['\0', '\u{feff}', '\u{1a}'], "").trim().to_string();
    output.split(['\n', '\r']).map(clean).filter(|line| !line.is_empty()).collect()
}

/// Its words, with each number in one form: `+7.50` is `7.5`.
pub(super) fn words(line: &str) -> Vec<String> {
    typed::fold(line)
        .split_whitespace()
        .map(|word| plain_number(word).unwrap_or(word.into()))
        .collect()
}

fn plain_number(word: &str) -> Option<String> {
    let (sign, digits) =
        word.strip_prefix('-').map_or(("", word.trim_start_matches('+')), |it| ("-", it));
    let digits = if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        digits
    };
    let number = typed::number(if digits.is_empty() && word.contains('0') { "0" } else { digits })?;
    let (whole, half) = (number as u32, if number.fract() == 0.0 { "" } else { ".5" });
    Some(format!("{}{whole}{half}", if number == 0.0 { "" } else { sign }))
}

fn is_answer(line: &str) -> bool {
    let is_known = |word: &String| {
        ["-", "error", "winner", "bust"].contains(&word.as_str())
            || word.parse::<i64>().is_ok()
            || word.split_once('.').is_some_and(|(whole, _)| whole.parse::<i64>().is_ok())
    };
    words(line).iter().all(is_known)
}

pub(super) fn find_fault(got: &[String], input: &str, expected: &[&String]) -> Option<Fault> {
    let text = got.concat();
    let unprintable = text
        .chars()
        .filter(|&c| (c.is_control() && c != '\t' && c != '\u{1b}') || c == '\u{fffd}')
        .count();
    let is_code = |line: &&String| {
        CODE.iter().any(|start| line.starts_with(start)) || line.ends_with([';', '{', '}'])
    };
    if got.is_empty() {
        return Some(Fault::Empty);
    } else if unprintable > text.len() / 20 {
        return Some(Fault::Binary);
    } else if got.iter().filter(is_code).count() > got.iter().filter(|line| is_answer(line)).count()
    {
        return Some(Fault::SourceCode);
    } else if got.iter().eq(input.lines()) {
        return Some(Fault::Input);
    }
    let is_whole = got.len() == expected.len();
    if let Some(place) = got.iter().position(|line| !is_answer(line)) {
        let (line, text) = (place + 1, &got[place]);
        let before_answer =
            expected.get(place).and_then(|answer| text.strip_suffix(answer.as_str()));
        match before_answer.map(str::trim) {
            Some(prompt) if got.len() <= expected.len() + 1 => {
                return Some(Fault::Prompt { line, text: prompt.into() });
            }
            _ if !is_whole => return Some(Fault::Stray { line, text: text.clone() }),
            _ => {}
        }
    }
    (!is_whole).then_some(Fault::LineCount { got: got.len(), expected: expected.len() })
}
