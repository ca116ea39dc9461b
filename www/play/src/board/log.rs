//! The referee's lines, read from the events each time so that they follow the language switch.

use push_your_luck::Event;
use push_your_luck::greed::Event as GreedEvent;
use push_your_luck::ten_and_half::Event as CardsEvent;
use ui::View;

use super::{Scene, Voice};
use crate::pieces;
use crate::words::table as words;

const LINES_SHOWN: usize = 60;

/// What has just happened.
pub fn latest(voice: &Voice, scene: &Scene, events: &[Event]) -> String {
    scene.latest(voice, events).unwrap_or_else(|| words::welcome(voice.lang).into())
}

/// For someone who comes to the table without seeing it: all since the latest throw, or in this
/// hand, or else the rules in brief.
pub fn recap(voice: &Voice, scene: &Scene, events: &[Event]) -> String {
    let starts_afresh = |event: &Event| {
        matches!(
            event,
            Event::Greed(GreedEvent::Thrown { .. })
                | Event::TenAndHalf(CardsEvent::HandStarted { .. })
        )
    };
    if events.is_empty() {
        return scene.opening(voice).swap_remove(0);
    }
    let start = events.iter().rposition(starts_afresh).unwrap_or_default();
    let lines = events[start..].iter().filter_map(|&event| scene.narrate(voice, event));
    voice.lang.sentences(&Vec::from_iter(lines))
}

/// Latest first, ending with the referee's opening.
pub fn lines<A>(voice: &Voice, scene: &Scene, events: &[Event]) -> Vec<View<A>> {
    let opening = scene.opening(voice);
    let first_key = opening.len();
    let narrated = events.iter().enumerate().rev();
    narrated
        .filter_map(|(index, &event)| Some((first_key + index, scene.narrate(voice, event)?)))
        .chain(opening.into_iter().enumerate().rev())
        .take(LINES_SHOWN)
        .map(|(key, line)| pieces::list_item(line).key(key))
        .collect()
}
