//! Plays seeded games, and stops at each choice. The solver has no say in them, so a seed leads
//! through the same positions whatever its rounding.

use super::thumbs::Thumbs;
use crate::{Chance, Computer, Game, GameId, Move, Overrides, Player, Referee, Seed};

/// A game that takes more moves than this is left, so that a puzzle's link stays short.
const MOST_MOVES: usize = 1000;

/// Who sits at a puzzle's table: a person, and `master` if the rules need a second seat.
/// The figures assume its play.
pub fn seats(game: GameId, rules: &Overrides) -> Vec<Player> {
    let rival = (*game.seats_under(rules).start() > 1).then(|| Player::computer(Computer::Master));
    [Player::person("")].into_iter().chain(rival).collect()
}

#[derive(Debug)]
pub(super) struct Walk {
    table: Game,
    seed: Seed,
    /// Which game of the seed is being played.
    pub number: u32,
    chance: Chance,
    pub referee: Referee,
    pub moves: Vec<Move>,
}

impl Walk {
    pub fn new(table: Game, seed: &Seed) -> Self {
        // Not the seed itself, whose games someone may have played.
        let seed = Seed::new(&format!("puzzles {}", seed.as_str()));
        let (chance, referee) = (Chance::new(&seed, 1), table.referee().clone());
        Self { table, seed, number: 1, chance, referee, moves: Vec::new() }
    }

    /// Makes one move, or begins another game. At cards a game is one hand.
    pub fn advance(&mut self, thumbs: &Thumbs) {
        let played = self.referee.outcome(&self.chance).or_else(|| self.choose(thumbs));
        match played.filter(|_| self.moves.len() < MOST_MOVES) {
            Some(played) if self.referee.play(played).is_ok() => self.moves.push(played),
            _ => {
                self.number += 1;
                self.chance = Chance::new(&self.seed, self.number);
                self.referee.clone_from(self.table.referee());
                self.moves.clear();
            }
        }
    }

    /// Two players take turns at Greed's games, since each comes to positions that the other misses.
    fn choose(&self, thumbs: &Thumbs) -> Option<Move> {
        let computer = match (&self.referee, self.number % 2) {
            (Referee::TenAndHalf(_), _) | (Referee::Greed(_), 0) => Computer::Steady,
            _ => Computer::Calculator,
        };
        thumbs.computer(computer, &self.referee)
    }

    /// The game of `moves`, with the person in `seat`.
    pub fn game(&self, moves: &[Move], seat: usize) -> Option<Game> {
        let mut players = seats(self.table.id(), &self.table.record().rules);
        players.rotate_right(seat);
        let mut game = Game::new(self.table.id(), &self.table.record().rules, players).ok()?;
        moves.iter().all(|&played| game.play(played).is_ok()).then_some(game)
    }
}
