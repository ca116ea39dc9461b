//! A friend's challenge: what there is to beat, before the same luck is dealt again.

use push_your_luck::Game;
use solver::{Reply, Request, Review};
use ui::{Route, View, view};

use super::player::{PlayerScreen, playing_as};
use super::rules_page::RulesPage;
use super::share;
use super::table::{Session, Table};
use super::versus::{Side, VersusScreen};
use crate::context::{Context, Destination, Screen};
use crate::store::ProfileGames;
use crate::words::{common, daily as daily_words, versus as words};
use crate::{daily, packed, pieces, records, rules};

pub struct Challenge {
    game: Game,
    seat: usize,
    review: Option<Review>,
    /// The player's own, among which may be an answer to it.
    games: Option<ProfileGames>,
}

#[derive(Clone)]
pub enum ChallengeAction {
    Accept,
    Compare,
    Rules,
    ChangePlayer,
}

impl Challenge {
    /// `None` unless the game is finished, and so shows its seed.
    pub fn new(game: Game, seat: usize) -> Option<Self> {
        let is_whole = game.record().seed.is_some() && seat < game.referee().players().len();
        is_whole.then_some(Self { game, seat, review: None, games: None })
    }

    /// The player's first game at this table with this luck, unless they are the challenger.
    fn answer(&self) -> Option<Game> {
        let (theirs, games) = (self.game.record(), self.games.as_ref()?.games_of(self.game.id()));
        let first = games.filter(|own| {
            let record = &own.header.record;
            (&record.seed, record.number, &record.rules)
                == (&theirs.seed, theirs.number, &theirs.rules)
                && (own.header.seat, record.players.len()) == (self.seat, theirs.players.len())
        });
        first.last()?.replay().filter(|own| own.record() != theirs)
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

    fn storage_changed(&mut self, cx: &mut Context) {
        self.games.iter_mut().for_each(|games| _ = games.refresh(&cx.store));
    }

    fn resume(&mut self, cx: &mut Context) {
        self.games = cx.store.player().map(|profile| ProfileGames::open(&cx.store, profile));
        self.storage_changed(cx);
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
            ChallengeAction::Compare => {
                if let Some(own) = self.answer() {
                    cx.open(VersusScreen::new(self.seat, own, Some(self.game.clone())));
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
        let rules = rules::name_of(lang, game.referee().settings());
        let is_open_daily = daily::day_of(game.record()).is_some_and(|day| {
            day == cx.store.today() && !cx.store.progress().dailies.is_done(day, game.id())
        });
        let is_answered = self.answer().is_some();
        view!(Challenge {
            headline: words::challenges_you(lang, &side.name(lang)),
            table: format!("{} · {rules}", pieces::game_name(lang, game.id())),
            to_beat: words::to_beat(lang),
            side: side.view(lang, false),
            about: if is_answered { words::answered(lang) } else { words::same_luck(lang) },
            compare_label: words::side_by_side(lang),
            compare: is_answered.then_some(ChallengeAction::Compare),
            daily: is_open_daily.then(|| words::is_daily(lang)),
            accept_label: if is_answered { daily_words::replay(lang) } else { words::accept(lang) },
            is_new: !is_answered,
            accept: ChallengeAction::Accept,
            rules_label: common::how_to_play(lang),
            rules: ChallengeAction::Rules,
            player: playing_as(cx, &cx.store.player_name(), ChallengeAction::ChangePlayer)
        })
    }
}
