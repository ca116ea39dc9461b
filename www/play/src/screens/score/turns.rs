//! A game with real dice as a list of turns, any of which can be corrected.

use std::ops::Range;

use push_your_luck::greed::{self, Points};
use push_your_luck::{Event, Game, Move, MoveError};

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

fn ends_turn(events: &[Event]) -> bool {
    matches!(
        events.last(),
        Some(Event::Greed(greed::Event::TurnStarted { .. } | greed::Event::Won { .. }))
    )
}

pub struct Correction {
    pub game: Game,
    /// How many later turns now count differently, or come after the end.
    pub changed_turns: usize,
}

/// `game` with turn `number` given as its total. That may be the turn under way.
pub fn correct(game: &Game, number: usize, points: Points) -> Result<Correction, MoveError> {
    let turns = of(game);
    let under_way = turns.last().map_or(0, |last| last.moves.end);
    let start = turns.get(number).map_or(under_way, |turn| turn.moves.start);
    let mut new = rewound(game, start);
    new.play(total(points))?;
    for turn in turns.iter().skip(number + 1) {
        // Getting in sooner or later changes what the same throws mean.
        if !play_again(&mut new, game, turn.moves.clone(), true)
            && new.play(total(turn.banked)).is_err()
        {
            let _ = new.play(total(Points::ZERO));
        }
    }
    if number < turns.len() {
        play_again(&mut new, game, under_way..game.moves().len(), false);
    }
    let now = of(&new);
    let is_changed = |&later: &usize| {
        now.get(later)
            .is_none_or(|it| (it.banked, it.penalty) != (turns[later].banked, turns[later].penalty))
    };
    Ok(Correction {
        changed_turns: (number + 1..turns.len()).filter(is_changed).count(),
        game: new,
    })
}

/// As it was after its first `moves` moves.
pub fn rewound(game: &Game, moves: usize) -> Game {
    let mut record = game.record().clone();
    record.coach_seen.retain(|&place| (place as usize) < moves);
    Game::replay_to(&record, moves).unwrap_or_else(|_| game.restarted())
}

fn total(points: Points) -> Move {
    Move::Greed(greed::Move::Turn(points))
}

/// Makes these moves of `old` in `game`, if they are still one turn, whole or not as `is_whole` says.
fn play_again(game: &mut Game, old: &Game, places: Range<usize>, is_whole: bool) -> bool {
    let mut referee = game.referee().clone();
    let fits = places.clone().all(|place| {
        let is_last = is_whole && place + 1 == places.end;
        referee.play(old.moves()[place]).is_ok_and(|events| ends_turn(&events) == is_last)
    });
    for place in places.filter(|_| fits) {
        if old.record().coach_seen.contains(&(place as u32)) {
            game.note_coach_seen();
        }
        let _ = game.play(old.moves()[place]);
    }
    fits
}
