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
    pub fn describe(&self, lang: Lang) -> String {
        let whole = self.file.as_deref().unwrap_or(words::pasted_text(lang));
        self.line.map_or_else(|| whole.into(), |line| words::at_line(lang, whole, line))
    }
}
