//! The table: what the two games share in pacing, saving and asking.

mod adviser;
mod cards;
mod coaching;
mod computers;
mod ending;
mod greed;
mod history;
mod layout;
pub mod log;
mod prompt;
mod scene;
mod session;
#[cfg(feature = "full")]
mod stand_in;
mod words;

use push_your_luck::{Move, Player, Referee};
use solver::Reply;

use self::adviser::Adviser;
pub use self::cards::special_name;
pub use self::computers::Computers;
pub use self::greed::Picked;
use self::history::Kept;
pub use self::prompt::Prompt;
pub use self::scene::{Scene, Voice};
pub use self::session::Session;
#[cfg(feature = "full")]
pub use self::stand_in::{Chooser, StandIn};
use super::home::today;
use super::review::ReviewScreen;
use super::share::Share;
use crate::app::{Action, Context, Effect, Screen};
use crate::view::View;

/// At the instant pace, a table of computers lets the page breathe this often.
const MOVES_AT_ONCE: usize = 100;

pub struct Table {
    session: Session,
    scene: Scene,
    /// How many of the game's events the scene has shown.
    shown: usize,
    state: State,
    adviser: Adviser,
    is_skipping: bool,
    is_reported: bool,
    kept: Kept,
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
    /// A person's moves, one after another. None means the throw that opens a turn.
    Play(Vec<Move>),
    Pick(Picked),
    ToggleHint,
    Review,
    Share(usize),
    Skip,
    Rematch(Vec<Player>),
    ToggleLog,
}

impl Table {
    pub fn new(session: Session) -> Self {
        let game = session.game();
        Self {
            scene: Scene::after(game.referee(), game.events()),
            shown: game.events().len(),
            session,
            state: State::Open,
            adviser: Adviser::default(),
            is_skipping: false,
            is_reported: false,
            kept: Kept::default(),
            picked: Picked::default(),
            shows_log: false,
        }
    }

    /// The end of a game that has been kept and reported already.
    #[cfg(feature = "full")]
    pub fn finished(record: &push_your_luck::Record) -> Option<Self> {
        let game = push_your_luck::Game::replay(record).ok()?;
        let session = Session::unsaved(
            game,
            push_your_luck::Seed::new(record.seed.as_ref()?),
            record.number?,
        );
        Some(Self { is_reported: true, ..Self::new(session) })
    }

    pub fn game(&self) -> &push_your_luck::Game {
        self.session.game()
    }

    /// Whether it waits for a person, or the game is over.
    pub fn is_resting(&self) -> bool {
        self.state == State::Open
    }

    /// Shows events and makes the moves that need nobody, until there is a pause or a question.
    fn run(&mut self, cx: &mut Context) {
        let voice = self.session.voice(cx.lang);
        let (mut sound, mut pause, mut moves) = (None, None, 0);
        while pause.is_none() {
            if let Some(&event) = self.session.game().events().get(self.shown) {
                self.shown += 1;
                let beat = self.scene.apply(event);
                if let Some(line) = self.scene.narrate(&voice, event) {
                    cx.announce(line);
                }
                sound = beat.sound.or(sound);
                pause = Some(cx.pace.scale(beat.ms)).filter(|&ms| ms > 0 && !self.is_skipping);
            } else if moves == MOVES_AT_ONCE {
                pause = Some(0);
            } else if self.play_unasked() {
                moves += 1;
            } else {
                break;
            }
        }
        // Before anything is drawn, so that a reload cannot undo an outcome.
        self.session.save(cx);
        if let Some(sound) = sound {
            cx.play(sound);
        }
        self.state = match pause {
            Some(_) => State::Pausing,
            None if self.adviser.keeps_master_waiting(self.session.game()) => State::AwaitingMaster,
            None => State::Open,
        };
        match pause {
            Some(ms) => cx.set_timer(ms),
            None => cx.cancel_timer(),
        }
        if self.state == State::Open {
            self.wait(cx, &voice);
        }
        self.coach(cx);
    }

    fn play_unasked(&mut self) -> bool {
        let game = self.session.game();
        !self.adviser.keeps_master_waiting(game)
            && self.session.play_unasked(self.adviser.masters_move(game))
    }

    fn wait(&mut self, cx: &mut Context, voice: &Voice) {
        self.is_skipping = false;
        self.report_ending(cx);
        self.prompt().announce(voice, cx);
    }

    fn report_ending(&mut self, cx: &mut Context) {
        let game = self.session.game();
        if game.is_over() && !self.is_reported {
            self.is_reported = true;
            // A stand-in's moves would count as those of a person with its name.
            if !self.session.has_stand_in() {
                self.kept = Kept::keep(game, self.adviser.latest.is_some(), cx);
            }
            self.session.discard(cx);
            cx.emit(Effect::GameOver(Box::new(game.record().clone())));
        }
    }

    fn play(&mut self, moves: &[Move], cx: &Context) {
        let is_coached = self.hint(cx).is_some();
        self.picked = Picked::default();
        self.adviser.note_move();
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
    fn title(&self, cx: &Context) -> String {
        today::name(self.session.game().record(), self.session.seed(), cx).into()
    }

    fn referee(&self) -> Option<&Referee> {
        Some(self.session.game().referee())
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        if let Reply::Review(review) = &reply {
            return self.kept.note_review(review, cx);
        }
        self.adviser.hear(reply);
        if self.state == State::AwaitingMaster { self.run(cx) } else { self.coach(cx) }
    }

    fn resume(&mut self, cx: &mut Context) {
        self.adviser.forget_request();
        let events = &self.session.game().events()[..self.shown];
        cx.announce(log::recap(&self.session.voice(cx.lang), &self.scene, events));
        self.run(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.report_ending(cx);
        cx.store.set_game_at_table(None);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::Table(action) = action else { return };
        match action {
            TableAction::Play(moves) => {
                self.play(&moves, cx);
                self.run(cx);
            }
            TableAction::Pick(picked) => {
                self.picked = picked;
                self.prompt().announce_picked(&self.session.voice(cx.lang), &self.scene, cx);
            }
            TableAction::ToggleHint => {
                self.adviser.toggle_hint(self.session.game());
                self.coach(cx);
            }
            TableAction::Review => cx.open(ReviewScreen::new(self.session.game().clone())),
            TableAction::Share(seat) => cx.open(Share::new(self.session.game(), seat)),
            TableAction::Skip => {
                self.is_skipping = true;
                self.run(cx);
            }
            TableAction::Rematch(players) => {
                if let Ok(session) = self.session.rematch(players, cx) {
                    // The screen that seated a stand-in stays under its table.
                    if session.has_stand_in() {
                        cx.back();
                        return cx.open(Self::new(session));
                    }
                    super::sit_down(session, cx);
                }
            }
            TableAction::ToggleLog => self.shows_log ^= true,
        }
    }

    fn view(&self, cx: &Context) -> View {
        self.draw(cx)
    }
}
