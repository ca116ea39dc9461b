//! A student's player: how it is written, and how it becomes a table of choices.

pub mod examples;
mod fault;
mod slider_code;
pub mod sliders;
pub mod words;

use push_your_luck::greed::{ChoiceTable, Questions};
use push_your_luck::{GameId, ten_and_half};
use serde::{Deserialize, Serialize};

pub use self::fault::Fault;
pub use self::sliders::Sliders;
use super::Subject;
use super::work::Answer;
use crate::full::Contender;

/// In bytes.
pub const LONGEST_CODE: usize = 50_000;

#[derive(Clone, Serialize, Deserialize)]
pub enum Recipe {
    Sliders(Sliders),
    Code(String),
}

impl Recipe {
    /// What the sliders wrote needs no sandbox, so it works where there can be none.
    pub fn read(text: &str, game: GameId) -> Result<Self, Fault> {
        if text.len() > LONGEST_CODE {
            return Err(Fault::too_long());
        }
        let code = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
        // Chat apps and web pages slip in invisible characters, and old editors end with one.
        let code = code.replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
        match Sliders::read(&code) {
            Some(sliders) if sliders.game() == game => Ok(Self::Sliders(sliders)),
            Some(_) => Err(Fault::other_game()),
            None => Ok(Self::Code(code)),
        }
    }
}

/// Code is never run here: a request with code that gets this far has found no sandbox.
pub fn tabulate(subject: &Subject, recipe: &Recipe) -> Answer {
    let sliders = if let Recipe::Sliders(sliders) = recipe { Some(sliders) } else { None };
    let answers = match subject {
        Subject::Greed(rules) => {
            let Ok(questions) = Questions::new(rules) else { return Answer::TooLarge };
            sliders
                .map(|it| ChoiceTable::tabulate(&questions, |now| it.rolls(now)).as_bytes().into())
        }
        Subject::Cards(rules) => {
            sliders.map(|it| ten_and_half::Strategy::tabulate(rules, |now| it.hits(now)).to_bytes())
        }
    };
    Answer::Table(answers.map(Contender::Answers).ok_or_else(Fault::blocked))
}
