//! Whether a reviewed game is the viewer's own. A link or a file may come from anyone.

use push_your_luck::Game;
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
    /// Notes its moves in the tab, since a route does not say whose game it holds.
    pub fn own(game: &Game, cx: &Context) -> Self {
        cx.store.note_in_tab(OWN_GAME, &game.record().moves);
        Self::Own
    }

    /// `game` may stop short of the one that was noted.
    pub fn recall(game: &Game, cx: &Context) -> Self {
        match cx.store.noted::<Vec<String>>(OWN_GAME) {
            Some(moves) if moves.starts_with(&game.record().moves) => Self::Own,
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
