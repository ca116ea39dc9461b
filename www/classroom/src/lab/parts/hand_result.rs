//! A result at cards, as columns of a table.

use solver::HandResult;
use ui::Lang;

use crate::lab::charts::Cell;
use crate::words::lab as words;

pub fn head(lang: Lang) -> [&'static str; 4] {
    [words::expected, words::wins, words::draws, words::losses].map(|say| say(lang))
}

pub fn cells(hand: &HandResult) -> [Cell; 4] {
    [
        Cell::Signed(hand.expected),
        Cell::Chance(hand.win),
        Cell::Chance(hand.draw),
        Cell::Chance(hand.loss),
    ]
}
