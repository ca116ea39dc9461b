//! A friend's challenge: what there is to beat, before the same luck is dealt again.

use push_your_luck::Game;
use solver::{Reply, Request, Review};
use ui::{Route, View, view};

use super::player::{PlayerScreen, playing_as};
use super::rules_page::RulesPage;
use super::share;
use super::table::{Session, Table};
use super::versus::Side;
use crate::context::{Context, Destination, Screen};
use crate::words::{common, versus as words};
use crate::{daily, packed, pieces, records, rules};

pub struct Challenge {
    game: Game,
    seat: usize,
    review: Option<Review>,
}

#[derive(Clone)]
pub enum ChallengeAction {
    Accept,
    Rules,
    ChangePlayer,
}

impl Challenge {
    /// `None` unless the game is finished, and so shows its seed.
    pub fn new(game: Game, seat: usize) -> Option<Self> {
        let is_whole = game.record().seed.is_some() && seat < game.referee().players().len();
        is_whole.then_some(Self { game, seat, review: None })
    }
}

impl Destination for Challenge {
    const NAME: &str = "challenge";

    fn open(route: &Route, cx: &mut Context) -> Option<Self> {
        let game = records::read(route.argument(0)?).ok().filter(|_| cx.is_free())?;
        let seat = share::seat_in(route, &game)?;
        Self::new(game, seat)
    }
}

impl Screen for Challenge {
    type Action = ChallengeAction;

    fn title(&self, cx: &Context) -> String {
        words::challenge(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        let game = packed::pack(self.game.record());
        Some(Route::new(Self::NAME).with(game).with((self.seat + 1).to_string()))
    }

    fn resume(&mut self, cx: &mut Context) {
        if self.review.is_none() {
            cx.ask_in_background(Request::Review(self.game.record().clone()));
        }
    }

    fn on_reply(&mut self, reply: Reply, _cx: &mut Context) {
        if let Reply::Review(review) = reply {
            self.review = Some(review);
        }
    }

    fn update(&mut self, action: ChallengeAction, cx: &mut Context) {
        match action {
            ChallengeAction::Accept => {
                if let Some(session) = Session::of_challenge(&self.game, self.seat, cx) {
                    cx.open(Table::new(session));
                }
            }
            ChallengeAction::Rules => {
                cx.open(RulesPage::new(self.game.id(), self.game.referee().settings().clone()));
            }
            ChallengeAction::ChangePlayer => cx.open(PlayerScreen::new(cx)),
        }
    }

    fn view(&self, cx: &Context) -> View<ChallengeAction> {
        let (lang, game) = (cx.lang, &self.game);
        let side = Side { game, seat: self.seat, review: self.review.as_ref(), is_own: false };
        let rules = rules::title_of(lang, game.referee().settings());
        let is_open_daily = daily::day_of(game).is_some_and(|day| {
            day == cx.store.today() && !cx.store.progress().dailies.is_done(day, game.id())
        });
        view!(Challenge {
            headline: words::challenges_you(lang, &side.name(lang)),
            table: format!("{} · {rules}", pieces::game_name(lang, game.id())),
            to_beat: words::to_beat(lang),
            side: side.view(lang, false),
            about: words::same_luck(lang),
            daily: is_open_daily.then(|| words::is_daily(lang)),
            accept_label: words::accept(lang),
            accept: ChallengeAction::Accept,
            rules_label: common::rules(lang),
            rules: ChallengeAction::Rules,
            player: playing_as(cx, &cx.store.player_name(), ChallengeAction::ChangePlayer)
        })
    }
}
