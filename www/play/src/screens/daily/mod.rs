//! Today's two games, their results, the streak and the calendar.

mod calendar;
mod result;

use push_your_luck::GameId;
use solver::Reply;
use ui::{Route, View, view};

use super::player::{PlayerScreen, playing_as};
use super::table::{Session, Table};
use super::versus::{self, Pair, VersusScreen};
use crate::context::{Context, Destination, Screen};
use crate::day::Day;
use crate::store::progress::Dailies;
use crate::words::{daily as words, home, versus as versus_words};
use crate::{daily, pieces, records};

pub struct Daily {
    name: String,
    today: Day,
    /// The first day of the calendar's month.
    month: Day,
    dailies: Dailies,
    /// By game.
    states: [State; 2],
    /// The game whose result the solver has been asked about.
    asked: Option<GameId>,
}

enum State {
    Open,
    Begun,
    /// It was begun, but its saved game is not here.
    Lost,
    Done(Box<Pair>),
}

#[derive(Clone)]
pub enum DailyAction {
    Play(GameId),
    Copy(GameId),
    Versus(GameId),
    Month(Day),
    ChangePlayer,
}

impl Daily {
    pub fn new(cx: &Context) -> Self {
        let today = cx.store.today();
        Self {
            name: String::new(),
            today,
            month: today.first_of_month(),
            dailies: Dailies::default(),
            states: [State::Open, State::Open],
            asked: None,
        }
    }

    fn read(&mut self, cx: &mut Context) {
        (self.name, self.today) = (cx.store.player_name(), cx.store.today());
        self.dailies = cx.store.progress().dailies;
        for game in GameId::ALL {
            let state = self.state_of(game, cx);
            match (&self.states[game as usize], &state) {
                (State::Done(known), State::Done(read)) if known.game == read.game => {}
                _ => {
                    self.states[game as usize] = state;
                    self.asked.take_if(|asked| *asked == game);
                }
            }
        }
        self.ask(cx);
    }

    fn state_of(&self, game: GameId, cx: &Context) -> State {
        let Some(daily) = self.dailies.get(self.today, game) else { return State::Open };
        let played = daily.record.as_deref().and_then(|record| records::read(record).ok());
        match (daily.attempt, played.filter(|it| it.id() == game && it.is_over())) {
            (Some(attempt), _) if cx.store.has_saved_attempt(attempt) => State::Begun,
            (None, Some(played)) => State::Done(Box::new(Pair::new(0, played, None))),
            _ => State::Lost,
        }
    }

    fn pair(&self, game: GameId) -> Option<&Pair> {
        if let State::Done(pair) = &self.states[game as usize] { Some(pair) } else { None }
    }

    fn ask(&mut self, cx: &mut Context) {
        let mut owed =
            GameId::ALL.into_iter().filter_map(|it| Some((it, self.pair(it)?.request()?)));
        if let Some((game, request)) = owed.next().filter(|_| self.asked.is_none()) {
            self.asked = Some(game);
            cx.ask(request);
        }
    }

    fn result_text(&self, game: GameId, cx: &Context) -> Option<String> {
        let (lang, pair) = (cx.lang, self.pair(game)?);
        let title = format!(
            "{} · {}",
            home::title(lang),
            daily::name(lang, pieces::game_name(lang, game), self.today)
        );
        let (streak, link) = (self.dailies.streak(self.today), cx.page().link("view=daily"));
        Some(result::text(lang, &title, pair.own(), pair.other()?, streak, &link))
    }

    fn game_view(&self, cx: &Context, game: GameId) -> View<DailyAction> {
        let (lang, state, pair) = (cx.lang, &self.states[game as usize], self.pair(game));
        let both = pair.and_then(|pair| Some(versus::both(lang, pair.own(), pair.other()?)));
        let (headline, sides) = both.unzip();
        let [good, fair, poor] = pair.map(|pair| result::counts(pair.own())).unwrap_or_default();
        let is_open = matches!(state, State::Open | State::Begun);
        view!(DailyGame {
            picture: if pair.is_some() { Vec::new() } else { pieces::picture(lang, game) },
            name: pieces::game_name(lang, game),
            copy_label: words::copy_result(lang),
            copy_result: sides.is_some().then_some(DailyAction::Copy(game)),
            versus_label: versus_words::side_by_side(lang),
            versus: pair.map(|_| DailyAction::Versus(game)),
            line: match (state, headline) {
                (_, Some(headline)) => words::on_the_same_luck(lang, &headline),
                (State::Done(_), None) if cx.is_solver_missing() => words::done(lang).into(),
                (State::Done(_), None) => words::master_plays(lang).into(),
                (State::Lost, _) => words::lost(lang).into(),
                _ if game == GameId::Greed => words::dice_line(lang).into(),
                _ => words::cards_line(lang).into(),
            },
            sides: sides.into_iter().flatten(),
            squares: pair.map(|pair| result::squares(pair.own())).unwrap_or_default(),
            squares_label: words::squares(lang, good, fair, poor),
            play_label: if matches!(state, State::Begun) {
                home::resume(lang)
            } else {
                home::play(lang)
            },
            play: is_open.then_some(DailyAction::Play(game)),
            replay_label: words::replay(lang),
            replay: (!is_open).then_some(DailyAction::Play(game))
        })
    }
}

impl Destination for Daily {
    const NAME: &str = "daily";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(|| Self::new(cx))
    }
}

impl Screen for Daily {
    type Action = DailyAction;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.asked = None;
        self.read(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.read(cx);
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if let Some(State::Done(pair)) = self.asked.map(|game| &mut self.states[game as usize])
            && pair.take(reply)
        {
            self.asked = None;
            self.ask(cx);
        }
    }

    fn update(&mut self, action: DailyAction, cx: &mut Context) {
        match action {
            // After midnight, a press for a replay must not begin the new day's attempt.
            DailyAction::Play(_) if self.today != cx.store.today() => self.read(cx),
            DailyAction::Play(game) => {
                if let Some(session) = Session::of_daily(game, cx) {
                    cx.open(Table::new(session));
                }
            }
            DailyAction::Copy(game) => {
                cx.offer_text(self.result_text(game, cx).unwrap_or_default())
            }
            DailyAction::Versus(game) => {
                if let Some(pair) = self.pair(game) {
                    cx.open(VersusScreen::new(0, pair.game.clone(), None));
                }
            }
            DailyAction::Month(first) => self.month = first,
            DailyAction::ChangePlayer => cx.open(PlayerScreen::new(cx)),
        }
    }

    fn view(&self, cx: &Context) -> View<DailyAction> {
        let (lang, today, streak) = (cx.lang, self.today, self.dailies.streak(self.today));
        let month = calendar::month_name(lang, today);
        view!(Daily {
            heading: words::heading(lang, daily::number(today), month, today.of_month()),
            has_streak: streak > 0,
            streak: words::streak(lang, streak),
            games: GameId::ALL.map(|game| self.game_view(cx, game)),
            calendar: calendar::view(lang, &self.dailies, self.month, today),
            about: words::about(lang),
            player: playing_as(cx, &self.name, DailyAction::ChangePlayer)
        })
    }
}
