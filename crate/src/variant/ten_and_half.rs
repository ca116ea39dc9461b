use super::Variant;
use crate::keys::Settings;
use crate::ten_and_half::{self, Phase, Referee};
use crate::{Chance, Event, GameId, Move, MoveError, Player, Snapshot};

impl Variant for Referee {
    fn id(&self) -> GameId {
        GameId::TenAndHalf
    }

    fn settings(&self) -> &Settings {
        self.rules().settings()
    }

    fn players(&self) -> &[Player] {
        Referee::players(self)
    }

    fn chooser(&self) -> Option<usize> {
        match self.phase() {
            Phase::Deciding(seat) => Some(seat),
            Phase::Dealing(_) | Phase::BetweenHands | Phase::Over => None,
        }
    }

    fn legal_moves(&self) -> Vec<Move> {
        Referee::legal_moves(self).into_iter().map(Move::TenAndHalf).collect()
    }

    fn is_over(&self) -> bool {
        self.phase() == Phase::Over
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        Ok(Move::TenAndHalf(text.parse()?))
    }

    fn outcome(&self, chance: &Chance) -> Option<Move> {
        Some(Move::TenAndHalf(ten_and_half::Move::Card(chance.card(self)?)))
    }

    fn play(&mut self, played: Move) -> Result<Vec<Event>, MoveError> {
        let events = Referee::play(self, own_move(played)?)?;
        Ok(events.into_iter().map(Event::TenAndHalf).collect())
    }

    fn play_in_steps(&mut self, played: Move) -> Result<Vec<(Event, Snapshot)>, MoveError> {
        let steps = Referee::play_in_steps(self, own_move(played)?)?;
        let shared = |(event, snapshot)| (Event::TenAndHalf(event), Snapshot::TenAndHalf(snapshot));
        Ok(steps.into_iter().map(shared).collect())
    }
}

fn own_move(played: Move) -> Result<ten_and_half::Move, ten_and_half::MoveError> {
    match played {
        Move::TenAndHalf(played) => Ok(played),
        _ => Err(ten_and_half::MoveError::Unreadable),
    }
}
