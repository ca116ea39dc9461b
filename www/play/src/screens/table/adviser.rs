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
    /// Whether the solver has been asked anything since the table came to the top.
    has_asked: bool,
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

    /// A change of screen cancels whatever was asked, and a missing solver may be back by now.
    pub fn forget_request(&mut self) {
        self.asked_at = None;
        self.has_asked = false;
        self.is_unavailable = false;
    }

    /// Asks about the position if anyone needs it, or to have the game solved before they do.
    pub fn consult(&mut self, game: &Game, is_shared: bool, cx: &mut Context) {
        let has_master =
            game.referee().players().iter().any(|player| player.computer == Some(Computer::Master));
        let may_need = has_master || cx.coach_in_force() != CoachMode::Off;
        let is_needed = self.is_wanted(game, cx) || is_masters_choice(game);
        let now = Some(game.moves().len());
        if self.is_unavailable || self.asked_at == now || self.current(game).is_some() {
            return;
        }
        let is_final = is_shared && is_masters_choice(game);
        let request = if is_final { Request::Advice } else { Request::QuickAdvice };
        if is_needed {
            self.asked_at = now;
            self.has_asked = true;
            cx.ask(request(game.record().clone()));
        } else if may_need && !self.has_asked && self.latest.is_none() {
            self.has_asked = true;
            cx.ask_in_background(request(game.record().clone()));
        }
    }

    pub fn on_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Advice(advice) => self.latest = Some(advice),
            _ => {
                self.is_unavailable = true;
                self.asked_at = None;
                self.hint_at = None;
            }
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
