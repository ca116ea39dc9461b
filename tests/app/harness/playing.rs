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
        let dice = self.controls("keep");
        let die = dice.iter().position(|die| die.control.is_some());
        match ["bank", "stand", "roll", "again"].into_iter().find(|name| self.can(name)) {
            Some(name) => self.press(name),
            None => self.press_nth("keep", die.expect("the table is stuck")),
        };
        true
    }

    /// Touches dice until those that are picked show `faces`.
    #[track_caller]
    pub fn pick(&mut self, faces: &[u8]) -> &mut Self {
        for _ in 0..20 {
            let dice = self.controls("keep");
            let is_picked = |die: &Element| die.attribute("aria-pressed") == Some("true");
            let is_wrong = |die: &&Element| {
                let picked = dice.iter().filter(|it| is_picked(it) && it.label() == die.label());
                let wanted = faces.iter().filter(|face| die.label().contains(&face.to_string()));
                let (picked, wanted) = (picked.count(), wanted.count());
                if is_picked(die) { picked > wanted } else { picked < wanted }
            };
            let Some(place) = dice.iter().position(is_wrong) else { return self };
            self.press_nth("keep", place);
        }
        panic!("{faces:?} cannot be picked")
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
