//! What was just deleted or ended, and how to bring it back.

use ui::Phrase;

use super::Context;
use crate::words::common;

pub(crate) struct Undo {
    /// What was done, such as "The table was cleared."
    pub what: Phrase,
    restore: Box<dyn FnOnce(&mut Context)>,
    /// Whether the update that offered it is still running.
    is_new: bool,
}

impl Context {
    /// Shows `what` with an Undo button, until the player goes to another screen. Several steps are
    /// undone latest first. After `restore`, the top screen gets `undone`.
    pub fn offer_undo(&mut self, what: Phrase, restore: impl FnOnce(&mut Self) + 'static) {
        self.announce(what.say(self.lang).into());
        self.undos.push(Undo { what, restore: Box::new(restore), is_new: true });
    }

    pub(crate) fn undo(&mut self) {
        if let Some(undo) = self.undos.pop() {
            (undo.restore)(self);
            self.announce(common::undone(self.lang).into());
        }
    }

    pub(crate) fn age_undos(&mut self) {
        self.undos.iter_mut().for_each(|undo| undo.is_new = false);
    }

    /// A deletion that itself changes the screen can still be undone there.
    pub(crate) fn drop_old_undos(&mut self) {
        self.undos.retain(|undo| undo.is_new);
    }
}
