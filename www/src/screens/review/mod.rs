//! The review of a game: the verdict, the graph, the table at any moment, and every choice.

mod choices;
mod graph;
mod retry;
mod verdict;
mod words;

use push_your_luck::Game;
use solver::{Reply, Request, Review};

use self::choices::Choice;
use self::retry::Retry;
use super::share::{self, Share};
use super::table::{Scene, Voice, log};
use crate::app::{Action, Context, Screen};
use crate::pieces::{self, figures};
use crate::view::View;

pub struct ReviewScreen {
    game: Game,
    review: Option<Review>,
    choices: Vec<Choice>,
    /// Whose game is being judged.
    seat: usize,
    /// The game as it stood at the selected point.
    moment: Game,
    is_unavailable: bool,
}

#[derive(Clone)]
pub enum ReviewAction {
    Seat(usize),
    /// Selects the moment after this many moves.
    Go(usize),
    Retry(usize),
    AskAgain,
    Share,
}

impl ReviewScreen {
    pub fn new(game: Game) -> Self {
        let person = game.referee().players().iter().position(|player| player.computer.is_none());
        Self {
            moment: game.clone(),
            game,
            review: None,
            choices: Vec::new(),
            seat: person.unwrap_or_default(),
            is_unavailable: false,
        }
    }

    pub fn of_seat(self, seat: usize) -> Self {
        Self { seat, ..self }
    }

    fn after(&self, moves: usize) -> Option<Game> {
        Game::replay_to(self.game.record(), moves).ok()
    }

    fn moment_view(&self, voice: &Voice, view: View) -> View {
        let (lang, moment) = (voice.lang, &self.moment);
        let (now, last) = (moment.moves().len(), self.game.moves().len());
        let scene = Scene::after(moment.referee(), moment.events());
        let next = self.choices.iter().find(|choice| choice.graded.place == now);
        view.child("board", scene.view(voice, None, None))
            .text("said", log::latest(voice, &scene, moment.events()))
            .children("next-choice", next.map(|choice| choice.view(voice, &self.game, true)))
            .text("position", words::position(lang, now, last))
            .text("earlier-label", words::earlier(lang))
            .press_if("earlier", now > 0, ReviewAction::Go(now.saturating_sub(1)))
            .text("later-label", words::later(lang))
            .press_if("later", now < last, ReviewAction::Go(now + 1))
    }

    fn judged_view(&self, voice: &Voice, review: &Review, view: View) -> View {
        let own = || self.choices.iter().filter(|choice| choice.graded.seat == self.seat);
        let row = |choice: &Choice| choice.view(voice, &self.game, false);
        let lang = voice.lang;
        view.child("verdict", verdict::view(voice, &self.game, review, self.seat))
            .child(
                "graph",
                graph::view(lang, self.game.id(), review, self.seat, self.moment.moves().len()),
            )
            .text("worst-heading", words::worst(lang))
            .children("worst", choices::worst(own()).into_iter().map(row))
            .text("all-heading", words::all_choices(lang, own().count()))
            .children("all", own().map(row))
    }
}

impl Screen for ReviewScreen {
    fn title(&self, cx: &Context) -> String {
        words::review(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            self.is_unavailable = false;
            cx.ask(Request::Review(self.game.record().clone()));
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        let Reply::Review(review) = reply else { return self.is_unavailable = true };
        self.choices = choices::describe(&self.game, &review);
        cx.announce(verdict::sentence(
            &Voice::new(cx.lang, self.game.referee()),
            &self.game,
            &review,
            self.seat,
        ));
        self.review = Some(review);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::Review(action) = action else { return };
        match action {
            ReviewAction::Seat(seat) => self.seat = seat,
            ReviewAction::Go(moves) => {
                let Some(moment) = self.after(moves) else { return };
                let voice = Voice::new(cx.lang, moment.referee());
                let said = log::latest(
                    &voice,
                    &Scene::after(moment.referee(), moment.events()),
                    moment.events(),
                );
                let worth = self
                    .review
                    .as_ref()
                    .map(|review| review.values[moment.moves().len()][self.seat]);
                cx.announce(format!(
                    "{said} {}",
                    worth.map(|worth| figures::worth(moment.id(), worth)).unwrap_or_default()
                ));
                self.moment = moment;
            }
            ReviewAction::Retry(place) => {
                if let Some(position) = self.after(place) {
                    cx.open(Retry::new(position));
                }
            }
            ReviewAction::Share => cx.open(Share::new(&self.game, self.seat)),
            ReviewAction::AskAgain => self.resume(cx),
        }
    }

    fn view(&self, cx: &Context) -> View {
        let (lang, players) = (cx.lang, self.game.referee().players());
        let voice = Voice::new(lang, self.game.referee());
        let chip =
            |seat| pieces::chip(&voice.names.of(seat), seat == self.seat, ReviewAction::Seat(seat));
        let seats = (players.len() > 1)
            .then(|| pieces::chips(words::whose(lang), (0..players.len()).map(chip)));
        let view = self.moment_view(&voice, View::new("review").children("seats", seats));
        let view = view.text("share-label", share::label(lang)).press("share", ReviewAction::Share);
        match &self.review {
            Some(review) => self.judged_view(&voice, review, view),
            None if self.is_unavailable => view
                .text("again-label", words::ask_again(lang))
                .press("ask-again", ReviewAction::AskAgain),
            None => view.text("waiting", words::waiting(lang)),
        }
    }
}
