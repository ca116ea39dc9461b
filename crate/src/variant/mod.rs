//! The trait that stands behind [`Referee`](crate::Referee), with one file for each game.

mod greed;
mod ten_and_half;

use crate::keys::Settings;
use crate::{Chance, Event, GameId, Move, MoveError, Player, Snapshot};

/// One game's referee, in the types that the games share. `Referee` documents each method.
pub(crate) trait Variant {
    fn id(&self) -> GameId;
    fn settings(&self) -> &Settings;
    fn players(&self) -> &[Player];
    fn chooser(&self) -> Option<usize>;
    fn legal_moves(&self) -> Vec<Move>;
    fn is_over(&self) -> bool;
    fn read_move(&self, text: &str) -> Result<Move, MoveError>;
    fn outcome(&self, chance: &Chance) -> Option<Move>;
    fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError>;
    fn play_in_steps(&mut self, played: Move) -> Result<Vec<(Event, Snapshot)>, MoveError>;
}
