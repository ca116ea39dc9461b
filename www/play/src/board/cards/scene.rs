//! Tells each event in steps: a card slides from the deck face down, and then turns over.

use push_your_luck::ten_and_half::{
    Event, HalfPoints, Hand, Holder, Outcome, Reason, Referee, Snapshot,
};

use super::ending::leaders;
use crate::board::{Audience, Beat};
use crate::pieces::Mood;
use crate::sound::Sound;

/// From this many half points, most cards take a hand over.
const TENSE_FROM: u8 = 12;

pub struct Scene {
    /// Before the first card: who plays, by which rules, and who deals when.
    pub(super) table: Referee,
    /// The position after the latest event shown.
    pub(super) now: Snapshot,
    pub(super) audience: Audience,
    /// Who got each card of this hand, with its ID. One that `now` does not have lies face down.
    lying: Vec<(Holder, usize)>,
    /// The ID of the card on top of the deck.
    pub(super) next_card: usize,
}

impl Scene {
    pub fn new(referee: &Referee) -> Self {
        Self {
            table: referee.clone(),
            now: referee.snapshot(),
            audience: Audience::new(referee.players(), referee.dealer_seat().is_none()),
            lying: Vec::new(),
            next_card: 0,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        let player = |holder| self.table.players().get(self.seat_of(holder));
        self.now.turn.is_some_and(|holder| player(holder).is_none_or(|it| it.computer.is_some()))
    }

    pub(super) fn hand(&self, holder: Holder) -> &Hand {
        match holder {
            Holder::Seat(seat) => &self.now.hands[seat],
            Holder::Dealer => &self.now.dealer,
        }
    }

    pub(super) fn card_ids(&self, holder: Holder) -> impl Iterator<Item = usize> {
        self.lying.iter().filter(move |(owner, _)| *owner == holder).map(|&(_, id)| id)
    }

    /// Its place in the audience.
    pub(super) fn seat_of(&self, holder: Holder) -> usize {
        match holder {
            Holder::Seat(seat) => seat,
            Holder::Dealer => self.now.dealer_seat.unwrap_or(self.table.players().len()),
        }
    }

    /// The next step on the way to `event`, or `None` once it is time to tell it.
    pub fn lead_up_to(&mut self, event: Event) -> Option<Beat> {
        let Event::Dealt { holder, .. } = event else { return None };
        let (held, total) = (self.hand(holder).cards().len(), self.hand(holder).total());
        if self.card_ids(holder).count() > held {
            return None;
        }
        self.lay_card(holder);
        if held == 0 {
            return Some(Beat::new(200, Sound::Slide));
        }
        self.audience.watch(self.seat_of(holder));
        let is_tense = total.halves() >= TENSE_FROM;
        let ms = match holder {
            Holder::Seat(_) if self.is_computers_turn() => 250,
            _ if is_tense => 600,
            _ => 300,
        };
        Some(Beat::new(ms, Sound::Slide))
    }

    pub fn show(&mut self, event: Event, now: Snapshot) -> Beat {
        self.now = now;
        let is_watched = self.is_computers_turn();
        match event {
            Event::HandStarted { .. } => {
                self.lying.clear();
                self.audience.start_afresh();
                Beat::silent(60)
            }
            Event::Dealt { holder, shape, .. } => {
                self.audience.relax();
                if holder == Holder::Dealer && shape.total > HalfPoints::LIMIT {
                    self.audience.see_loss(self.seat_of(Holder::Dealer), true);
                }
                let is_first_deal = self.now.turn.is_none();
                let ms = if is_watched { 330 } else { 160 };
                Beat::new(if is_first_deal { 30 } else { ms }, Sound::Flip)
            }
            Event::HoleCardLaid => {
                self.lay_card(Holder::Dealer);
                Beat::new(200, Sound::Slide)
            }
            Event::TurnStarted { .. } => Beat::silent(if is_watched { 200 } else { 0 }),
            Event::Stood { .. } => Beat::silent(if is_watched { 250 } else { 0 }),
            Event::Settled { seat, outcome, .. } => self.settle(seat, outcome),
            Event::HandEnded { number } => {
                // The last hand stays in view for a moment before the verdict.
                Beat::silent(if number == self.table.hands_in_game() { 1200 } else { 0 })
            }
            Event::GameEnded { .. } => self.end_game(),
            _ => Beat::default(),
        }
    }

    fn lay_card(&mut self, holder: Holder) {
        self.lying.push((holder, self.next_card));
        self.next_card += 1;
    }

    fn settle(&mut self, seat: usize, Outcome { reason, points, .. }: Outcome) -> Beat {
        let is_special = matches!(reason, Reason::Special(_) | Reason::DealerSpecial(_));
        let dealer = self.seat_of(Holder::Dealer);
        match reason {
            Reason::Bust => self.audience.see_loss(seat, true),
            _ if points > 0 => self.audience.see_gain(seat, is_special),
            _ if points < 0 => {
                self.audience.show_mood(seat, Mood::Hurt);
                self.audience.see_gain(dealer, true);
            }
            _ => {}
        }
        let ms = if is_special { 1000 } else { 280 };
        // It sounds as it feels to the person in it.
        let is_person =
            |seat: usize| self.table.players().get(seat).is_some_and(|it| it.computer.is_none());
        Beat::silent(ms).with(
            match if is_person(dealer) && !is_person(seat) { -points } else { points } {
                0 => None,
                ..0 => Some(Sound::Loss),
                _ => Some(if is_special { Sound::Special } else { Sound::Gain }),
            },
        )
    }

    fn end_game(&mut self) -> Beat {
        self.audience.start_afresh();
        let (leaders, points) = leaders(&self.now.tallies);
        match (&leaders[..], points) {
            (&[winner], 1..) => {
                self.audience.see_win(winner);
                Beat::silent(0)
                    .with(self.table.players()[winner].computer.is_none().then_some(Sound::Win))
            }
            (_, ..=-1) => {
                self.audience.see_win(self.seat_of(Holder::Dealer));
                Beat::default()
            }
            _ => Beat::default(),
        }
    }
}
