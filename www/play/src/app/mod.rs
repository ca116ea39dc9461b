//! The pure core: state and a message give new state and effects.

mod frame;
mod history;
mod message;
mod navigating;
mod site;
mod starting;
mod trail;

use platform::Host;
use ui::{AnyAction, Node, Route, Stack};

use self::frame::{Frame, FrameAction};
use self::history::TabHistory;
pub use self::message::Message;
pub use self::site::{RouteEntry, Site, route};
use self::trail::Trail;
use crate::context::{AnyScreen, Context, Effect};
use crate::options::{PageLinks, Parameters, Sources};
use crate::screens::loading::Loading;

pub struct App {
    site: &'static dyn Site,
    cx: Context,
    frame: Frame,
    screens: Stack<Box<dyn AnyScreen>>,
    /// Counts changes of screen, so that each gets fresh nodes.
    screen_key: usize,
    sources: Sources,
    /// False while the options are refused, or wait for the other wasm.
    has_started: bool,
    /// What the address named, while the options are refused.
    waiting_routes: Option<Vec<Route>>,
    /// Whether the link has led anywhere. If so, it ends on the way home.
    is_link_used: bool,
    whereabouts: Whereabouts,
    /// A screen of the other wasm has been asked for, and is not in the history yet.
    wants_classroom: bool,
    /// What the page was last told.
    reported_help: Option<bool>,
    reported_links: Option<PageLinks>,
}

/// Where the app notes which screens are open, for a reload.
enum Whereabouts {
    /// On our own page.
    History(TabHistory),
    /// An embedded element leaves its host's history alone.
    Trail(Trail),
}

impl App {
    pub fn new(site: &'static dyn Site, host: Box<dyn Host>, attributes: &Parameters) -> Self {
        let whereabouts = if host.page().is_embedded {
            Whereabouts::Trail(Trail::default())
        } else {
            Whereabouts::History(TabHistory::default())
        };
        let mut app = Self {
            site,
            cx: Context::new(host),
            frame: Frame::default(),
            screens: Stack::new(Box::new(Loading::default())),
            screen_key: 0,
            sources: Sources::default(),
            has_started: false,
            waiting_routes: None,
            is_link_used: false,
            whereabouts,
            wants_classroom: false,
            reported_help: None,
            reported_links: None,
        };
        app.load(attributes);
        app.settle();
        app
    }

    pub fn update(&mut self, message: Message) {
        self.cx.announcements.mark_spoken();
        self.cx.age_undos();
        if message.is_from_player() {
            self.cx.announcements.is_muted = false;
            if let Whereabouts::History(history) = &mut self.whereabouts {
                history.add_way_to_root(self.cx.store.host(), &self.sources.link);
            }
        }
        let (coach, screen_key) = (self.cx.coach_in_force(), self.screen_key);
        let (screen, cx) = (self.screens.top_mut(), &mut self.cx);
        match message {
            Message::Action(action) => self.act(&action),
            Message::Files(files) => screen.open_files(files, cx),
            Message::Attributes(attributes) => self.set_attributes(&attributes),
            Message::AddressChanged => self.follow_address(),
            Message::Reconnected => {
                if let Some(supervisor) = &mut cx.supervisor {
                    supervisor.on_reconnect(&cx.store);
                }
            }
            Message::Timer(ticket) if cx.is_current_timer(ticket) => screen.tick(cx),
            // Every update ends by reading the database's events.
            Message::Timer(_) | Message::Storage => {}
            Message::Solver { ticket, news } => cx.receive(ticket, news, screen.as_mut()),
            Message::Copied => cx.confirm_copy(),
            Message::CanShare(file) => cx.offer_sharing(file),
            Message::NotShared => cx.withdraw_sharing(),
        }
        self.navigate();
        if coach != self.cx.coach_in_force() && screen_key == self.screen_key {
            self.screens.top_mut().resume(&mut self.cx);
        }
        self.settle();
    }

    pub fn view(&self) -> Node {
        let screen = self.screens.top().as_ref();
        self.frame.view(&self.cx, screen, self.screen_key, self.depth() > 0).into_node()
    }

    /// How many screens wait under the one on show.
    pub fn depth(&self) -> usize {
        self.screens.depth()
    }

    pub fn host(&self) -> &dyn Host {
        self.cx.store.host()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.cx.take_effects()
    }

    fn act(&mut self, action: &AnyAction) {
        match action.downcast() {
            Some(FrameAction::Screen(action)) => {
                self.screens.top_mut().any_update(&action, &mut self.cx);
            }
            Some(FrameAction::Undo) => {
                self.cx.undo();
                self.screens.top_mut().undone(&mut self.cx);
            }
            Some(FrameAction::GoOnWithoutSolver) => {
                self.cx.go_on_without_solver(self.screens.top_mut().as_mut());
            }
            Some(action) => {
                let changed_option = action.option();
                self.frame.update(action, &mut self.cx);
                if let Some((name, value)) = changed_option {
                    self.override_option(name, value);
                }
            }
            None => {}
        }
    }

    /// Ends every update: makes the changes of screen, and tells the browser and the page.
    fn settle(&mut self) {
        self.navigate();
        while self.cx.store.receive() {
            self.screens.top_mut().storage_changed(&mut self.cx);
            self.navigate();
        }
        self.cx.report_storage_trouble();
        if self.has_started {
            self.note_whereabouts();
        }
        let is_open = self.cx.help_is_open();
        if self.cx.options.graded.is_some() && self.reported_help.replace(is_open) != Some(is_open)
        {
            self.cx.emit(Effect::HelpOpen(is_open));
        }
        let links = self.cx.page().is_ours.then(|| self.sources.page_links());
        if links != self.reported_links {
            self.reported_links.clone_from(&links);
            links.into_iter().for_each(|links| self.cx.emit(Effect::PageLinks(links)));
        }
    }
}
