//! The pure core: state and a message give new state and effects.

mod announcements;
mod context;
mod frame;
mod handover;
mod host;
mod message;
mod pending;
mod screen;
mod telling;
pub mod words;

use push_your_luck::typed;

pub use self::context::Context;
use self::context::Navigation;
use self::frame::Frame;
pub use self::frame::FrameAction;
pub use self::handover::{FullScreen, Handover};
pub use self::host::{Host, Page};
pub use self::message::{Action, Download, Effect, Message, Sound};
pub use self::screen::Screen;
use crate::options::Options;
use crate::screens;
use crate::view::View;

pub struct App {
    cx: Context,
    frame: Frame,
    /// Only the last is shown. Those under it wait, so the rules can open over a game.
    screens: Vec<Box<dyn Screen>>,
    given: Vec<(String, String)>,
}

impl App {
    pub fn new(host: Box<dyn Host>, options: &[(String, String)]) -> Self {
        let cx = Context::new(host);
        let mut app = Self { cx, frame: Frame::default(), screens: Vec::new(), given: Vec::new() };
        app.set_options(options.to_vec());
        app.settle();
        app
    }

    pub fn update(&mut self, message: Message) {
        self.cx.announcements.note_spoken();
        self.cx.announcements.is_hushed &= !message.is_from_player();
        let coach = self.cx.coach_in_force();
        match message {
            Message::Options(options) => self.set_options(options),
            Message::FullBuildFailed => self.cx.note_full_build_failed(),
            Message::RecordsGaveWay => self.cx.note_records_gave_way(),
            Message::Copied => self.cx.note_copied(),
            #[cfg(feature = "full")]
            Message::Files(files) => self.on_top(|screen, cx| screen.open_files(files, cx)),
            Message::Action(Action::Frame(action)) => self.frame.update(action, &mut self.cx),
            Message::Action(action) => self.on_top(|screen, cx| screen.update(action, cx)),
            Message::Timer(ticket) if self.cx.is_current_timer(ticket) => {
                self.on_top(|screen, cx| screen.tick(cx));
            }
            Message::Timer(_) => {}
            Message::Solver { ticket, news } => {
                if let Some(reply) = self.cx.hear(ticket, news) {
                    self.on_top(|screen, cx| screen.hear(reply, cx));
                }
            }
        }
        self.settle();
        if coach != self.cx.coach_in_force() {
            self.on_top(|screen, cx| screen.resume(cx));
        }
    }

    pub fn view(&self) -> View {
        self.frame.view(&self.cx, self.screens[self.depth()].as_ref(), self.depth() > 0)
    }

    /// How many screens wait under the one on show.
    pub fn depth(&self) -> usize {
        self.screens.len() - 1
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cx.take_effects()
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        if let Some(screen) = self.screens.last_mut() {
            act(screen.as_mut(), &mut self.cx);
        }
    }

    /// A change of language, pace or coach leaves the game running; any other starts afresh.
    fn set_options(&mut self, given: Vec<(String, String)>) {
        let is_fresh = self.screens.is_empty();
        if given == self.given && !is_fresh {
            return;
        }
        let (options, errors) = Options::parse(&given);
        let had_errors = !Options::parse(&self.given).1.is_empty();
        let lasting = |given: &[(String, String)]| -> Vec<(String, String)> {
            let is_live = |name: &str| Options::LIVE.iter().any(|live| typed::is_name(name, live));
            given.iter().filter(|(name, _)| !is_live(name)).cloned().collect()
        };
        let restarts = is_fresh || had_errors || lasting(&given) != lasting(&self.given);
        self.given = given;
        self.cx.set_options(options, restarts);
        #[cfg(feature = "full")]
        if is_fresh && self.cx.take_over() {
            return;
        }
        if !errors.is_empty() {
            self.cx.start_over(vec![Box::new(screens::bad_options::BadOptions(errors))]);
        } else if restarts {
            screens::open_first(&mut self.cx);
        }
    }

    /// Makes the changes of screen that were asked for, and says whether there were any.
    fn navigate(&mut self) -> bool {
        let mut has_moved = false;
        for navigation in self.cx.take_navigations() {
            match navigation {
                Navigation::Open(screen) => self.screens.push(screen),
                Navigation::StartOver(screens) => self.screens = screens,
                Navigation::Back if self.screens.len() == 1 => continue,
                Navigation::Back => {
                    self.on_top(|screen, cx| screen.leave(cx));
                    self.screens.pop();
                }
            }
            has_moved = true;
        }
        has_moved
    }

    fn settle(&mut self) {
        while self.navigate() {
            self.frame.close_panels();
            self.cx.note_navigation(self.depth());
            self.on_top(|screen, cx| {
                cx.announce(screen.title(cx));
                screen.resume(cx);
            });
        }
        self.cx.report_storage_trouble();
        #[cfg(feature = "full")]
        self.cx.report_help();
    }
}
