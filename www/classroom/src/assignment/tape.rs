//! A series of games in a few dozen characters. The seed gives back every throw and card, so only
//! the choices are kept, in as few bits as tell each from its alternatives.

use play::moves::walk;
use push_your_luck::{Chance, Game, Seed};
use serde::{Deserialize, Serialize};

use super::MOST_GAMES;

/// Several times what the longest assignment at the fullest table takes.
const MOST_MOVES: usize = 250_000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Tape {
    moves: usize,
    /// The computers' too, so that playing it back needs no solver. Each two bits are a digit from
    /// 1 to 4, since `packed` writes the faces of dice most briefly.
    choices: String,
}

impl Tape {
    pub fn of(games: &[Game]) -> Self {
        let mut bits = Vec::new();
        for game in games {
            walk(game, |_, referee, played| {
                let legal = referee.legal_moves();
                if let Some(index) = legal.iter().position(|&option| option == played.sorted()) {
                    bits.extend((0..width(legal.len())).map(|bit| (index >> bit) as u8 & 1));
                }
            });
        }
        let digit =
            |bits: &[u8]| char::from(b'1' + bits.iter().rev().fold(0, |sum, bit| sum << 1 | bit));
        Self {
            moves: games.iter().map(|game| game.moves().len()).sum(),
            choices: bits.chunks(2).map(digit).collect(),
        }
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Games 1, 2, 3… of `seed` at `table`, which has had no move. `None` if the tape does not fit.
    pub fn play_back(&self, table: &Game, seed: &Seed) -> Option<Vec<Game>> {
        if self.moves > MOST_MOVES || !table.moves().is_empty() {
            return None;
        }
        let pairs =
            self.choices.bytes().map_while(|digit| digit.checked_sub(b'1').filter(|&n| n < 4));
        let mut bits = pairs.flat_map(|pair| [pair & 1, pair >> 1]);
        let mut games: Vec<Game> = Vec::new();
        for _ in 0..self.moves {
            if games.last().is_none_or(Game::is_over) {
                games.push((games.len() < MOST_GAMES).then(|| table.clone())?);
            }
            let number = games.len() as u32;
            let game = games.last_mut()?;
            let played = game.outcome(&Chance::new(seed, number)).or_else(|| {
                let legal = game.referee().legal_moves();
                let add = |index, bit| Some(index | usize::from(bits.next()?) << bit);
                legal.get((0..width(legal.len())).try_fold(0, add)?).copied()
            });
            game.play(played?).ok()?;
            game.reveal_seed(seed, number);
        }
        Some(games)
    }
}

/// How many bits pick one of `options`.
fn width(options: usize) -> u32 {
    options.next_power_of_two().trailing_zeros()
}
