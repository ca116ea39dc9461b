use push_your_luck::Player;
use push_your_luck::ten_and_half::{Dealer, Event, Holder, Reason, Referee, Snapshot};

use crate::board::Beat;
use crate::sound::Sound;

pub struct Scene {
    pub(super) players: Vec<Player>,
    pub(super) dealer_rule: Dealer,
    /// The position after the latest event shown.
    pub(super) now: Snapshot,
    pub(super) has_hole_card: bool,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        Self {
            players: referee.players().to_vec(),
            dealer_rule: referee.rules().dealer(),
            now: referee.snapshot(),
            has_hole_card: false,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        match self.now.turn {
            Some(Holder::Seat(seat)) => self.players[seat].computer.is_some(),
            Some(Holder::Dealer) => true,
            None => false,
        }
    }

    pub fn show(&mut self, event: Event, now: Snapshot) -> Beat {
        self.now = now;
        let is_watched = self.is_computers_turn();
        let watched = |ms| if is_watched { ms } else { 300 };
        match event {
            Event::HandStarted { .. } => Beat::silent(150),
            Event::Dealt { holder, .. } => {
                self.has_hole_card &= holder != Holder::Dealer;
                Beat::new(watched(850), Sound::Card)
            }
            Event::HoleCardLaid => {
                self.has_hole_card = true;
                Beat::new(300, Sound::Card)
            }
            Event::TurnStarted { .. } => Beat::silent(if is_watched { 300 } else { 0 }),
            Event::Stood { .. } => Beat::silent(watched(500)),
            Event::Settled { outcome, .. } => match (outcome.reason, outcome.points) {
                (Reason::Special(_), _) => Beat::new(1000, Sound::Special),
                (_, 0) => Beat::silent(500),
                (_, points) => Beat::new(500, if points > 0 { Sound::Gain } else { Sound::Loss }),
            },
            Event::HandEnded { number } => {
                // The last hand stays in view for a moment before the summary.
                Beat::silent(if number == Referee::HANDS { 1500 } else { 0 })
            }
            Event::GameEnded { .. } if self.now.tallies.iter().any(|tally| tally.points > 0) => {
                Beat::new(0, Sound::Win)
            }
            _ => Beat::default(),
        }
    }
}
