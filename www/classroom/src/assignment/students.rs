//! Students who share one browser. One attempt is open, and the others wait for their owners.

use play::store::Store;

use super::Assignment;
use super::saving::Saved;

impl Assignment {
    /// Whether the open attempt is anything that a student could lose, or inherit.
    pub(super) fn has_work(&self) -> bool {
        self.attempt.choices() > 0 || self.attempt.number > 1
    }

    /// Whether someone who arrives must be asked.
    pub(super) fn has_unknown_owner(&self, store: &Store) -> bool {
        self.platform.is_none() && (self.has_work() || self.is_shared(store))
    }

    pub(super) fn is_shared(&self, store: &Store) -> bool {
        self.platform.is_none() && !self.waiting(store).is_empty()
    }

    pub(super) fn waiting(&self, store: &Store) -> Vec<Saved> {
        store.read(&self.waiting_key()).unwrap_or_default()
    }

    /// Puts the open attempt aside, and opens `wanted`, or else a new one. Says whether it could:
    /// nothing changes if there is no room, or if another tab has taken `wanted`.
    pub(super) fn change_student(&mut self, wanted: Option<&Saved>, store: &Store) -> bool {
        let mut waiting = self.waiting(store);
        if let Some(wanted) = wanted {
            let Some(index) = waiting.iter().position(|it| it == wanted) else { return false };
            waiting.remove(index);
        }
        waiting.extend(self.has_work().then(|| self.snapshot()));
        if !store.write(&self.waiting_key(), &waiting) {
            return false;
        }
        match wanted {
            Some(wanted) if self.adopt(wanted) => self.save(store, true),
            _ => self.start_afresh(store),
        }
        true
    }

    /// Opens an attempt that was erased. Work that has been done since waits for its owner.
    pub(super) fn bring_back(&mut self, erased: &Saved, store: &Store) {
        self.catch_up(store);
        if self.has_work() {
            self.change_student(None, store);
        }
        if self.adopt(erased) {
            self.save(store, true);
        }
    }

    /// Erases the open attempt.
    pub(super) fn start_afresh(&mut self, store: &Store) {
        (self.name, self.earlier_best) = (String::new(), None);
        self.begin_attempt(1, store);
    }

    fn waiting_key(&self) -> String {
        format!("{}:waiting", self.key)
    }
}
