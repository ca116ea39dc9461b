use push_your_luck::Player;
use push_your_luck::ten_and_half::{
    Card, Dealer, Event, HalfPoints, Holder, Outcome, Reason, Referee, Tally,
};

use crate::board::Beat;
use crate::sound::Sound;

pub struct Scene {
    pub(super) players: Vec<Player>,
    pub(super) hand_number: u32,
    pub(super) seats: Vec<Place>,
    pub(super) dealer: Place,
    pub(super) dealer_rule: Dealer,
    pub(super) has_hole_card: bool,
    pub(super) turn: Option<Holder>,
}

#[derive(Clone, Default)]
pub(super) struct Place {
    pub cards: Vec<Card>,
    pub total: HalfPoints,
    pub outcome: Option<Outcome>,
    pub tally: Tally,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        Self {
            players: referee.players().to_vec(),
            hand_number: 1,
            seats: vec![Place::default(); referee.players().len()],
            dealer: Place::default(),
            dealer_rule: referee.rules().dealer(),
            has_hole_card: false,
            turn: None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        match self.turn {
            Some(Holder::Seat(seat)) => self.players[seat].computer.is_some(),
            Some(Holder::Dealer) => true,
            None => false,
        }
    }

    pub fn apply(&mut self, event: Event) -> Beat {
        let watched = |ms| if self.is_computers_turn() { ms } else { 300 };
        match event {
            Event::HandStarted { number } => {
                self.hand_number = number;
                self.dealer = Place::default();
                for place in &mut self.seats {
                    *place = Place { tally: place.tally, ..Place::default() };
                }
                Beat::silent(150)
            }
            Event::Dealt { holder, card, shape } => {
                let beat = Beat::new(watched(850), Sound::Card);
                let place = match holder {
                    Holder::Seat(seat) => &mut self.seats[seat],
                    Holder::Dealer => &mut self.dealer,
                };
                place.cards.push(card);
                place.total = shape.total;
                self.has_hole_card &= holder != Holder::Dealer;
                beat
            }
            Event::HoleCardLaid => {
                self.has_hole_card = true;
                Beat::new(300, Sound::Card)
            }
            Event::TurnStarted { holder } => {
                self.turn = Some(holder);
                Beat::silent(if self.is_computers_turn() { 300 } else { 0 })
            }
            Event::Stood { .. } => Beat::silent(watched(500)),
            Event::Settled { seat, outcome, tally, .. } => {
                (self.seats[seat].outcome, self.seats[seat].tally) = (Some(outcome), tally);
                match (outcome.reason, outcome.points) {
                    (Reason::Special(_), _) => Beat::new(1000, Sound::Special),
                    (_, 0) => Beat::silent(500),
                    (_, points) => {
                        Beat::new(500, if points > 0 { Sound::Gain } else { Sound::Loss })
                    }
                }
            }
            Event::HandEnded { number } => {
                self.turn = None;
                // The last hand stays in view for a moment before the summary.
                Beat::silent(if number == Referee::HANDS { 1500 } else { 0 })
            }
            Event::GameEnded { .. } if self.seats.iter().any(|place| place.tally.points > 0) => {
                Beat::new(0, Sound::Win)
            }
            _ => Beat::default(),
        }
    }
}
