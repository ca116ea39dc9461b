//! Mirrors the open screens and panels in the browser's history, with an entry for each step.

use platform::{History, Host, json};
use serde::{Deserialize, Serialize};

use crate::options::{Address, Parameters};

/// One link that was opened, and the entries that have been added since.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Visit {
    opened_at: f64,
    /// How many steps from the root its first entry is. A link can open several screens at once,
    /// and the first entry follows the player back from them. `None` until a screen is open.
    first_steps: Option<usize>,
}

/// What is stored with each of our entries.
#[derive(PartialEq, Serialize, Deserialize)]
struct Entry {
    visit: Visit,
    /// Among the visit's entries, counted from 0.
    index: usize,
    routes: Vec<String>,
}

/// Where the browser has gone.
pub enum Change {
    Nothing,
    Back {
        steps: usize,
    },
    Forward {
        routes: Vec<String>,
    },
    /// To another link.
    Elsewhere,
}

#[derive(Default)]
pub struct TabHistory {
    visit: Visit,
    /// We have asked the browser to go back, and write nothing until it has.
    is_going_back: bool,
    /// After repeated crashes the app waits at the root, and a reload should still find its screens.
    is_paused: bool,
}

fn read(history: &dyn History) -> Option<Entry> {
    json::parse(&history.state()?)
}

impl TabHistory {
    /// Returns the routes of the current entry, if it has been here before.
    pub fn begin(&mut self, host: &dyn Host) -> Option<Vec<String>> {
        self.is_paused = host.page().crashes > 1;
        let Some(entry) = host.history().and_then(read) else {
            self.visit = Visit { opened_at: host.now(), first_steps: None };
            return None;
        };
        if !self.is_of_this_visit(&entry) {
            self.visit = entry.visit;
        }
        Some(self.routes_of(entry))
    }

    pub fn is_going_back(&self) -> bool {
        self.is_going_back
    }

    /// `steps` is how far from the root the app is.
    pub fn read_change(&mut self, host: &dyn Host, steps: usize) -> Change {
        let was_asked_for = std::mem::take(&mut self.is_going_back);
        let entry = host.history().and_then(read).filter(|entry| self.is_of_this_visit(entry));
        let Some(entry) = entry else { return Change::Elsewhere };
        if was_asked_for {
            Change::Nothing
        } else if self.steps_of(&entry) < steps {
            Change::Back { steps: self.steps_of(&entry) }
        } else {
            Change::Forward { routes: self.routes_of(entry) }
        }
    }

    pub fn write(&mut self, host: &dyn Host, link: &Parameters, routes: &[String], steps: usize) {
        if self.is_paused {
            return;
        }
        let first_steps = self.visit.first_steps.map_or(steps, |first| first.min(steps));
        self.visit.first_steps = Some(first_steps);
        let Some(history) = host.history().filter(|_| !self.is_going_back) else { return };
        let (current, shown) = (read(history), history.address());
        let (here, wanted) = (current.as_ref().map_or(0, |it| it.index), steps - first_steps);
        let entry_at = |index: usize| {
            let routes = Vec::from_iter(routes.iter().take(first_steps + index).cloned());
            let address = Address::parse(&shown).with(link, routes.last().map(String::as_str));
            (address, Entry { visit: self.visit, index, routes })
        };
        if wanted < here {
            self.is_going_back = true;
            history.go_back(here - wanted);
        } else if wanted > here {
            // Several steps may have been taken while the browser was going back.
            for (address, entry) in (here + 1..=wanted).map(entry_at) {
                history.push(&address, &json::write(&entry));
            }
        } else {
            let (address, entry) = entry_at(here);
            if address != shown || current.as_ref() != Some(&entry) {
                history.replace(&address, &json::write(&entry));
            }
        }
    }

    /// Makes the first entry the root's, so that the next `write` adds one for each screen that a
    /// link opened. Only call this after a press: until then, Back must leave the site.
    pub fn add_way_to_root(&mut self, host: &dyn Host, link: &Parameters) {
        self.is_paused = false;
        let is_at_first = host.history().and_then(read).is_some_and(|entry| entry.index == 0);
        if is_at_first && self.visit.first_steps > Some(0) {
            self.write(host, link, &[], 0);
        }
    }

    fn is_of_this_visit(&self, entry: &Entry) -> bool {
        entry.visit.opened_at == self.visit.opened_at
    }

    fn steps_of(&self, entry: &Entry) -> usize {
        self.visit.first_steps.unwrap_or_default() + entry.index
    }

    /// The first entry may have moved nearer the root since this one was written, and this with it.
    fn routes_of(&self, mut entry: Entry) -> Vec<String> {
        entry.routes.truncate(self.steps_of(&entry));
        entry.routes
    }
}
