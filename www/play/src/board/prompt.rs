//! What a person is asked, in either game, at the table or when trying a choice again.

use push_your_luck::{Event, Move, Referee, ten_and_half};
use ui::{Lang, View};

use super::greed::{self, Picked, Picking};
use super::{Scene, Voice, cards};
use crate::context::Context;

#[derive(Clone, Copy)]
pub struct Prompt<'a> {
    pub referee: &'a Referee,
    pub picked: Picked,
    /// False while the table is busy, which leaves the buttons in place but disabled.
    pub is_open: bool,
}

impl Prompt<'_> {
    pub fn question(self, voice: &Voice) -> Option<String> {
        match self.referee {
            _ if !self.is_open => None,
            Referee::Greed(referee) => greed::question(voice, referee, self.picked),
            Referee::TenAndHalf(referee) => cards::question(voice, referee),
        }
    }

    /// Tells a screen reader that the table is waiting, and for what.
    pub fn announce(self, voice: &Voice, cx: &mut Context) {
        let standing = match self.referee {
            Referee::Greed(_) => Vec::new(),
            Referee::TenAndHalf(referee) => cards::standing(voice, referee),
        };
        standing.into_iter().chain(self.question(voice)).for_each(|line| cx.announce(line));
    }

    pub fn announce_picked(self, voice: &Voice, scene: &Scene, cx: &mut Context) {
        match self.on_picked(voice, scene) {
            Some(line) => cx.announce(line),
            None => self.announce(voice, cx),
        }
    }

    /// Each gives a person's moves, one after another. No moves means the throw that opens a turn.
    pub fn buttons(self, lang: Lang) -> View<Vec<Move>> {
        match self.referee {
            Referee::Greed(referee) => {
                greed::buttons(lang, self.is_open.then_some(referee), self.picked)
            }
            Referee::TenAndHalf(referee) => cards::buttons(lang, self.is_open.then_some(referee)),
        }
    }

    /// The move that ends the game early, if a person may make it now.
    pub fn leaving(self) -> Option<Move> {
        let leave = Move::TenAndHalf(ten_and_half::Move::Leave);
        (self.is_open && self.referee.legal_moves().contains(&leave)).then_some(leave)
    }

    pub fn picking<A>(self, pick: fn(Picked) -> A) -> Option<Picking<A>> {
        match self.referee {
            Referee::Greed(referee) if self.is_open => Picking::of(referee, self.picked, pick),
            _ => None,
        }
    }

    /// Whether many seats, or a choice of dice, leave the coach little room.
    pub fn is_full(self) -> bool {
        self.referee.players().len() > 3 || self.picking(drop).is_some()
    }

    /// The referee's line on the dice picked so far, if they can be kept.
    pub fn on_picked(self, voice: &Voice, scene: &Scene) -> Option<String> {
        let Referee::Greed(referee) = self.referee else { return None };
        scene.narrate(voice, Event::Greed(greed::picked_score(referee, self.picked)?))
    }

    /// Whether a person has a choice to make now.
    pub fn is_choice(self) -> bool {
        let is_person = |seat: usize| self.referee.players()[seat].computer.is_none();
        self.is_open && self.referee.chooser().is_some_and(is_person)
    }
}
