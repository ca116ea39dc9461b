//! A game as it stood after one of its moves.

use push_your_luck::Game;

use crate::board::{Scene, Voice, log};
use crate::verdict::name_move;
use crate::words::review as words;

pub struct Moment {
    pub game: Game,
    /// One move earlier, if there is one.
    before: Option<Game>,
}

impl Moment {
    pub fn of(whole: &Game, moves: usize) -> Self {
        let after = |moves| Game::replay_to(whole.record(), moves).ok();
        let game = after(moves).unwrap_or_else(|| whole.clone());
        Self { before: game.moves().len().checked_sub(1).and_then(after), game }
    }

    pub fn scene(&self) -> Scene {
        Scene::of(&self.game)
    }

    /// What the latest move did. The table's own line may be about an earlier one.
    pub fn line(&self, voice: &Voice, scene: &Scene) -> String {
        let (events, at_table) =
            (self.game.events(), log::latest(voice, scene, self.game.events()));
        let (Some(before), Some(&played)) = (&self.before, self.game.moves().last()) else {
            return at_table;
        };
        let caused = events[before.events().len()..].iter();
        let mut lines: Vec<String> = caused.filter_map(|&it| scene.narrate(voice, it)).collect();
        if lines.contains(&at_table) {
            return at_table;
        }
        // The referee says nothing of a hit or a roll until the card or the dice come.
        lines.pop().unwrap_or_else(|| {
            let name = voice.names.of(before.referee().chooser().unwrap_or_default());
            words::chose(voice.lang, &name, &name_move(voice.lang, before.referee(), played))
        })
    }
}
