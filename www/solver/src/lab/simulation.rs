//! Real games past the referee, with dice and cards from a seed.

use std::ops::Range;

use push_your_luck::{Chance, Computer, Player, Seed, Step, greed, ten_and_half};
use serde::{Deserialize, Serialize};

use crate::contender::Contender;
use crate::job::Job;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

const MOVES_A_STEP: usize = 200;
/// The share of the progress bar that master's solution takes.
const SOLVING: f32 = 0.5;

#[derive(Clone, Serialize, Deserialize)]
pub struct Batch {
    pub player: Contender,
    pub opponent: Computer,
    pub seed: String,
    /// The seed's games to play, counted from 0.
    pub games: Range<u32>,
}

/// `advance` makes one move in the game with this number, and once that is over says who won.
fn count_wins(
    games: Range<u32>,
    mut advance: impl FnMut(u32) -> Option<bool> + 'static,
) -> Job<u32> {
    let (mut game, mut wins) = (games.start, 0);
    Job::new(move || {
        for _ in 0..MOVES_A_STEP {
            if game == games.end {
                return Step::Done(wins);
            } else if let Some(is_won) = advance(game) {
                game += 1;
                wins += u32::from(is_won);
            }
        }
        Step::Working((game - games.start) as f32 / games.len() as f32)
    })
}

/// The player goes first in every other game.
pub(super) fn games(
    solutions: &mut Solutions,
    rules: greed::Rules,
    batch: Batch,
) -> Result<Job<u32>, Refusal> {
    let Batch { player, opponent, seed, games } = batch;
    let table = player.table(&rules)?;
    let start = greed::Referee::new(rules.clone(), vec![Player::person(""); 2])?;
    let solved = solutions.for_master(&rules, opponent == Computer::Master)?;
    Ok(solved.then(SOLVING, move |solution| {
        let seed = Seed::new(&seed);
        let (players, mut referee) = (greed::Players::new(start.rules()), start.clone());
        count_wins(games, move |game| {
            let own_seat = game as usize % 2;
            let played = match referee.phase() {
                greed::Phase::Over(winner) => {
                    referee.clone_from(&start);
                    return Some(winner == own_seat);
                }
                greed::Phase::Throwing => {
                    Chance::new(&seed, game + 1).throw(&referee).map(greed::Move::Throw)
                }
                _ if referee.seat() == own_seat => players.choose_from(&table, &referee),
                _ => players.choose(opponent, &referee, solution.as_deref()),
            };
            assert!(played.is_some_and(|played| referee.play(played).is_ok()), "a player is stuck");
            None
        })
    }))
}

/// Each is the first hand of a game of its own.
pub(super) fn hands(rules: &ten_and_half::Rules, batch: Batch) -> Result<Job<u32>, Refusal> {
    let (strategy, seed) = (batch.player.strategy(rules)?, Seed::new(&batch.seed));
    let start = ten_and_half::Referee::new(rules.alone(), vec![Player::person("")])?;
    let mut referee = start.clone();
    Ok(count_wins(batch.games, move |game| {
        if let Some(outcome) = referee.outcomes()[0] {
            referee.clone_from(&start);
            return Some(outcome.points > 0);
        }
        let card = Chance::new(&seed, game + 1).card(&referee).map(ten_and_half::Move::Card);
        let played = card.or_else(|| strategy.choose(&referee));
        assert!(played.is_some_and(|played| referee.play(played).is_ok()), "a player is stuck");
        None
    }))
}
