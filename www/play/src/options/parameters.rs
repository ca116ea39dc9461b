//! Names and values, from a link or from the element's attributes, not yet checked.

use percent_encoding::percent_decode_str;
use push_your_luck::typed;
use serde::{Deserialize, Serialize};

use crate::link;

/// What ends a Chinese sentence. Chat programs take it for part of the link before it.
pub(super) const SENTENCE_ENDS: [char; 10] =
    ['。', '，', '、', '；', '：', '！', '？', '）', '」', '”'];
/// Far more than we have options. The rest of a link is not read.
const MOST: usize = 200;

/// Each name stands once.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Parameters(Vec<(String, String)>);

impl Parameters {
    /// Reads `a=1&b=2`, also as mail, editors and chat programs leave it.
    pub fn parse(query: &str) -> Self {
        let is_escaped_whole = !query.contains('=');
        let query = if is_escaped_whole { unescape(query) } else { query.into() };
        let mut parameters = Self::default();
        let mut parts = query.split('&').filter(|part| !part.is_empty()).take(MOST).peekable();
        while let Some(part) = parts.next() {
            let part = part.replace('+', " ");
            let (name, value) = part.split_once('=').unwrap_or((&part, ""));
            let (name, value) = (unescape(name), unescape(&undo_second_escape(value)));
            // HTML writes `&` as `&amp;`.
            let (mut name, mut value) = (name.trim().trim_start_matches("amp;"), value.as_str());
            if parts.peek().is_none() {
                name = name.trim_end_matches(SENTENCE_ENDS);
                value = value.trim_end_matches(SENTENCE_ENDS);
            }
            parameters.set(name, value);
        }
        parameters
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(known, _)| typed::is_name(known, name)).map(|(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A later value replaces an earlier one.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, known)) => *known = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    /// These, with `later` laid over them.
    pub fn and(mut self, later: &Self) -> Self {
        later.iter().for_each(|(name, value)| self.set(name, value));
        self
    }

    pub fn only(&self, names: &[&str]) -> Self {
        self.iter().filter(|(name, _)| is_among(name, names)).collect()
    }

    pub fn without(&self, names: &[&str]) -> Self {
        self.iter().filter(|(name, _)| !is_among(name, names)).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn to_query(&self) -> String {
        link::query(&Vec::from_iter(self.iter().map(|(name, value)| (name, value.into()))))
    }
}

impl<Name: AsRef<str>, Value: AsRef<str>> FromIterator<(Name, Value)> for Parameters {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Value)>>(pairs: Pairs) -> Self {
        let mut parameters = Self::default();
        for (name, value) in pairs {
            parameters.set(name.as_ref(), value.as_ref());
        }
        parameters
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| typed::is_name(name, known))
}

fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// In text that was escaped twice, every escape has become `%25` and two more digits.
fn undo_second_escape(text: &str) -> String {
    let is_doubled = |escape: &str| {
        let digits = escape.strip_prefix("25").and_then(|rest| rest.get(..2));
        let byte = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        byte.is_some_and(|byte| byte >= b' ' && !byte.is_ascii_alphanumeric())
    };
    let once = text.replace("%25", "%");
    let is_text = percent_decode_str(&once).decode_utf8().is_ok();
    if text.split('%').skip(1).all(is_doubled) && is_text { once } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_the_same_after_mail_editors_and_chat() {
        let meant = Parameters::from_iter([("game", "greed"), ("seed", "三 班")]);
        for query in [
            "game=greed&seed=%E4%B8%89%20%E7%8F%AD",
            "game=greed&seed=三+班",
            "game=greed&amp;seed=三+班",
            "game=greed&amp;amp;seed=三+班",
            "game=greed&amp%3Bseed=三+班",
            "game=greed&seed=三+班%E3%80%82",
            "game=greed&seed=%25E4%25B8%2589%2520%25E7%258F%25AD",
            "game%3Dgreed%26seed%3D%25E4%25B8%2589%2520%25E7%258F%25AD",
            "game=farkle&&seed=三+班&GAME=greed",
        ] {
            assert_eq!(Parameters::parse(query), meant, "{query}");
        }
    }

    #[test]
    fn a_percent_sign_or_a_full_stop_inside_a_link_is_kept() {
        for seed in ["100%", "50%off", "top 5%20", "5%ab", "%41", "完。"] {
            let link = Parameters::from_iter([("seed", seed), ("number", "1")]);
            assert_eq!(Parameters::parse(&link.to_query()), link);
        }
    }
}
