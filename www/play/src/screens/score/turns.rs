//! A game with real dice as a list of turns.

use std::ops::Range;

use push_your_luck::greed::{self, Points};
use push_your_luck::{Event, Game};

#[derive(Clone, Default)]
pub struct Turn {
    /// Its places among the game's moves.
    pub moves: Range<usize>,
    pub banked: Points,
    pub penalty: Points,
}

/// Every turn that has ended. They go round the table, so turn `n` is in seat `n % seats`.
pub fn of(game: &Game) -> Vec<Turn> {
    let (mut referee, mut turns, mut turn) =
        (game.restarted().referee().clone(), Vec::new(), Turn::default());
    for (place, &played) in game.moves().iter().enumerate() {
        let events = referee.play(played).unwrap_or_default();
        for event in &events {
            match *event {
                Event::Greed(greed::Event::Banked { points, .. }) => turn.banked = points,
                Event::Greed(greed::Event::Penalty { points, .. }) => turn.penalty = points,
                _ => {}
            }
        }
        if ends_turn(&events) {
            turn.moves.end = place + 1;
            turns.push(turn);
            turn = Turn { moves: place + 1..place + 1, ..Turn::default() };
        }
    }
    turns
}

/// The places of the moves that follow the last of the game's `turns`.
pub fn under_way(game: &Game, turns: &[Turn]) -> Range<usize> {
    turns.last().map_or(0, |last| last.moves.end)..game.moves().len()
}

pub fn ends_turn(events: &[Event]) -> bool {
    matches!(
        events.last(),
        Some(Event::Greed(greed::Event::TurnStarted { .. } | greed::Event::Won { .. }))
    )
}

/// As it was after its first `moves` moves.
pub fn rewound(game: &Game, moves: usize) -> Game {
    let mut record = game.record().clone();
    record.coach_seen.retain(|&place| (place as usize) < moves);
    Game::replay_to(&record, moves).unwrap_or_else(|_| game.restarted())
}
