//! The table's dealings with the solver, on behalf of the coach and of master.

use push_your_luck::{Computer, Game, Move};
use solver::{Advice, Reply, Request};

use crate::context::Context;
use crate::options::CoachMode;

#[derive(Default)]
pub struct Adviser {
    /// The latest answer, which may be for an earlier position.
    pub latest: Option<Advice>,
    asked_at: Option<usize>,
    hint_at: Option<usize>,
    /// Until a person moves, the solver is not loaded unless it is needed at once.
    has_moved: bool,
    is_unavailable: bool,
}

impl Adviser {
    /// The advice for the position that `game` is in.
    pub fn current(&self, game: &Game) -> Option<&Advice> {
        self.latest.as_ref().filter(|advice| advice.moves == game.moves().len())
    }

    /// Whether the player wants to see the coach at this choice.
    pub fn is_wanted(&self, game: &Game, cx: &Context) -> bool {
        match cx.coach_in_force() {
            CoachMode::Off => false,
            CoachMode::Hints => self.hint_at == Some(game.moves().len()),
            CoachMode::Always => true,
        }
    }

    pub fn toggle_hint(&mut self, game: &Game) {
        let now = Some(game.moves().len());
        self.hint_at = if self.hint_at == now { None } else { now };
        self.is_unavailable = false;
    }

    pub fn note_move(&mut self) {
        self.has_moved = true;
    }

    /// A change of screen cancels whatever was asked.
    pub fn forget_request(&mut self) {
        self.asked_at = None;
    }

    /// Asks about the position if anyone needs it, or to have the game solved before they do.
    pub fn consult(&mut self, game: &Game, cx: &mut Context) {
        let has_master =
            game.referee().players().iter().any(|player| player.computer == Some(Computer::Master));
        let may_need = has_master || cx.coach_in_force() != CoachMode::Off;
        let is_warming_up =
            self.has_moved && may_need && self.latest.is_none() && self.asked_at.is_none();
        let is_needed = self.is_wanted(game, cx) || is_masters_choice(game);
        let now = Some(game.moves().len());
        let is_known = self.asked_at == now || self.current(game).is_some();
        if (is_needed || is_warming_up) && !is_known && !self.is_unavailable {
            self.asked_at = now;
            cx.ask(Request::Advice(game.record().clone()));
        }
    }

    pub fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Advice(advice) => self.latest = Some(advice),
            _ => (self.is_unavailable, self.asked_at, self.hint_at) = (true, None, None),
        }
    }

    /// Whether the game cannot go on until the solver answers.
    pub fn keeps_master_waiting(&self, game: &Game) -> bool {
        is_masters_choice(game) && self.current(game).is_none() && !self.is_unavailable
    }

    pub fn masters_move(&self, game: &Game) -> Option<Move> {
        game.read_move(self.current(game)?.master.as_ref()?).ok()
    }

    pub fn is_unavailable(&self) -> bool {
        self.is_unavailable
    }
}

fn is_masters_choice(game: &Game) -> bool {
    let referee = game.referee();
    referee.chooser().is_some_and(|seat| referee.players()[seat].computer == Some(Computer::Master))
}
