//! A result at cards, as columns of a table.

use super::charts::Cell;
use super::words;
use crate::full::HandResult;
use crate::words::Lang;

impl HandResult {
    pub(super) fn head(lang: Lang) -> [&'static str; 4] {
        [words::expected, words::wins, words::draws, words::losses].map(|say| say(lang))
    }

    pub(super) fn cells(&self) -> [Cell; 4] {
        [
            Cell::Signed(self.expected),
            Cell::Chance(self.win),
            Cell::Chance(self.draw),
            Cell::Chance(self.loss),
        ]
    }
}
