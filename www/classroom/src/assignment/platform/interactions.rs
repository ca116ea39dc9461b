//! Each marked choice as a row of `cmi.interactions`, for the platform's reports.

use platform::Scorm;
use solver::MarkedChoice;

use super::element::{self, Element};

/// A server limits the fields of one request: PHP to 1000, unless it is set otherwise.
const ROWS_IN_A_COMMIT: usize = 50;

/// The rows of this visit.
pub struct Interactions {
    batches: Vec<Vec<Element>>,
    /// How many batches have been committed at least once.
    sent: usize,
    /// The index after the last row.
    end: usize,
    /// False after a reload of our frame, when the platform may already count any row as sent.
    is_fresh: bool,
}

impl Interactions {
    pub fn new(is_fresh: bool) -> Self {
        Self { batches: Vec::new(), sent: 0, end: 0, is_fresh }
    }

    /// An attempt has its own indexes, so one that is marked twice is not listed twice.
    pub fn add(&mut self, api: &dyn Scorm, attempt: u32, choices: &[MarkedChoice]) {
        // Interactions are optional, and a platform without them has no count.
        let Ok(count) = api.get("cmi.interactions._count").trim().parse::<usize>() else { return };
        // The list may have no gap, even if an earlier attempt's rows are missing.
        let earlier_rows = (attempt as usize).saturating_sub(1).saturating_mul(choices.len());
        let first = earlier_rows.min(count.max(self.end));
        for (place, choice) in choices.iter().enumerate() {
            if place % ROWS_IN_A_COMMIT == 0 {
                self.batches.push(Vec::new());
            }
            let id = format!("attempt{attempt}-game{}-choice{}", choice.game, place + 1);
            if let Some(batch) = self.batches.last_mut() {
                batch.extend(row(first + place, &id, choice));
            }
        }
        self.end = self.end.max(first + choices.len());
    }

    /// Says whether the platform accepted every commit. It stops at the first that fails.
    pub fn send(&mut self, api: &dyn Scorm, is_resend: bool) -> bool {
        let first = if is_resend { 0 } else { self.sent };
        for (index, batch) in self.batches.iter().enumerate().skip(first) {
            let has_been_sent = index < self.sent || !self.is_fresh;
            self.sent = self.sent.max(index + 1);
            if !element::commit(api, batch, &[], has_been_sent) {
                return false;
            }
        }
        true
    }
}

/// The type `choice` would allow only one letter as an answer. The result is the accuracy.
fn row(index: usize, id: &str, choice: &MarkedChoice) -> [Element; 5] {
    let name = |field| format!("cmi.interactions.{index}.{field}");
    [
        Element::text(name("id"), id),
        Element::word(name("type"), "fill-in", "performance"),
        Element::text(name("student_response"), &choice.played),
        Element::text(name("correct_responses.0.pattern"), &choice.best),
        Element::score(name("result"), choice.accuracy),
    ]
}
