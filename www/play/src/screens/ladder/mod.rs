//! The ladder: the rung to play next, and every rung with its stars.

use solver::Reply;
use ui::{Route, View, view};

use super::player::{PlayerScreen, playing_as};
use super::profiles::Grader;
use super::table::{Session, Table};
use crate::context::{Context, Destination, Screen};
use crate::ladder::RUNGS;
use crate::pieces;
use crate::store::ProfileGames;
use crate::store::progress::{Rungs, Stars};
use crate::words::{home, ladder as words};

pub struct Ladder {
    name: String,
    results: Rungs,
    is_next_begun: bool,
    /// A game that was left before its verdict came still has stars to give.
    games: Option<ProfileGames>,
    grader: Grader,
}

#[derive(Clone)]
pub enum LadderAction {
    Play(usize),
    ChangePlayer,
}

impl Default for Ladder {
    fn default() -> Self {
        Self {
            name: String::new(),
            results: Rungs::default(),
            is_next_begun: false,
            games: None,
            grader: Grader::of_rungs(),
        }
    }
}

impl Ladder {
    /// How many rungs have been passed, from the bottom.
    fn passed(&self) -> usize {
        RUNGS.iter().take_while(|rung| self.results.get(rung.id).opens_the_next()).count()
    }

    /// At the top, the lowest rung that still has a star to give.
    fn next(&self) -> usize {
        let lacks_stars =
            |&place: &usize| self.results.get(RUNGS[place].id).stars.count() < Stars::MOST;
        let unpassed = Some(self.passed()).filter(|&place| place < RUNGS.len());
        unpassed.or_else(|| (0..RUNGS.len()).find(lacks_stars)).unwrap_or(RUNGS.len() - 1)
    }

    fn read(&mut self, cx: &mut Context) {
        (self.name, self.results) = (cx.store.player_name(), cx.store.progress().rungs);
        self.is_next_begun = Session::is_rung_begun(&RUNGS[self.next()], cx);
        if let Some(games) = &mut self.games
            && games.refresh(&cx.store)
        {
            self.grader.ask(games, cx);
        }
    }

    fn rung_view(&self, cx: &Context, place: usize) -> View<LadderAction> {
        let (lang, rung, is_open) = (cx.lang, &RUNGS[place], place <= self.passed());
        let stars = self.results.get(rung.id).stars.count();
        let rival = pieces::computer_name(lang, rung.opponent);
        view!(Rung {
            state: if place == self.next() {
                "next"
            } else if is_open {
                "open"
            } else {
                "locked"
            },
            face: pieces::face(Some(rung.opponent)),
            number: place + 1,
            name: (rung.name)(lang),
            about: format!("{} · {rival}", pieces::game_name(lang, rung.game)),
            stars: is_open.then(|| pieces::star_row(
                &words::stars(lang, stars, Stars::MOST),
                stars,
                Stars::MOST
            )),
            locked: (!is_open).then(|| words::locked(lang)),
            rung: is_open.then_some(LadderAction::Play(place))
        })
    }
}

impl Destination for Ladder {
    const NAME: &str = "ladder";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(Self::default)
    }
}

impl Screen for Ladder {
    type Action = LadderAction;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn resume(&mut self, cx: &mut Context) {
        let player = cx.store.player();
        if self.games.as_ref().map(|it| it.profile.id) != player.as_ref().map(|it| it.id) {
            self.games = player.map(|profile| ProfileGames::open(&cx.store, profile));
        }
        self.grader.forget_request();
        self.read(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.read(cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if let Some(games) = &mut self.games {
            self.grader.on_reply(reply, games, cx);
        }
        self.read(cx);
    }

    fn update(&mut self, action: LadderAction, cx: &mut Context) {
        match action {
            LadderAction::Play(place) => {
                if let Some(session) = Session::of_rung(&RUNGS[place], cx) {
                    cx.open(Table::new(session));
                }
            }
            LadderAction::ChangePlayer => cx.open(PlayerScreen::new(cx)),
        }
    }

    fn view(&self, cx: &Context) -> View<LadderAction> {
        let (lang, next, (stars, most)) = (cx.lang, self.next(), self.results.star_count());
        let rung = &RUNGS[next];
        view!(Ladder {
            face: pieces::face(Some(rung.opponent)),
            rival: pieces::computer_name(lang, rung.opponent),
            greeting: (rung.greeting)(lang),
            heading: crate::ladder::title(lang, next),
            idea: (rung.idea)(lang),
            play_label: if self.is_next_begun { home::resume(lang) } else { words::play(lang) },
            play: LadderAction::Play(next),
            standing: match self.passed() {
                passed if passed == RUNGS.len() => words::at_the_top(lang).into(),
                passed => words::standing(lang, passed + 1, RUNGS.len()),
            },
            star: pieces::star_row(words::all_stars(lang), 1, 1),
            total: format!("{stars}/{most}"),
            rungs: (0..RUNGS.len()).map(|place| self.rung_view(cx, place)),
            about: words::about(lang, Stars::ACCURACY, Stars::LEAST_CHOICES),
            player: playing_as(cx, &self.name, LadderAction::ChangePlayer)
        })
    }
}
