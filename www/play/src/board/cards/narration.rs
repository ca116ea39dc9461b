//! The referee's sentences.

use push_your_luck::Event as AnyEvent;
use push_your_luck::ten_and_half::{Event, Holder, Reason, Special, Ties};
use ui::Lang;

use super::Scene;
use crate::board::Voice;
use crate::pieces::{self, figures};
use crate::words::cards as words;

pub fn special_name(lang: Lang, special: Special) -> &'static str {
    match special {
        Special::TenAndHalf => words::ten_and_half(lang),
        Special::FiveSmall => words::five_small(lang),
        Special::HeavenlyKing => words::heavenly_king(lang),
        _ => words::five_faces(lang),
    }
}

pub fn narrate(voice: &Voice, scene: &Scene, event: Event) -> Option<String> {
    let lang = voice.lang;
    let name = |holder| match holder {
        Holder::Seat(seat) => voice.names.of(seat),
        Holder::Dealer => words::the_dealer(lang).into(),
    };
    let spoken = |total| figures::total(lang, total);
    Some(match event {
        Event::HandStarted { number } => match scene.table.dealer_of(number) {
            Some(seat) => words::hand_dealt_by(lang, number, &voice.names.of(seat)),
            None => words::hand_started(lang, number),
        },
        Event::Dealt { holder, card, shape } => {
            words::dealt(lang, &name(holder), &pieces::card_name(lang, card), &spoken(shape.total))
        }
        Event::HoleCardLaid => words::hole_card(lang).into(),
        Event::Stood { holder, total } => words::stood(lang, &name(holder), &spoken(total)),
        Event::Settled { seat, outcome, total, dealer, .. } => {
            let (name, points) = (&voice.names.of(seat), outcome.points.unsigned_abs());
            let (total, dealer) = (&spoken(total), &spoken(dealer));
            match outcome.reason {
                Reason::Bust => words::bust(lang, name, total),
                Reason::DealerBust => words::dealer_bust(lang, name, dealer),
                Reason::Higher => words::higher(lang, name, total, dealer),
                Reason::Tie(Ties::Draw) => words::tie_draw(lang, name, total),
                Reason::Tie(Ties::Dealer) => words::tie_dealer(lang, name, total),
                Reason::Tie(_) if outcome.points > 0 => words::tie_more_cards(lang, name, total),
                Reason::Tie(_) => words::tie_no_more_cards(lang, name, total),
                Reason::Special(special) => {
                    words::special(lang, name, special_name(lang, special), points)
                }
                Reason::DealerSpecial(special) => {
                    words::dealer_special(lang, name, special_name(lang, special), points)
                }
                _ => words::lower(lang, name, total, dealer),
            }
        }
        Event::GameEnded { hands } => words::game_ended(lang, hands),
        _ => return None,
    })
}

/// The aim, which stays in view until the first choice is made.
pub fn opening(lang: Lang) -> Vec<String> {
    vec![words::in_brief(lang).into()]
}

fn is_part_of_first_deal(event: Event) -> bool {
    match event {
        Event::Dealt { shape, .. } => shape.cards == 1,
        Event::HoleCardLaid | Event::TurnStarted { .. } => true,
        _ => false,
    }
}

/// Once a hand is over, a person's result matters more than a computer's or the dealer's card.
pub fn latest(voice: &Voice, scene: &Scene, events: &[AnyEvent]) -> Option<String> {
    let mut recent = events.iter().rev().filter_map(|event| match *event {
        AnyEvent::TenAndHalf(event) => Some(event),
        AnyEvent::Greed(_) => None,
    });
    if recent.clone().all(is_part_of_first_deal) {
        return Some(words::in_brief(voice.lang).into());
    }
    let has_ended = matches!(recent.clone().next(), Some(Event::HandEnded { .. }));
    let hand = recent.clone().take_while(|event| !matches!(event, Event::HandStarted { .. }));
    let result = has_ended.then(|| persons_result(voice, scene, hand)).flatten();
    result.or_else(|| recent.find_map(|event| narrate(voice, scene, event)))
}

/// How the `hand` went for a person who played it, or else for one who dealt it.
fn persons_result(
    voice: &Voice,
    scene: &Scene,
    hand: impl Iterator<Item = Event>,
) -> Option<String> {
    let is_person = |seat: usize| scene.table.players()[seat].computer.is_none();
    let mut dealers_gain = 0;
    for event in hand {
        match event {
            Event::Settled { seat, .. } if is_person(seat) => return narrate(voice, scene, event),
            Event::Settled { outcome, .. } => dealers_gain -= outcome.points,
            _ => {}
        }
    }
    let name = voice.names.of(scene.now.dealer_seat.filter(|&seat| is_person(seat))?);
    Some(match dealers_gain {
        0 => words::dealt_level(voice.lang, &name),
        ..0 => words::dealt_and_lost(voice.lang, &name, dealers_gain.unsigned_abs()),
        _ => words::dealt_and_won(voice.lang, &name, dealers_gain.unsigned_abs()),
    })
}
