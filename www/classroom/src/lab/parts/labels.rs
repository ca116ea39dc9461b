//! Names for a number of dice and for a card, in charts and sentences.

use ui::Lang;

use crate::words::lab as words;

pub fn dice(lang: Lang, dice: usize) -> String {
    if dice == 1 { words::one_die(lang).into() } else { words::some_dice(lang, dice) }
}

/// `halves` is the card's value in half points, or 0 for a card that lies face down.
pub fn card(lang: Lang, halves: u32) -> String {
    match halves {
        0 => words::face_down(lang).into(),
        1 => "½".into(),
        2 => "A".into(),
        _ => (halves / 2).to_string(),
    }
}
