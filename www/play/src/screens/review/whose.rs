//! Whether a reviewed game is the viewer's own. A link or a file may come from anyone.

use push_your_luck::{Game, Record};
use ui::Lang;

use crate::board::Voice;
use crate::context::Context;
use crate::pieces::Names;

const OWN_GAME: &str = "own-review";

#[derive(Clone, Copy)]
pub enum Whose {
    Own,
    Unknown,
}

impl Whose {
    /// Notes the game in the tab, since a route does not say whose game it holds.
    pub fn own(game: &Game, cx: &Context) -> Self {
        cx.store.note_in_tab(OWN_GAME, game.record());
        Self::Own
    }

    /// `game` may stop short of the one that was noted.
    pub fn recall(game: &Game, cx: &Context) -> Self {
        let Record { players, moves, .. } = game.record();
        match cx.store.noted::<Record>(OWN_GAME) {
            Some(own) if own.players == *players && own.moves.starts_with(moves) => Self::Own,
            _ => Self::Unknown,
        }
    }

    pub fn voice(self, lang: Lang, game: &Game) -> Voice {
        match self {
            Self::Own => Voice::new(lang, game.referee()),
            Self::Unknown => {
                Voice { lang, names: Names::of_others(lang, game.referee().players()) }
            }
        }
    }
}
