//! Two games on the same luck, side by side: the player's, and a friend's or Master's.

mod forks;
mod result;

use std::cmp::Ordering;

use push_your_luck::Game;
use solver::{Reply, Request, Review};
use ui::{Lang, Route, View, view};

use self::forks::Fork;
pub use self::result::{Side, both};
use super::review::ReviewScreen;
use super::share::{self, Share};
use crate::context::{Context, Destination, Screen};
use crate::words::{coach, review, versus as words};
use crate::{packed, records};

pub struct VersusScreen {
    pair: Pair,
    forks: Vec<Fork>,
    is_unavailable: bool,
}

/// A finished game, and what the solver says of it and of another.
pub struct Pair {
    pub game: Game,
    seat: usize,
    /// `None` for Master's, which the solver plays.
    given: Option<Game>,
    answer: Option<(Game, Vec<Review>)>,
}

#[derive(Clone)]
pub enum VersusAction {
    AskAgain,
    Review,
    Share,
}

impl Pair {
    pub fn new(seat: usize, game: Game, given: Option<Game>) -> Self {
        Self { game, seat, given, answer: None }
    }

    /// `None` once it has been answered.
    pub fn request(&self) -> Option<Request> {
        self.answer.is_none().then(|| Request::Versus {
            record: self.game.record().clone(),
            seat: self.seat,
            other: self.given.as_ref().map(|game| game.record().clone()),
        })
    }

    /// Says whether `reply` was the answer.
    pub fn take(&mut self, reply: Reply) -> bool {
        if let Reply::Versus(versus) = reply {
            self.answer = Game::replay(&versus.other).ok().map(|other| (other, versus.reviews));
        }
        self.answer.is_some()
    }

    pub fn own(&self) -> Side<'_> {
        let review = self.answer.as_ref().and_then(|(_, reviews)| reviews.first());
        Side { game: &self.game, seat: self.seat, review, is_own: true }
    }

    pub fn other(&self) -> Option<Side<'_>> {
        let (game, reviews) = self.answer.as_ref()?;
        Some(Side { game, seat: self.seat, review: reviews.get(1), is_own: false })
    }
}

impl VersusScreen {
    /// Without `other`, it is Master who had the same luck.
    pub fn new(seat: usize, game: Game, other: Option<Game>) -> Self {
        Self { pair: Pair::new(seat, game, other), forks: Vec::new(), is_unavailable: false }
    }
}

fn who_chose_better(lang: Lang, own: Side, other: Side) -> Option<String> {
    let say = match own.accuracy()?.cmp(&other.accuracy()?) {
        Ordering::Greater => words::chose_better,
        Ordering::Equal => words::chose_as_well,
        Ordering::Less => words::chose_worse,
    };
    Some(say(lang, &other.name(lang)))
}

impl Destination for VersusScreen {
    const NAME: &str = "versus";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let read = |text| records::read(text).ok().filter(|game| game.record().seed.is_some());
        let game = read(route.argument(0)?).filter(|_| cx.help_is_open())?;
        let is_same_table = |other: &Game| {
            other.referee().settings() == game.referee().settings()
                && other.referee().players().len() == game.referee().players().len()
        };
        let other = match route.argument(2) {
            Some(text) => Some(read(text).filter(is_same_table)?),
            None => None,
        };
        Some(Self::new(share::seat_in(route, &game)?, game, other))
    }
}

impl Screen for VersusScreen {
    type Action = VersusAction;

    fn title(&self, cx: &Context) -> String {
        words::side_by_side(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        let Pair { game, seat, given, .. } = &self.pair;
        let route =
            Route::new(Self::NAME).with(packed::pack(game.record())).with((seat + 1).to_string());
        Some(given.iter().fold(route, |route, other| route.with(packed::pack(other.record()))))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.is_unavailable = false;
        self.pair.request().into_iter().for_each(|request| cx.ask(request));
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        self.is_unavailable = !self.pair.take(reply);
        if let Some(other) = self.pair.other() {
            self.forks = forks::find(self.pair.own(), other);
            cx.announce(both::<VersusAction>(cx.lang, self.pair.own(), other).0);
        }
    }

    fn update(&mut self, action: VersusAction, cx: &mut Context) {
        let Pair { game, seat, .. } = &self.pair;
        match action {
            VersusAction::Review => cx.open(ReviewScreen::of_own(game.clone(), cx).of_seat(*seat)),
            VersusAction::Share => cx.open(Share::new(game, *seat, cx)),
            VersusAction::AskAgain => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<VersusAction> {
        let (lang, own, other) = (cx.lang, self.pair.own(), self.pair.other());
        let (headline, sides) = other.map(|other| both(lang, own, other)).unzip();
        let fork = |fork: &Fork| Some(fork.view(lang, [own, other?]));
        view!(Versus {
            waiting: (other.is_none() && !self.is_unavailable).then(|| review::waiting(lang)),
            again_label: review::ask_again(lang),
            ask_again: self.is_unavailable.then_some(VersusAction::AskAgain),
            headline,
            sides: sides.into_iter().flatten(),
            chose_better: other.and_then(|other| who_chose_better(lang, own, other)),
            heading: words::forks(lang),
            forks: self.forks.iter().filter_map(fork),
            method: if self.forks.is_empty() { words::no_forks(lang) } else { words::method(lang) },
            estimate: own.review.is_some_and(|it| !it.exact).then(|| coach::estimate(lang)),
            review_label: review::review(lang),
            review: VersusAction::Review,
            share_label: share::label(lang),
            share: VersusAction::Share
        })
    }
}
