//! The review of a game: the verdict, the graph, the table at any moment, and every choice.

mod answers;
mod choices;
mod graph;
mod moment;
mod retry;
mod split;
mod whose;

use push_your_luck::Game;
use solver::{Reply, Request, Review};
use ui::{Route, View, view};

use self::answers::Answers;
use self::choices::Choice;
use self::moment::Moment;
pub use self::retry::Retry;
use self::whose::Whose;
use super::share::{self, Share};
use crate::context::{Context, Destination, Screen};
use crate::pieces::{self, figures};
use crate::words::{review as words, score};
use crate::{packed, records, verdict};

pub struct ReviewScreen {
    game: Game,
    /// The game, as its route writes it.
    packed: String,
    review: Option<Review>,
    choices: Vec<Choice>,
    /// Whose game is being judged.
    seat: usize,
    /// The game as it stood at the selected point.
    moment: Moment,
    whose: Whose,
    answers: Answers,
    is_unavailable: bool,
}

#[derive(Clone)]
pub enum ReviewAction {
    Seat(usize),
    /// Selects the moment after this many moves.
    Go(usize),
    Retry(usize),
    ShowAnswers(bool),
    AskAgain,
    Share,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        let person = game.referee().players().iter().position(|player| player.computer.is_none());
        Self {
            moment: Moment::of(&game, game.moves().len()),
            whose: Whose::Unknown,
            answers: Answers::default(),
            packed: packed::pack(game.record()),
            game,
            review: None,
            choices: Vec::new(),
            seat: person.unwrap_or_default(),
            is_unavailable: false,
        }
    }

    /// For a game that was played on this device.
    pub fn of_own(game: Game, cx: &Context) -> Self {
        Self { whose: Whose::own(&game, cx), ..Self::new(game) }
    }

    pub fn of_seat(self, seat: usize) -> Self {
        Self { seat, ..self }
    }

    fn announce_moment(&self, cx: &mut Context) {
        let voice = self.whose.voice(cx.lang, &self.game);
        let said = self.moment.line(&voice, &self.moment.scene());
        let now = self.moment.game.moves().len();
        let worth = self.review.as_ref().map(|review| review.values[now][self.seat]);
        let worth = worth.map(|worth| figures::worth(self.game.id(), worth));
        cx.announce(format!("{said} {}", worth.unwrap_or_default()));
    }
}

impl Destination for ReviewScreen {
    const NAME: &str = "review";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let game = records::read(route.argument(0)?).ok().filter(|_| cx.help_is_open())?;
        let seat = share::seat_in(route, &game);
        let screen = Self { whose: Whose::recall(&game, cx), ..Self::new(game) };
        Some(match seat {
            Some(seat) => screen.of_seat(seat),
            None => screen,
        })
    }
}

impl Screen for ReviewScreen {
    type Action = ReviewAction;

    fn title(&self, cx: &Context) -> String {
        words::review(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME).with(&self.packed).with((self.seat + 1).to_string()))
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.review.is_none() && !self.game.has_totals() {
            self.is_unavailable = false;
            cx.ask(Request::Review(self.game.record().clone()));
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        let Reply::Review(review) = reply else {
            self.is_unavailable = true;
            return;
        };
        self.choices = choices::describe(&self.game, &review);
        cx.announce(verdict::sentence(
            &self.whose.voice(cx.lang, &self.game),
            &self.game,
            &review,
            self.seat,
        ));
        self.review = Some(review);
    }

    fn update(&mut self, action: ReviewAction, cx: &mut Context) {
        match action {
            ReviewAction::Seat(seat) => self.seat = seat,
            ReviewAction::Go(moves) => {
                self.moment = Moment::of(&self.game, moves);
                self.announce_moment(cx);
            }
            ReviewAction::Retry(place) => {
                let position = Moment::of(&self.game, place).game;
                cx.open(Retry::new(position, self.whose, self.answers.clone()));
            }
            ReviewAction::ShowAnswers(are_shown) => self.answers.are_all_shown = are_shown,
            ReviewAction::Share => cx.open(Share::new(&self.game, self.seat, cx)),
            ReviewAction::AskAgain => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View<ReviewAction> {
        let (lang, game, moment) = (cx.lang, &self.game, &self.moment.game);
        let (voice, review) = (self.whose.voice(lang, game), self.review.as_ref());
        let (seats, now, last) =
            (game.referee().players().len(), moment.moves().len(), game.moves().len());
        let scene = self.moment.scene();
        let chip =
            |seat| pieces::chip(&voice.names.of(seat), seat == self.seat, ReviewAction::Seat(seat));
        let own = || self.choices.iter().filter(|choice| choice.graded.seat == self.seat);
        let row = |choice: &Choice| choice.view(&voice, game, &self.answers, false);
        let next = self.choices.iter().find(|choice| choice.graded.place == now);
        view!(Review {
            seats: (seats > 1).then(|| pieces::chips(words::whose(lang), (0..seats).map(chip))),
            waiting: if game.has_totals() {
                Some(score::totals_were_typed(lang))
            } else {
                (review.is_none() && !self.is_unavailable).then(|| words::waiting(lang))
            },
            again_label: words::ask_again(lang),
            ask_again: self.is_unavailable.then_some(ReviewAction::AskAgain),
            verdict: review.map(|review| split::view(&voice, game, review, self.seat)),
            share_label: share::label(lang),
            share: ReviewAction::Share,
            worst_heading: words::worst(lang),
            worst: choices::worst(own()).into_iter().map(row),
            answers_label: words::show_answers(lang),
            shows_answers: self.answers.are_all_shown,
            show_answers: own()
                .any(|choice| choice.can_be_retried(game))
                .then_some(ReviewAction::ShowAnswers(!self.answers.are_all_shown)),
            graph: review.map(|review| graph::view(lang, game.id(), review, self.seat, now)),
            position: words::position(lang, now, last),
            earlier_label: words::earlier(lang),
            earlier: now.checked_sub(1).map(ReviewAction::Go),
            later_label: words::later(lang),
            later: (now < last).then_some(ReviewAction::Go(now + 1)),
            said: self.moment.line(&voice, &scene),
            board: scene.view(&voice, None, None),
            next_choice: next.map(|choice| choice.view(&voice, game, &self.answers, true)),
            all_heading: words::all_choices(lang, own().count()),
            all: own().map(row),
        })
    }
}
