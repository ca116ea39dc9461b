//! What lies on the table. It follows the game one event at a time, so it can trail the referee
//! while the dice tumble. Every score in it is the engine's.

use push_your_luck::{Event, Game, Move, Referee, Snapshot};
use ui::{Action, View};

use super::{Beat, Ending, Voice, cards, greed};
use crate::moves::Follower;

pub struct Scene {
    follower: Follower,
    /// The event that the table is leading up to.
    coming: Option<(Event, Snapshot)>,
    board: Board,
}

enum Board {
    Greed(greed::Scene),
    Cards(cards::Scene),
}

impl Scene {
    /// The table after all of `game`'s moves so far.
    pub fn of(game: &Game) -> Self {
        let follower = Follower::new(game);
        let board = match follower.referee() {
            Referee::Greed(referee) => Board::Greed(greed::Scene::new(referee)),
            Referee::TenAndHalf(referee) => Board::Cards(cards::Scene::new(referee)),
        };
        let mut scene = Self { follower, coming: None, board };
        while scene.show_next(game).is_some() {}
        scene.follower.made.clear();
        scene
    }

    /// Takes the next step, if there is one. Some lead up to an event and do not tell it yet, such
    /// as dice in the air; the step that tells it returns it.
    pub fn show_next(&mut self, game: &Game) -> Option<(Option<Event>, Beat)> {
        let (event, snapshot) = self.coming.take().or_else(|| self.follower.next_step(game))?;
        let lead_up = match (&mut self.board, event) {
            (Board::Greed(scene), Event::Greed(event)) => scene.lead_up_to(event),
            (Board::Cards(scene), Event::TenAndHalf(event)) => scene.lead_up_to(event),
            _ => None,
        };
        if let Some(beat) = lead_up {
            self.coming = Some((event, snapshot));
            return Some((None, beat));
        }
        let beat = match (&mut self.board, event, snapshot) {
            (Board::Greed(scene), Event::Greed(event), Snapshot::Greed(now)) => {
                scene.show(event, now)
            }
            (Board::Cards(scene), Event::TenAndHalf(event), Snapshot::TenAndHalf(now)) => {
                scene.show(event, now)
            }
            _ => Beat::default(),
        };
        Some((Some(event), beat))
    }

    /// The moves that have been shown in full since the last call, each with its seat.
    pub fn take_shown_moves(&mut self) -> Vec<(Option<usize>, Move)> {
        let is_mid_move = self.coming.is_some() || self.follower.is_mid_move();
        let shown = self.follower.made.len() - usize::from(is_mid_move);
        self.follower.made.drain(..shown).collect()
    }

    /// Of dice that show the same face, the next keep takes those that the person picked.
    pub fn note_picked(&mut self, picked: greed::Picked) {
        if let Board::Greed(scene) = &mut self.board {
            scene.note_picked(picked);
        }
    }

    /// The referee's sentence for `event`, if it has one.
    pub fn narrate(&self, voice: &Voice, event: Event) -> Option<String> {
        match (&self.board, event) {
            (Board::Greed(scene), Event::Greed(event)) => greed::narrate(voice, scene, event),
            (Board::Cards(scene), Event::TenAndHalf(event)) => cards::narrate(voice, scene, event),
            _ => None,
        }
    }

    /// The sentence that matters most after `events`.
    pub(super) fn latest(&self, voice: &Voice, events: &[Event]) -> Option<String> {
        match &self.board {
            Board::Greed(scene) => greed::latest(voice, scene, events),
            Board::Cards(scene) => cards::latest(voice, scene, events),
        }
    }

    /// What the referee says before the first move, starting with the rules in brief.
    pub(super) fn opening(&self, voice: &Voice) -> Vec<String> {
        match &self.board {
            Board::Greed(scene) => greed::opening(voice, scene),
            Board::Cards(_) => cards::opening(voice.lang),
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        match &self.board {
            Board::Greed(scene) => scene.is_computers_turn(),
            Board::Cards(scene) => scene.is_computers_turn(),
        }
    }

    /// `picking` makes the thrown dice selectable; `ending` takes the place of the dice or cards.
    pub fn view<A: Action>(
        &self,
        voice: &Voice,
        picking: Option<&greed::Picking<A>>,
        ending: Option<View<A>>,
    ) -> View<A> {
        match &self.board {
            Board::Greed(scene) => greed::board(voice, scene, picking, ending),
            Board::Cards(scene) => cards::board(voice, scene, ending),
        }
    }
}

/// How a finished game ended.
pub fn ending(voice: &Voice, game: &Game) -> Ending {
    match game.referee() {
        Referee::Greed(referee) => greed::ending(voice, referee, game.events()),
        Referee::TenAndHalf(referee) => cards::ending(voice, referee),
    }
}
