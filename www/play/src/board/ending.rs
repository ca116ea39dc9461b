use push_your_luck::{Game, Referee};
use ui::View;

use super::{Voice, cards, greed};

/// How a game ended.
pub struct Ending<A> {
    /// Whether a person has something to celebrate.
    pub is_won: bool,
    pub face: Option<View<A>>,
    pub headline: String,
    pub detail: Option<String>,
    pub totals: Vec<View<A>>,
}

impl<A> Ending<A> {
    pub fn of(voice: &Voice, game: &Game) -> Self {
        match game.referee() {
            Referee::Greed(referee) => greed::ending(voice, referee, game.events()),
            Referee::TenAndHalf(referee) => cards::ending(voice, referee),
        }
    }
}
