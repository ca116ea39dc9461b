//! The table: what the two games share in pacing, saving and asking.

mod adviser;
mod coaching;
mod ending;
mod history;
mod layout;
mod leaving;
mod occasion;
mod pacing;
mod picking;
mod route;
mod saving;
mod seats;
mod sequel;
mod session;
mod stand_in;

use push_your_luck::{Game, Move, Player, Referee};
use solver::Reply;
use ui::{Route, View};

use self::adviser::Adviser;
use self::ending::Judging;
use self::history::ProfileEntries;
pub use self::occasion::title;
use self::pacing::Haste;
pub use self::saving::unfinished_games;
pub use self::seats::{are_seats_given, may_change_first_seat, usual_seats};
use self::sequel::Sequel;
pub use self::session::Session;
pub use self::stand_in::{Chooser, StandIn};
use super::review::ReviewScreen;
use super::share::Share;
use crate::board::{Picked, Prompt, Scene, log};
use crate::context::{Context, Effect, Screen};
use crate::words::table as words;

pub struct Table {
    session: Session,
    scene: Scene,
    /// How many of the game's events the scene has shown.
    shown: usize,
    state: State,
    adviser: Adviser,
    haste: Haste,
    is_reported: bool,
    entries: ProfileEntries,
    judging: Judging,

    picked: Picked,
    shows_log: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// Resting on an event until the timer runs out.
    Pausing,
    AwaitingMaster,
    /// Waiting for a person, or over.
    Open,
}

#[derive(Clone)]
pub enum TableAction {
    /// A person's moves, one after another. No moves means the throw that opens a turn.
    Play(Vec<Move>),
    Pick(Picked),
    EndEarly(Move),
    ToggleHint,
    Review,
    Share(usize),
    Profile(usize),
    Profiles,
    Hurry,
    Skip,
    Names,
    Rematch(Vec<Player>),
    GoOn(Sequel),
    Leave,
    ToggleLog,
}

impl Table {
    pub fn new(session: Session) -> Self {
        let game = session.game();
        Self {
            scene: Scene::of(game),
            shown: game.events().len(),
            session,
            state: State::Open,
            adviser: Adviser::default(),
            haste: Haste::None,
            is_reported: false,
            entries: ProfileEntries::default(),
            judging: Judging::NotAsked,
            picked: Picked::default(),
            shows_log: false,
        }
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Whether it waits for a person, or the game is over.
    pub fn is_resting(&self) -> bool {
        self.state == State::Open
    }

    fn play(&mut self, moves: &[Move], cx: &Context) {
        let is_coached = self.hint(cx).is_some();
        self.scene.note_picked(self.picked);
        self.forget_picked(cx);
        if moves.is_empty() {
            self.session.play_outcome();
        }
        for &played in moves {
            if is_coached {
                self.session.note_coach_seen();
            }
            self.session.play(played);
        }
    }

    pub fn is_over(&self) -> bool {
        self.state == State::Open && self.session.game().is_over()
    }

    fn prompt(&self) -> Prompt<'_> {
        Prompt {
            referee: self.session.game().referee(),
            picked: self.picked,
            is_open: self.state == State::Open,
        }
    }
}

impl Screen for Table {
    type Action = TableAction;

    fn title(&self, cx: &Context) -> String {
        title(cx.lang, self.game().id(), &self.session.occasion)
    }

    fn route(&self) -> Option<Route> {
        self.current_route()
    }

    fn referee(&self) -> Option<&Referee> {
        Some(self.session.game().referee())
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context) {
        if matches!(self.judging, Judging::Asked) {
            return self.take_verdict(reply, cx);
        }
        self.adviser.on_reply(reply);
        if self.state == State::AwaitingMaster { self.run(cx) } else { self.coach(cx) }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.adviser.forget_request();
        self.judging.forget_request();
        self.recall_picked(cx);
        let events = &self.session.game().events()[..self.shown];
        cx.announce(log::recap(&self.session.voice(cx.lang), &self.scene, events));
        self.run(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.report_ending(cx);
        cx.emit(Effect::StayAwake(false));
    }

    fn update(&mut self, action: TableAction, cx: &mut Context) {
        match action {
            TableAction::Play(moves) => {
                self.play(&moves, cx);
                self.run(cx);
            }
            TableAction::Pick(picked) => self.pick(picked, cx),
            TableAction::EndEarly(leaving) => self.end_early(leaving, cx),
            TableAction::ToggleHint => {
                self.adviser.toggle_hint(self.session.game());
                self.coach(cx);
            }
            TableAction::Review => cx.open(ReviewScreen::of_own(self.session.credited_game(), cx)),
            TableAction::Share(seat) => {
                cx.open(Share::new(&self.session.credited_game(), seat, cx))
            }
            TableAction::Profile(seat) => {
                self.session.update_seating(&cx.store);
                if let Some(id) = self.session.seating.profile(seat) {
                    cx.follow(Route::new("profile").with(id.to_string()));
                }
            }
            TableAction::Profiles => cx.follow(Route::new("profiles")),
            TableAction::Leave => cx.back(),
            TableAction::Names => cx.follow(Route::new("setup").with(self.game().id().id())),
            TableAction::Hurry => {
                self.haste = Haste::Hurried;
                self.run(cx);
            }
            TableAction::Skip => {
                self.haste = Haste::Skipping;
                self.run(cx);
            }
            TableAction::Rematch(players) => {
                if let Ok(session) = self.session.rematch(players, cx) {
                    cx.back();
                    cx.open(Self::new(session));
                }
            }
            TableAction::GoOn(sequel) => self.go_on(sequel, cx),
            TableAction::ToggleLog => self.shows_log = !self.shows_log,
        }
    }

    fn has_open_panel(&self) -> bool {
        self.shows_log
    }

    fn close_panel(&mut self) {
        self.shows_log = false;
    }

    fn view(&self, cx: &Context) -> View<TableAction> {
        self.view_with_ending(cx, self.next_step(cx), words::leave(cx.lang))
    }
}
