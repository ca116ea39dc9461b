//! The lines of the live region, which a screen reader speaks as they are added.

use std::collections::VecDeque;

/// Enough for a screen reader to catch up with a burst of lines.
const MOST_LINES: usize = 100;

#[derive(Default)]
pub struct Announcements {
    /// Each has a key of its own, and so a new node: a repeated line is spoken again.
    lines: VecDeque<(usize, String)>,
    next_key: usize,
    first_unspoken: usize,
    /// While this is set, new lines are dropped.
    pub is_muted: bool,
}

impl Announcements {
    pub fn add(&mut self, line: String) {
        if self.is_muted {
            return;
        }
        self.lines.push_back((self.next_key, line));
        self.next_key += 1;
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }

    /// Call this when the page has been drawn with the lines so far.
    pub fn mark_spoken(&mut self) {
        self.first_unspoken = self.next_key;
    }

    /// Someone who reads through the page would still find them.
    pub fn remove_spoken(&mut self) {
        while self.lines.front().is_some_and(|(key, _)| *key < self.first_unspoken) {
            self.lines.pop_front();
        }
    }

    /// Each line, after its key.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        self.lines.iter().map(|(key, line)| (*key, line.as_str()))
    }
}
