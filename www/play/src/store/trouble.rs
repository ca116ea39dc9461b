//! What can go wrong with storage. The player is told of each kind once in a visit.

use ui::Lang;

use super::Store;
use super::saved_games::MOST_SAVED;
use crate::words::store as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved,
    NoDatabase,
    Damaged,
    Newer,
    GameDropped,
}

impl Trouble {
    pub fn explain(self, lang: Lang) -> String {
        match self {
            Self::NotSaved => words::not_saved(lang).into(),
            Self::NoDatabase => words::no_database(lang).into(),
            Self::Damaged => words::damaged(lang).into(),
            Self::Newer => words::newer(lang).into(),
            Self::GameDropped => words::game_dropped(lang, MOST_SAVED),
        }
    }
}

impl Store {
    /// The trouble that the player has not yet been told of.
    pub fn take_trouble(&mut self) -> Vec<Trouble> {
        std::mem::take(self.untold_trouble.get_mut())
    }

    pub(super) fn report(&self, trouble: Trouble) {
        let mut known = self.known_trouble.borrow_mut();
        let is_implied = trouble == Trouble::NoDatabase && known.contains(&Trouble::NotSaved);
        if !known.contains(&trouble) && !is_implied {
            known.push(trouble);
            self.untold_trouble.borrow_mut().push(trouble);
        }
    }
}
