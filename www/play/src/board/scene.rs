//! What lies on the table. It is built from events alone, so it can trail the referee while the
//! dice tumble, or show any earlier moment.

use push_your_luck::{Event, Referee};
use ui::{Action, Lang, View};

use super::{cards, greed};
use crate::pieces::Names;
use crate::sound::Sound;

pub enum Scene {
    Greed(greed::Scene),
    Cards(cards::Scene),
}

/// How an event is presented.
#[derive(Clone, Copy, Default)]
pub struct Beat {
    /// How long the table rests on it at the normal pace.
    pub ms: u32,
    pub sound: Option<Sound>,
}

impl Beat {
    pub fn new(ms: u32, sound: Sound) -> Self {
        Self { ms, sound: Some(sound) }
    }

    pub fn silent(ms: u32) -> Self {
        Self { ms, sound: None }
    }
}

/// What is needed to put a game into words.
pub struct Voice {
    pub lang: Lang,
    pub names: Names,
}

impl Voice {
    pub fn new(lang: Lang, referee: &Referee) -> Self {
        Self { lang, names: Names::new(lang, referee.players()) }
    }
}

impl Scene {
    /// The table of `referee`'s game after `events`.
    pub fn after(referee: &Referee, events: &[Event]) -> Self {
        let mut scene = match referee {
            Referee::Greed(referee) => Self::Greed(greed::Scene::new(referee)),
            Referee::TenAndHalf(referee) => Self::Cards(cards::Scene::new(referee)),
        };
        for &event in events {
            scene.apply(event);
        }
        scene
    }

    pub fn apply(&mut self, event: Event) -> Beat {
        match (self, event) {
            (Self::Greed(scene), Event::Greed(event)) => scene.apply(event),
            (Self::Cards(scene), Event::TenAndHalf(event)) => scene.apply(event),
            _ => Beat::default(),
        }
    }

    /// The referee's sentence for `event`, if it has one.
    pub fn narrate(&self, voice: &Voice, event: Event) -> Option<String> {
        match (self, event) {
            (Self::Greed(scene), Event::Greed(event)) => greed::narrate(voice, scene, event),
            (Self::Cards(_), Event::TenAndHalf(event)) => cards::narrate(voice, event),
            _ => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        match self {
            Self::Greed(scene) => scene.is_computers_turn(),
            Self::Cards(scene) => scene.is_computers_turn(),
        }
    }

    /// `picking` makes the thrown dice selectable; `ending` takes the place of the dice or cards.
    pub fn view<A: Action>(
        &self,
        voice: &Voice,
        picking: Option<&greed::Picking<A>>,
        ending: Option<View<A>>,
    ) -> View<A> {
        match self {
            Self::Greed(scene) => greed::board(voice, scene, picking, ending),
            Self::Cards(scene) => ending.unwrap_or_else(|| cards::board(voice, scene)),
        }
    }
}
