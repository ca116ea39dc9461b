//! Puts a finished game in its players' profiles.

use push_your_luck::Game;
use solver::{Request, Review};

use crate::context::Context;
use crate::store::PlayedGame;

/// The game as each profile has it, with its key there.
#[derive(Default)]
pub struct Kept(Vec<(String, PlayedGame)>);

impl Kept {
    /// Unless the game `is_solved` already, its accuracy waits until a profile is opened.
    pub fn keep(game: &Game, is_solved: bool, cx: &mut Context) -> Self {
        let kept = cx.store.keep_game(game.record());
        crate::screens::profiles::retire_oldest(&cx.store);
        if is_solved && !kept.is_empty() {
            cx.ask(Request::Review(game.record().clone()));
        }
        Self(kept)
    }

    pub fn note_review(&mut self, review: &Review, cx: &Context) {
        for (key, played) in &mut self.0 {
            cx.store.note_review(key, played, review);
        }
    }
}
