//! Tells a real choice from a forced move.

use play::board::Computers;
use play::moves::walk;
use push_your_luck::{Chance, Computer, Game, Move, Referee, Seed, greed, ten_and_half};

/// Every move that a player may make here, in an order that must never change: tapes count in it.
/// Empty when the referee is waiting for dice or a card, or the game is over.
pub fn legal_moves(referee: &Referee) -> Vec<Move> {
    use greed::Move::{Bank, Keep, Roll};
    use ten_and_half::Move::{Again, Hit, Leave, Stand};
    match referee {
        Referee::Greed(referee) => match referee.phase() {
            greed::Phase::Deciding if referee.can_bank() => [Roll, Bank].map(Move::Greed).into(),
            greed::Phase::Deciding => vec![Move::Greed(Roll)],
            _ => {
                let keep = |keep: &greed::Keep| Move::Greed(Keep(keep.dice));
                let mut keeps: Vec<Move> = referee.keeps().iter().map(keep).collect();
                keeps.sort_by_cached_key(Move::to_string);
                keeps
            }
        },
        Referee::TenAndHalf(referee) => match referee.phase() {
            ten_and_half::Phase::Deciding(_) => [Hit, Stand].map(Move::TenAndHalf).into(),
            ten_and_half::Phase::BetweenHands => [Again, Leave].map(Move::TenAndHalf).into(),
            _ => Vec::new(),
        },
    }
}

/// The places among the game's moves at which `seat` had a real choice.
pub fn real_choices(game: &Game, seat: usize) -> Vec<usize> {
    let mut places = Vec::new();
    walk(game, |place, referee, _| {
        if referee.chooser() == Some(seat) && legal_moves(referee).len() > 1 {
            places.push(place);
        }
    });
    places
}

/// About how many games at this table the first seat needs for `choices` real choices, from a few
/// trial games. `None` if they gave it none, as when only a whole throw can score.
pub fn games_needed(table: &Game, choices: usize) -> Option<usize> {
    const TRIAL_GAMES: usize = 20;
    const TRIAL_MOVES: usize = 10_000;
    let (seed, computers) = (Seed::new("trial"), Computers::new(table.referee()));
    let steady = |referee: &Referee| computers.choose(Computer::Steady, referee);
    let (mut games, mut moves, mut found) = (0, 0, 0);
    while games < TRIAL_GAMES && moves < TRIAL_MOVES {
        games += 1;
        let (mut game, chance) = (table.clone(), Chance::new(&seed, games as u32));
        while let Some(played) = (game.outcome(&chance).or_else(|| steady(game.referee())))
            .or_else(|| legal_moves(game.referee()).first().copied())
            && moves < TRIAL_MOVES
            && game.play(played).is_ok()
        {
            moves += 1;
        }
        found += real_choices(&game, 0).len();
    }
    (found > 0).then(|| (choices * games).div_ceil(found))
}
