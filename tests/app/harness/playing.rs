//! Plays games as a cautious person would.

use crate::tab::PATIENCE;
use crate::{Element, Tab};

impl Tab {
    pub fn is_over(&self) -> bool {
        !self.page.all(".ending").is_empty()
    }

    /// In a game's menu, picks the face that is named `who` for a seat.
    #[track_caller]
    pub fn seat(&mut self, seat: usize, who: &str) -> &mut Self {
        self.press_nth(who, seat)
    }

    /// Waits, then makes one press as a cautious person would. Says whether the game was still on.
    #[track_caller]
    pub fn make_move(&mut self) -> bool {
        if self.settle().is_over() {
            return false;
        }
        let die = self.next_die();
        match ["bank", "stand", "roll", "again"].into_iter().find(|name| self.can(name)) {
            Some(name) => self.press(name),
            None => self.press_nth("keep", die.expect("the table is stuck")),
        };
        true
    }

    /// A new face comes first, so that a run is picked before any die that would spoil it.
    fn next_die(&self) -> Option<usize> {
        let dice = self.controls("keep");
        let is_picked = |die: &Element| die.attribute("aria-pressed") == Some("true");
        let free = (0..dice.len()).filter(|&at| dice[at].control.is_some() && !is_picked(dice[at]));
        free.min_by_key(|&at| {
            dice.iter().any(|die| is_picked(die) && die.label() == dice[at].label())
        })
    }

    #[track_caller]
    pub fn play_to_end(&mut self) -> &mut Self {
        assert!((0..PATIENCE).any(|_| !self.make_move()), "the game never ends");
        self
    }

    /// Plays on until the control `name` can be used.
    #[track_caller]
    pub fn play_until(&mut self, name: &str) -> &mut Self {
        while !self.settle().can(name) {
            assert!(self.make_move(), "the game ended before `{name}` was offered");
        }
        self
    }

    /// Plays an assignment on until its page shows the score, and gives that.
    #[track_caller]
    pub fn finish_assignment(&mut self) -> f64 {
        for _ in 0..PATIENCE {
            if self.settle().screen() == "assignment" {
                return self.page.one(".assignment-score").one("b").text().parse().unwrap();
            } else if self.can("score") {
                self.press("score");
            } else if !self.make_move() {
                self.press("again");
            }
        }
        panic!("the assignment never ends");
    }
}
