//! Tries a set of puzzles before a class gets any, since some rules have too few hard choices.

use play::context::Context;
use solver::{PuzzleQuery, Reply, Request};
use ui::Phrase;

use crate::words::teach as words;

/// Among fewer, one answer more or less passes any limit.
const LEAST_TO_BALANCE: usize = 10;

#[derive(Default)]
pub struct Trial {
    /// Like those that the lesson's assignment will have.
    pub set: Option<PuzzleQuery>,
    asked: Option<PuzzleQuery>,
    /// The latest set that was tried, and what is wrong with it.
    result: Option<(PuzzleQuery, Option<Phrase>)>,
}

impl Trial {
    fn result_for(&self, set: &PuzzleQuery) -> Option<&Option<Phrase>> {
        self.result.as_ref().filter(|(tried, _)| tried == set).map(|(_, fault)| fault)
    }

    pub fn fault(&self) -> Option<Phrase> {
        self.result_for(self.set.as_ref()?)?.clone()
    }

    pub fn ask(&mut self, cx: &mut Context) {
        self.asked = self.set.clone().filter(|set| self.result_for(set).is_none());
        if let Some(set) = &self.asked {
            cx.ask_in_background(Request::Puzzles(set.clone()));
        }
    }

    pub fn on_reply(&mut self, reply: &Reply) {
        let Some(set) = self.asked.take() else { return };
        let fault = match reply {
            Reply::Puzzles(found) if found.is_balanced || set.count < LEAST_TO_BALANCE => None,
            Reply::Puzzles(_) => Some(Phrase::new(words::too_easy)),
            _ => Some(Phrase::new(words::no_puzzles)),
        };
        self.result = Some((set, fault));
    }
}
