use super::Variant;
use crate::greed::{self, Phase, Referee};
use crate::keys::Settings;
use crate::{Chance, Event, GameId, Move, MoveError, Player, Snapshot};

impl Variant for Referee {
    fn id(&self) -> GameId {
        GameId::Greed
    }

    fn settings(&self) -> &Settings {
        self.rules().settings()
    }

    fn players(&self) -> &[Player] {
        Referee::players(self)
    }

    fn chooser(&self) -> Option<usize> {
        match self.phase() {
            Phase::Keeping(_) | Phase::Deciding => Some(self.seat()),
            Phase::Throwing | Phase::Over(_) => None,
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        Referee::legal_moves(self).into_iter().map(Move::Greed).collect()
    }

    fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Over(_))
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        Ok(Move::Greed(text.parse()?))
    }

    fn outcome(&self, chance: &Chance) -> Option<Move> {
        Some(Move::Greed(greed::Move::Throw(chance.throw(self)?)))
    }

    fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        let events = Referee::play(self, own_move(played)?)?;
        Ok(events.into_iter().map(Event::Greed).collect())
    }

    fn play_in_steps(&mut self, played: Move) -> Result<Vec<(Event, Snapshot)>, MoveError> {
        let steps = Referee::play_in_steps(self, own_move(played)?)?;
        let shared = |(event, snapshot)| (Event::Greed(event), Snapshot::Greed(snapshot));
        Ok(steps.into_iter().map(shared).collect())
    }
}

fn own_move(played: Move) -> Result<greed::Move, greed::MoveError> {
    match played {
        Move::Greed(played) => Ok(played),
        _ => Err(greed::MoveError::Unreadable),
    }
}
