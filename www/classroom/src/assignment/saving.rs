//! Where an assignment is kept: on the learning platform if there is one, else on the device.
//!
//! With a platform, the device keeps only a backup, in case a commit was lost. It is filed under
//! a random name that the platform holds. So another student on the same computer never gets it,
//! and nor does one whose attempt the teacher has reset.

use platform::json;
use play::context::Context;
use play::packed::{SUSPENDED, pack_as};
use play::records::unpack::unpack;
use play::store::{Id, Store};
use push_your_luck::Seed;
use serde::{Deserialize, Serialize};
use solver::Mark;

use super::platform::{LONGEST_SUSPEND_DATA, Platform};
use super::{Assignment, Attempt, Tape};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// Tells this assignment from another that a teacher has since put in its place.
    id: String,
    pub name: String,
    attempt: SavedAttempt,
    best: Option<SavedAttempt>,
    /// On a platform, the name of the device's backup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    backup: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedAttempt {
    number: u32,
    /// Only a random one, since a teacher's may be too long for a platform.
    seed: Option<String>,
    tape: Tape,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers: Vec<String>,
    mark: Option<Mark>,
}

/// Two hosted copies of one assignment have a key each. Links of the first release have no
/// `assignment` option, and keep the key that they had.
pub(super) fn key(id: &str, cx: &Context) -> String {
    let page = cx.page().address.split(['?', '#']).next().unwrap_or_default();
    if cx.options.assignment.is_none() || !page.starts_with("http") {
        return format!("assignment:{id}");
    }
    format!("assignment:{id}:{}", Id::of(page.trim_end_matches("index.html")))
}

impl Saved {
    /// It only grows as a student plays on.
    fn progress(&self) -> (u32, usize, bool) {
        let SavedAttempt { number, tape, answers, mark, .. } = &self.attempt;
        (*number, tape.moves() + answers.len(), mark.is_some())
    }

    /// The earlier best attempt is left out if there is no room. The platform has its score.
    fn suspend_data(&self) -> String {
        let whole = pack_as(SUSPENDED, &json::write(self));
        if whole.len() <= LONGEST_SUSPEND_DATA {
            return whole;
        }
        pack_as(SUSPENDED, &json::write(&Self { best: None, ..self.clone() }))
    }
}

fn backup_key(name: &str) -> String {
    format!("assignment-backup:{name}")
}

impl Assignment {
    /// Takes up what another tab has saved since this one last looked. Says whether there was any.
    pub(super) fn catch_up(&mut self, store: &Store) -> bool {
        if self.platform.is_some() {
            return false;
        }
        let is_news = |saved: &Saved| saved.id == self.id && Some(saved) != self.saved.as_ref();
        let Some(saved) = store.read(&self.key).filter(is_news) else { return false };
        if !self.adopt(&saved) {
            store.set_aside(&self.key);
            return false;
        }
        self.saved = Some(saved);
        true
    }

    /// Takes up what the platform holds, or the backup if that has got further.
    pub(super) fn resume_from_platform(&mut self, store: &Store) {
        let Some(platform) = &self.platform else { return };
        let text = unpack(SUSPENDED, &platform.suspended()).unwrap_or_default();
        let Some(held) = json::parse::<Saved>(&text).filter(|held| held.id == self.id) else {
            return;
        };
        let is_from_server = platform.is_fresh();
        self.backup = held.backup.clone().unwrap_or(self.backup.clone());
        let key = backup_key(&self.backup);
        let backup = store.noted_on_device::<Saved>(&key);
        let further = backup.filter(|backup| backup.progress() > held.progress());
        let has_used_backup = further.is_some_and(|backup| self.adopt(&backup));
        if !has_used_backup {
            self.adopt(&held);
        }
        if has_used_backup || !is_from_server {
            // Marking it again brings back each choice's row, which the platform may lack.
            self.attempt.mark = None;
        } else {
            store.forget_on_device(&key);
        }
    }

    /// Says whether `saved` could be played back. If not, nothing changes.
    pub(super) fn adopt(&mut self, saved: &Saved) -> bool {
        let Some(attempt) = self.attempt_of(saved) else { return false };
        self.attempt = attempt;
        self.earlier_best = saved.best.as_ref().and_then(|best| self.restore(best));
        if self.platform.is_none() {
            self.name = saved.name.clone();
        }
        true
    }

    /// A commit is a trip to the platform's server, so it waits for what could not be played again:
    /// a choice, the end of a game, or a score.
    pub(super) fn save(&mut self, store: &Store, commits: bool) {
        let (saved, score) = (self.snapshot(), self.best().and_then(Attempt::score));
        let Some(platform) = &mut self.platform else {
            if store.write(&self.key, &saved) {
                self.saved = Some(saved);
            }
            if self.has_work() {
                store.host().database().ask_to_persist();
            }
            return;
        };
        if platform.gives_credit() {
            store.note_on_device(&backup_key(&self.backup), &saved);
        }
        platform.suspend(saved.suspend_data());
        if commits {
            platform.commit(score);
        }
    }

    /// Sends everything to the platform once more.
    pub(super) fn resend(&mut self, store: &Store) {
        self.platform.iter_mut().for_each(Platform::doubt_last_commit);
        self.save(store, true);
    }

    pub(super) fn snapshot(&self) -> Saved {
        let is_local = self.platform.is_none();
        Saved {
            id: self.id.clone(),
            name: if is_local { self.name.clone() } else { String::new() },
            attempt: self.pack(&self.attempt),
            best: self.earlier_best.as_ref().map(|best| self.pack(best)),
            backup: (!is_local).then(|| self.backup.clone()),
        }
    }

    pub(super) fn attempt_of(&self, saved: &Saved) -> Option<Attempt> {
        self.restore(&saved.attempt)
    }

    fn pack(&self, attempt: &Attempt) -> SavedAttempt {
        SavedAttempt {
            number: attempt.number,
            seed: self.class_seed.is_none().then(|| attempt.seed.as_str().into()),
            tape: Tape::of(attempt.games()),
            answers: attempt.answers.clone(),
            mark: attempt.mark,
        }
    }

    fn restore(&self, saved: &SavedAttempt) -> Option<Attempt> {
        let fixed = || super::seed_of_attempt(self.class_seed.as_ref(), saved.number);
        let seed = saved.seed.as_deref().map_or_else(fixed, Seed::new);
        let games = saved.tape.play_back(&self.table, &seed)?;
        let mut attempt = Attempt::new(saved.number, seed, games, saved.mark);
        attempt.answers = saved.answers.iter().take(self.graded).cloned().collect();
        Some(attempt)
    }
}
