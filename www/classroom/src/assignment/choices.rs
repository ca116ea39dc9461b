//! Tells a real choice from a forced move.

use play::board::Computers;
use play::moves::walk;
use push_your_luck::{Chance, Computer, Game, Referee, Seed};

/// The places among the game's moves at which `seat` had a real choice.
pub fn real_choices(game: &Game, seat: usize) -> Vec<usize> {
    let mut places = Vec::new();
    walk(game, |place, referee, _| {
        if referee.chooser() == Some(seat) && referee.legal_moves().len() > 1 {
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
            .or_else(|| game.referee().legal_moves().first().copied())
            && moves < TRIAL_MOVES
            && game.play(played).is_ok()
        {
            moves += 1;
        }
        found += real_choices(&game, 0).len();
    }
    (found > 0).then(|| (choices * games).div_ceil(found))
}
