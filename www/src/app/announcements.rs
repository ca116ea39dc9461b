//! The lines of the live region, which a screen reader speaks as they are added.

use std::collections::VecDeque;

use crate::pieces;
use crate::view::View;

/// Enough for a screen reader to catch up with an instant round of eight.
const KEPT: usize = 100;

#[derive(Default)]
pub(super) struct Announcements {
    /// Each has a key of its own, and so a new node: a repeated line is spoken again.
    lines: VecDeque<(usize, String)>,
    next_key: usize,
    first_unspoken: usize,
    /// On someone else's page, nothing is said until the game is used.
    pub is_hushed: bool,
}

impl Announcements {
    pub fn add(&mut self, line: String) {
        if self.is_hushed {
            return;
        }
        self.lines.push_back((self.next_key, line));
        self.next_key += 1;
        if self.lines.len() > KEPT {
            self.lines.pop_front();
        }
    }

    /// The page has been drawn with the lines so far.
    pub fn note_spoken(&mut self) {
        self.first_unspoken = self.next_key;
    }

    /// They would still be found by someone who reads through the page.
    pub fn forget_spoken(&mut self) {
        while self.lines.front().is_some_and(|(key, _)| *key < self.first_unspoken) {
            self.lines.pop_front();
        }
    }

    pub fn views(&self) -> impl Iterator<Item = View> {
        self.lines.iter().map(|(key, line)| pieces::paragraph(line).key(*key))
    }
}
