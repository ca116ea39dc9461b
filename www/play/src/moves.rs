//! A game gone through again, move by move.

use push_your_luck::{Game, Move, Referee};

/// Calls `visit` with each move's place, the referee who was waiting for it, and the move.
pub fn walk(game: &Game, mut visit: impl FnMut(usize, &Referee, Move)) {
    let Ok(mut replay) = Game::replay_to(game.record(), 0) else { return };
    for (place, &played) in game.moves().iter().enumerate() {
        visit(place, replay.referee(), played);
        let _ = replay.play(played);
    }
}
