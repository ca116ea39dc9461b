use serde::{Deserialize, Serialize};
use ui::Lang;

use crate::words::hand_in as words;

/// Where the teacher can find a hand-in again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Source {
    /// `None` for pasted text.
    pub file: Option<String>,
    /// `None` for the whole of it.
    pub line: Option<usize>,
}

impl Source {
    /// Its line, if it is elsewhere in the same file as `other`.
    pub fn other_line_in(&self, other: &Self) -> Option<usize> {
        self.line
            .filter(|_| self.file.is_some() && self.file == other.file && self.line != other.line)
    }

    pub fn describe(&self, lang: Lang) -> String {
        let whole = self.file.as_deref().unwrap_or(words::pasted_text(lang));
        self.line.map_or_else(|| whole.into(), |line| words::at_line(lang, whole, line))
    }
}
