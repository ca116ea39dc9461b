//! Where an assignment is kept: on the learning platform if there is one, else on the device.
//! Never both, since students share computers and a teacher may reset an attempt.

use platform::json;
use play::context::Context;
use play::packed::{SUSPENDED, pack_as};
use play::records::unpack::unpack;
use play::store::{Id, Store};
use push_your_luck::Seed;
use serde::{Deserialize, Serialize};
use solver::Mark;

use super::{Assignment, Attempt, Tape};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// Tells this assignment from another that a teacher has since put in its place.
    id: String,
    name: String,
    attempt: SavedAttempt,
    best: Option<SavedAttempt>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SavedAttempt {
    number: u32,
    /// Only a random one, since a teacher's may be too long for a platform.
    seed: Option<String>,
    tape: Tape,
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

impl Assignment {
    /// Takes up what was last saved, if this tab has not seen it. Says whether there was any.
    pub(super) fn catch_up(&mut self, store: &Store) -> bool {
        let found: Option<Saved> = match &self.platform {
            Some(_) if self.saved.is_some() => None,
            Some(platform) => {
                unpack(SUSPENDED, &platform.suspended()).ok().and_then(|it| json::parse(&it))
            }
            None => store.read(&self.key),
        };
        let is_news = |saved: &Saved| saved.id == self.id && Some(saved) != self.saved.as_ref();
        let Some(saved) = found.filter(is_news) else { return false };
        let Some(attempt) = self.restore(&saved.attempt) else {
            if self.platform.is_none() {
                store.set_aside(&self.key);
            }
            return false;
        };
        self.attempt = attempt;
        self.earlier_best = saved.best.as_ref().and_then(|best| self.restore(best));
        if self.platform.is_none() {
            self.name = saved.name.clone();
        }
        self.saved = Some(saved);
        true
    }

    /// A commit is a trip to the platform's server, so it waits for what could not be played again:
    /// a choice, the end of a game, or a score.
    pub(super) fn save(&mut self, store: &Store, commits: bool) {
        let is_local = self.platform.is_none();
        let saved = Saved {
            id: self.id.clone(),
            name: if is_local { self.name.clone() } else { String::new() },
            attempt: self.pack(&self.attempt),
            best: self.earlier_best.as_ref().filter(|_| is_local).map(|best| self.pack(best)),
        };
        let Some(platform) = &self.platform else {
            if store.write(&self.key, &saved) {
                self.saved = Some(saved);
            }
            return;
        };
        let is_suspended = platform.suspend(&pack_as(SUSPENDED, &json::write(&saved)));
        if commits {
            let score = self.best().and_then(Attempt::score);
            let is_set = score.map_or(is_suspended, |score| platform.complete(score));
            self.is_recorded = platform.commit() && is_set && platform.gives_credit();
        }
        self.saved = Some(saved);
    }

    fn pack(&self, attempt: &Attempt) -> SavedAttempt {
        SavedAttempt {
            number: attempt.number,
            seed: self.class_seed.is_none().then(|| attempt.seed.as_str().into()),
            tape: Tape::of(attempt.games()),
            mark: attempt.mark,
        }
    }

    fn restore(&self, saved: &SavedAttempt) -> Option<Attempt> {
        let fixed = || super::seed_of_attempt(self.class_seed.as_ref(), saved.number);
        let seed = saved.seed.as_deref().map_or_else(fixed, Seed::new);
        let games = saved.tape.play_back(&self.table, &seed)?;
        Some(Attempt::new(saved.number, seed, games, saved.mark))
    }
}
