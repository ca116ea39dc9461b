//! Which better moves the review may print. A choice that can be tried again keeps its answer.

use std::cell::RefCell;
use std::rc::Rc;

/// A clone shares the tries, so that the screen for trying again can note one.
#[derive(Clone, Default)]
pub struct Answers {
    /// Places among the game's moves.
    tried: Rc<RefCell<Vec<usize>>>,
    pub are_all_shown: bool,
}

impl Answers {
    pub fn note_try(&self, place: usize) {
        self.tried.borrow_mut().push(place);
    }

    pub fn is_shown(&self, place: usize) -> bool {
        self.are_all_shown || self.tried.borrow().contains(&place)
    }
}
