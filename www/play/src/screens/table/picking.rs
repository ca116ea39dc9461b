//! The dice that a person has picked and not yet kept, which the tab keeps through a reload.

use super::Table;
use crate::board::Picked;
use crate::context::Context;
use crate::sound::Sound;
use crate::store::Id;

const KEY: &str = "picked";

impl Table {
    pub(super) fn pick(&mut self, picked: Picked, cx: &mut Context) {
        self.picked = picked;
        cx.play(Sound::Tick(picked.count()), 0, false);
        cx.store.note_in_tab(KEY, &(self.position(), picked));
        self.prompt().announce_picked(&self.session.voice(cx.lang), &self.scene, cx);
    }

    pub(super) fn recall_picked(&mut self, cx: &Context) {
        let noted = cx.store.noted::<(Id, Picked)>(KEY);
        if let Some((_, picked)) = noted.filter(|(position, _)| *position == self.position()) {
            self.picked = picked;
        }
    }

    pub(super) fn forget_picked(&mut self, cx: &Context) {
        self.picked = Picked::default();
        cx.store.forget_note(KEY);
    }

    fn position(&self) -> Id {
        Id::of(&self.game().record().moves.join(","))
    }
}
