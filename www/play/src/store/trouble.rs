//! What can go wrong with storage. The player is told of each kind once in a visit.

use super::Store;
use crate::words::store as words;
use ui::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved,
    NoDatabase,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn explain(self, lang: Lang) -> &'static str {
        match self {
            Self::NotSaved => words::not_saved(lang),
            Self::NoDatabase => words::no_database(lang),
            Self::Damaged => words::damaged(lang),
            Self::Newer => words::newer(lang),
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
