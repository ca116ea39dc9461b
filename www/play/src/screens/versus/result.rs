//! One of two games on the same luck: how it ended, and how it compares.

use std::cmp::Ordering;

use push_your_luck::{Game, Referee};
use solver::Review;
use ui::{Lang, View, view};

use crate::pieces::{self, figures};
use crate::store::{name_key, totals};
use crate::verdict;
use crate::words::{daily, pieces as piece_words, versus as words};

#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub game: &'a Game,
    pub seat: usize,
    pub review: Option<&'a Review>,
    /// The viewer's own game.
    pub is_own: bool,
}

impl Side<'_> {
    pub fn name(&self, lang: Lang) -> String {
        let player = &self.game.referee().players()[self.seat];
        match player.computer {
            _ if !name_key(&player.name).is_empty() => pieces::shorten(player.name.trim()),
            Some(computer) => pieces::computer_name(lang, computer).into(),
            None if self.is_own => piece_words::you(lang).into(),
            None => words::friend(lang).into(),
        }
    }

    /// In Greed a win beats a loss, a sooner win a later one, and then a higher total a lower one.
    pub fn compare(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }

    fn rank(&self) -> (Option<i64>, i32) {
        let score = totals::score(self.game, self.seat);
        match self.game.referee() {
            Referee::Greed(dice) if self.has_won() => (Some(-i64::from(dice.round())), score),
            _ => (None, score),
        }
    }

    fn has_won(&self) -> bool {
        totals::result(self.game, self.seat) == Ordering::Greater
    }

    pub fn accuracy(&self) -> Option<u32> {
        Some(self.review?.players.get(self.seat)?.accuracy?.round() as u32)
    }

    pub fn view<A>(&self, lang: Lang, is_ahead: bool) -> View<A> {
        let split = self.review.and_then(|review| review.players.get(self.seat));
        view!(VersusSide {
            is_ahead,
            face: pieces::face(self.game.referee().players()[self.seat].computer),
            name: self.name(lang),
            score: figures::score(self.game.id(), totals::score(self.game, self.seat)),
            result: match self.game.referee() {
                Referee::Greed(dice) if self.has_won() => words::won_in(lang, dice.round()),
                Referee::Greed(dice) => words::lost_in(lang, dice.round()),
                Referee::TenAndHalf(cards) => words::after_hand(lang, cards.hand_number()),
            },
            accuracy: split.map(|&split| words::accuracy(lang, &verdict::accuracy(split))),
            hints: (!self.game.record().coach_seen.is_empty()).then(|| daily::with_hints(lang))
        })
    }
}

/// Who did better, and then both games.
pub fn both<A>(lang: Lang, own: Side, other: Side) -> (String, [View<A>; 2]) {
    let (order, name) = (own.compare(&other), other.name(lang));
    let say = match order {
        Ordering::Greater => words::did_better,
        Ordering::Equal => words::did_the_same,
        Ordering::Less => words::did_worse,
    };
    (say(lang, &name), [own.view(lang, order.is_gt()), other.view(lang, order.is_lt())])
}
