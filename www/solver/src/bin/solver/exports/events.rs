//! The referees' events, as JavaScript gets them. A `seat` of `None` is the dealer.

use push_your_luck::ten_and_half::{Holder, Reason};
use push_your_luck::{Event as AnyEvent, greed, ten_and_half};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Event {
    TurnStarted { seat: Option<usize> },
    Thrown { seat: usize, dice: Vec<u8> },
    MissedEntry { seat: usize, points: u32 },
    Entered { seat: usize },
    Scored { seat: usize, dice: Vec<u8>, points: u32, turn_points: u32 },
    Bust { seat: usize, lost: u32 },
    UnderLeastBank { seat: usize, points: u32 },
    Penalty { seat: usize, points: u32, total: u32 },
    Banked { seat: usize, points: u32, total: u32 },
    FinalRound { seat: usize },
    Won { seat: usize, total: u32 },
    HandStarted { hand: u32 },
    Dealt { seat: Option<usize>, card: String, total: f64 },
    HoleCardLaid,
    Stood { seat: Option<usize>, total: f64 },
    Settled { seat: usize, points: i32, reason: &'static str },
    HandEnded { hand: u32 },
    GameEnded { hands: u32 },
}

impl Event {
    pub fn of(event: AnyEvent) -> Option<Self> {
        match event {
            AnyEvent::Greed(event) => Self::of_greed(event),
            AnyEvent::TenAndHalf(event) => Self::of_cards(event),
        }
    }

    fn of_greed(event: greed::Event) -> Option<Self> {
        use greed::Event::*;
        Some(match event {
            TurnStarted { seat, .. } => Self::TurnStarted { seat: Some(seat) },
            Thrown { seat, dice } => Self::Thrown { seat, dice: dice.faces().into() },
            MissedEntry { seat, points } => Self::MissedEntry { seat, points: points.get() },
            Entered { seat } => Self::Entered { seat },
            Scored { seat, keep, turn_points, .. } => Self::Scored {
                seat,
                dice: keep.dice.faces().into(),
                points: keep.points.get(),
                turn_points: turn_points.get(),
            },
            Bust { seat, lost } => Self::Bust { seat, lost: lost.get() },
            UnderLeastBank { seat, points } => Self::UnderLeastBank { seat, points: points.get() },
            Penalty { seat, points, total } => {
                Self::Penalty { seat, points: points.get(), total: total.get() }
            }
            Banked { seat, points, total, .. } => {
                Self::Banked { seat, points: points.get(), total: total.get() }
            }
            FinalRound { seat } => Self::FinalRound { seat },
            Won { seat, total } => Self::Won { seat, total: total.get() },
            _ => return None,
        })
    }

    fn of_cards(event: ten_and_half::Event) -> Option<Self> {
        use ten_and_half::Event::*;
        let seat_of = |holder| if let Holder::Seat(seat) = holder { Some(seat) } else { None };
        Some(match event {
            HandStarted { number } => Self::HandStarted { hand: number },
            Dealt { holder, card, shape } => Self::Dealt {
                seat: seat_of(holder),
                card: card.to_string(),
                total: shape.total.get(),
            },
            HoleCardLaid => Self::HoleCardLaid,
            TurnStarted { holder } => Self::TurnStarted { seat: seat_of(holder) },
            Stood { holder, total } => Self::Stood { seat: seat_of(holder), total: total.get() },
            Settled { seat, outcome, .. } => {
                Self::Settled { seat, points: outcome.points, reason: name(outcome.reason) }
            }
            HandEnded { number } => Self::HandEnded { hand: number },
            GameEnded { hands } => Self::GameEnded { hands },
            _ => return None,
        })
    }
}

fn name(reason: Reason) -> &'static str {
    match reason {
        Reason::Bust => "bust",
        Reason::DealerBust => "dealer-bust",
        Reason::Higher => "higher",
        Reason::Tie(_) => "tie",
        Reason::Special(_) => "special",
        Reason::DealerSpecial(_) => "dealer-special",
        _ => "lower",
    }
}
