//! Mirrors the open screens and panels in the browser's history, with an entry for each step.

use platform::{History, Host, json};
use serde::{Deserialize, Serialize};

use crate::options::{Address, Parameters};

/// What is stored with each of our entries.
#[derive(PartialEq, Serialize, Deserialize)]
struct Entry {
    /// When the link was opened that this entry, and ours just before it, come from.
    visit: f64,
    /// How many steps from the root each of those entries is, ending with this one. A link can
    /// open several screens at once, so the first need not be 0.
    steps: Vec<usize>,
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
    visit: f64,
    /// We have asked the browser to go back, and write nothing until it has.
    is_going_back: bool,
}

fn read(history: &dyn History) -> Option<Entry> {
    json::parse(&history.state()?)
}

impl TabHistory {
    /// Returns the routes of the current entry, if it has been here before.
    pub fn begin(&mut self, host: &dyn Host) -> Option<Vec<String>> {
        let entry = host.history().and_then(read);
        self.visit = entry.as_ref().map_or_else(|| host.now(), |entry| entry.visit);
        entry.map(|entry| entry.routes)
    }

    /// `steps` is how far from the root the app is.
    pub fn read_change(&mut self, host: &dyn Host, steps: usize) -> Change {
        let was_asked_for = std::mem::take(&mut self.is_going_back);
        let entry = host.history().and_then(read).filter(|entry| entry.visit == self.visit);
        let Some(entry) = entry else { return Change::Elsewhere };
        match entry.steps.last() {
            _ if was_asked_for => Change::Nothing,
            Some(&there) if there < steps => Change::Back { steps: there },
            _ => Change::Forward { routes: entry.routes },
        }
    }

    pub fn write(&mut self, host: &dyn Host, link: &Parameters, routes: Vec<String>, steps: usize) {
        let Some(history) = host.history().filter(|_| !self.is_going_back) else { return };
        let current = read(history);
        let mut all_steps = current.as_ref().map(|it| it.steps.clone()).unwrap_or_default();

        // The visit's first entry stays, since the one before it is not ours.
        let too_far = all_steps.iter().skip(1).filter(|&&known| known > steps).count();
        if too_far > 0 {
            self.is_going_back = true;
            history.go_back(too_far);
            return;
        }

        let is_new_step = all_steps.last().is_some_and(|&last| last < steps);
        if !is_new_step {
            all_steps.pop();
        }
        all_steps.push(steps);
        let shown = history.address();
        let address = Address::parse(&shown).with(link, routes.last().map(String::as_str));
        let entry = Entry { visit: self.visit, steps: all_steps, routes };
        if is_new_step {
            history.push(&address, &json::write(&entry));
        } else if address != shown || current.as_ref() != Some(&entry) {
            history.replace(&address, &json::write(&entry));
        }
    }
}
