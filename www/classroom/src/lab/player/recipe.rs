//! Reads a student's text as sliders, or else as code.

use push_your_luck::GameId;
use solver::lab::{Fault, FaultKind, Recipe};

use super::slider_code;

/// In bytes.
pub const LONGEST_CODE: usize = 50_000;

/// What the sliders wrote needs no sandbox, so it works where there can be none.
pub fn read(text: &str, game: GameId) -> Result<Recipe, Fault> {
    if text.len() > LONGEST_CODE {
        return Err(FaultKind::TooLong.into());
    }
    let code = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    // Chat apps and web pages slip in invisible characters, and old editors end with one.
    let code = code.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    match slider_code::read(&code) {
        Some(sliders) if sliders.game() == game => Ok(Recipe::Sliders(sliders)),
        Some(_) => Err(FaultKind::OtherGame.into()),
        None => Ok(Recipe::Code(code)),
    }
}
