//! The referee's sentences.

use push_your_luck::Event as AnyEvent;
use push_your_luck::greed::{Event, Points};

use super::Scene;
use super::scene::Stage;
use crate::board::Voice;
use crate::words::greed as words;
use crate::{pieces, rules};

/// Depends on the scene's rules and players only, so it can tell earlier events too.
pub fn narrate(voice: &Voice, scene: &Scene, event: Event) -> Option<String> {
    let (lang, name) = (voice.lang, |seat| voice.names.of(seat));
    let entry = scene.rules.entry_points();
    Some(match event {
        Event::Thrown { seat, dice } => {
            words::threw(lang, &name(seat), &pieces::faces_aloud(lang, &dice))
        }
        Event::MissedEntry { seat, points } => match (voice.names.is_you(seat), points) {
            (true, Points::ZERO) => words::you_missed_all(lang, entry),
            (true, _) => words::you_missed(lang, points, entry),
            (false, Points::ZERO) => words::missed_all(lang, &name(seat), entry),
            (false, _) => words::missed(lang, &name(seat), points, entry),
        },
        Event::Entered { seat } => words::entered(lang, &name(seat)),
        Event::Scored { keep, turn_points, dice_left, .. } => {
            let points = if keep.points == turn_points {
                words::scored_first(lang, turn_points)
            } else {
                words::scored(lang, keep.points, turn_points)
            };
            let dice = match dice_left % scene.rules.dice() {
                0 => words::all_scored(lang).into(),
                1 => words::one_left(lang).into(),
                left => words::dice_left(lang, left),
            };
            lang.sentences(&[points, dice])
        }
        Event::Bust { seat, lost: Points::ZERO } => words::bust_at_once(lang, &name(seat)),
        Event::Bust { seat, lost } => words::bust(lang, &name(seat), lost),
        Event::Banked { seat, points, total, .. } => {
            words::banked(lang, &name(seat), points, total)
        }
        Event::UnderLeastBank { seat, points } => {
            words::under_least_bank(lang, &name(seat), points, scene.rules.least_bank())
        }
        Event::Penalty { seat, points: Points::ZERO, .. } => words::no_penalty(lang, &name(seat)),
        Event::Penalty { seat, points, total } => words::penalty(lang, &name(seat), points, total),
        Event::FinalRound { seat } => words::final_round(lang, &name(seat)),
        Event::Won { seat, total } => words::won(lang, &name(seat), total),
        _ => return None,
    })
}

pub fn latest(voice: &Voice, scene: &Scene, events: &[AnyEvent]) -> Option<String> {
    if matches!(scene.stage, Stage::InAir { .. }) {
        return Some(match scene.now.seat {
            seat if voice.names.is_you(seat) => words::in_air(voice.lang).into(),
            seat => words::in_air_for(voice.lang, &voice.names.of(seat)),
        });
    }
    events.iter().rev().find_map(|event| match *event {
        AnyEvent::Greed(event) => narrate(voice, scene, event),
        AnyEvent::TenAndHalf(_) => None,
    })
}

pub fn opening(voice: &Voice, scene: &Scene) -> Vec<String> {
    let lang = voice.lang;
    let ids = scene.players.iter().enumerate();
    let ids: Vec<String> =
        ids.map(|(seat, player)| format!("{} {}", player.id, voice.names.of(seat))).collect();
    let rules = lang.sentences(&rules::in_brief(lang, &scene.rules));
    vec![rules, words::sheet_cleared(lang, &lang.list(&ids))]
}
