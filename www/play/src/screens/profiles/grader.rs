//! The reviews that a profile is still owed.

use solver::{Reply, Request};

use crate::context::Context;
use crate::store::{GameSummary, ProfileGames};

/// Reviews, one at a time, the games that ended without the solver at hand.
#[derive(Default)]
pub struct Grader {
    /// The key of the game that was last asked about.
    asked: String,
    is_waiting: bool,
    refused: Vec<String>,
    is_for_rungs: bool,
}

impl Grader {
    /// One that leaves out all but the ladder's games.
    pub fn of_rungs() -> Self {
        Self { is_for_rungs: true, ..Self::default() }
    }

    /// Its request has been dropped, by a change of screen.
    pub fn forget_request(&mut self) {
        self.is_waiting = false;
    }

    pub fn ask(&mut self, games: &ProfileGames, cx: &mut Context) {
        if self.is_waiting || !games.is_loaded() {
            return;
        }
        let last = games.get(&self.asked);
        let is_solved = |game: &&GameSummary| last.is_some_and(|last| table(last) == table(game));
        let is_refused = |game: &GameSummary| self.refused.iter().any(|key| key == game.key());
        let is_wanted = |game: &GameSummary| game.header.rung.is_some() || !self.is_for_rungs;
        let is_owed = |game: &&GameSummary| {
            game.header.slips.is_none() && !game.has_totals && is_wanted(game) && !is_refused(game)
        };
        let owed = || games.games().filter(is_owed);
        // The solver remembers its latest table, so games at that one go first.
        if let Some(next) = owed().find(is_solved).or_else(|| owed().next())
            && let Some(record) = next.record()
        {
            (self.asked, self.is_waiting) = (next.key().into(), true);
            cx.ask(Request::Review(record));
        }
    }

    pub fn on_reply(&mut self, reply: Reply, games: &mut ProfileGames, cx: &mut Context) {
        match reply {
            Reply::Review(review) => games.note_review(&self.asked, &review, &cx.store),
            Reply::Unavailable => return,
            _ => self.refused.push(self.asked.clone()),
        }
        self.is_waiting = false;
        self.ask(games, cx);
    }
}

fn table(game: &GameSummary) -> impl PartialEq {
    (game.game, &game.header.record.rules, game.header.record.players.len())
}
