//! How the options and the address decide which screens are open.

use platform::Page;
use ui::{Phrase, Route, Stack};

use super::history::Change;
use super::{App, Whereabouts};
use crate::context::Effect;
use crate::options::{Address, FirstView, Options, Parameters};
use crate::screens::bad_options::BadOptions;
use crate::screens::loading::Loading;
use crate::words::common;

/// These bring something to open. From then on it has a route of its own.
const READ_ONCE: [&str; 4] = ["replay", "challenge", "puzzle", "hand-in"];

/// How a visit begins.
enum Arrival {
    /// By a link, which may name a screen.
    New(Option<Route>),
    /// By a reload, Back or Forward, to the screens with these routes.
    Return(Vec<String>),
}

impl App {
    pub(super) fn load(&mut self, attributes: &Parameters) {
        self.sources.page = self.page_options(attributes);
        self.arrive(true);
    }

    /// A change of language, pace or coach leaves the game running. Any other starts afresh.
    pub(super) fn set_attributes(&mut self, attributes: &Parameters) {
        let new = self.page_options(attributes);
        let old = std::mem::replace(&mut self.sources.page, new.clone());
        if new == old {
            return;
        }
        let changed = Options::NAMES.into_iter().filter(|name| old.get(name) != new.get(name));
        let changed: Vec<&str> = changed.collect();
        let is_live = changed.iter().all(|name| Options::LIVE.contains(name));
        self.sources.link = self.sources.link.without(&changed);
        if !is_live {
            self.sources.spend_link();
        }
        let (options, errors) = Options::parse(&self.sources.in_force());
        let link = self.link_in_address();
        if let Whereabouts::Trail(trail) = &mut self.whereabouts {
            trail.begin(&self.sources.page, link, self.cx.page());
        }
        if is_live && self.has_started && errors.is_empty() {
            self.cx.set_options(options);
        } else {
            self.cx.announcements.is_muted = self.cx.page().is_embedded;
            self.start(Arrival::New(None));
        }
    }

    pub(super) fn follow_address(&mut self) {
        let (link, steps) = (self.link_in_address(), self.steps());
        let change = match &mut self.whereabouts {
            Whereabouts::History(history) => history.read_change(self.cx.store.host(), steps),
            Whereabouts::Trail(trail) => {
                if trail.is_new(link.as_ref()) {
                    Change::Elsewhere
                } else {
                    Change::Nothing
                }
            }
        };
        let game_options = |link: &Parameters| link.only(&Options::NAMES).without(&Options::LIVE);
        let is_same_link =
            link.is_some_and(|it| game_options(&it) == game_options(&self.sources.link));
        match change {
            Change::Nothing => {}
            Change::Back { steps } => self.step_back_to(steps),
            Change::Forward { routes } if is_same_link => self.step_forward_to(&routes),
            Change::Forward { .. } | Change::Elsewhere => self.arrive(false),
        }
    }

    /// So that a reload keeps what the player has chosen in place of an option.
    pub(super) fn override_option(&mut self, name: &str, value: &str) {
        if self.sources.in_force().has(name) {
            self.sources.link.set(name, value);
        }
    }

    /// A link's options do not follow the player home. A locked link has no way home.
    pub(super) fn end_link(&mut self) {
        let is_locked = self.cx.options.locked && self.cx.options.view != FirstView::Teach;
        if self.is_link_used && !is_locked && !self.is_framed() && self.sources.spend_link() {
            self.cx.set_options(Options::parse(&self.sources.in_force()).0);
            self.cx.reset_rules();
            self.site.prepare(&mut self.cx);
            self.screens = Stack::new(self.site.root(&self.cx));
        }
    }

    pub(super) fn note_whereabouts(&mut self) {
        let (routes, steps, link) = (self.routes(), self.steps(), &self.sources.link);
        match &mut self.whereabouts {
            Whereabouts::History(history) => {
                history.write(self.cx.store.host(), link, &routes, steps);
                if history.is_going_back() {
                    return;
                }
            }
            Whereabouts::Trail(trail) => trail.write(&self.cx.store, link, routes),
        }
        if std::mem::take(&mut self.wants_classroom) {
            self.cx.emit(Effect::OpenClassroom);
        }
    }

    /// Opens the root, and over it `routes`, or else what the options ask for.
    pub(super) fn open_screens(&mut self, routes: Option<Vec<Route>>) {
        self.has_started = true;
        self.site.prepare(&mut self.cx);
        self.screens = Stack::new(self.site.root(&self.cx));
        // If a screen itself crashes the wasm, opening it again would never end.
        if self.cx.page().crashes > 1 {
            return;
        }
        let stays_at_root = routes.as_ref().is_some_and(Vec::is_empty);
        for route in routes.unwrap_or_default() {
            if let Some(screen) = self.open_route(&route) {
                self.screens.push(screen);
            }
        }
        if self.depth() == 0 && !stays_at_root {
            self.site.open_first(&mut self.cx);
            self.apply_pending();
        }
        self.sources.link = self.sources.link.without(&READ_ONCE);
    }

    fn arrive(&mut self, is_loading: bool) {
        let link = self.link_in_address();
        self.sources.link = link.clone().unwrap_or_default();
        let routes = match &mut self.whereabouts {
            Whereabouts::History(history) => history.begin(self.cx.store.host()),
            Whereabouts::Trail(trail) => {
                trail.begin(&self.sources.page, link, self.cx.page());
                let note = trail.read(&self.cx.store).filter(|_| is_loading);
                note.and_then(|note| note.restore(&mut self.sources.link))
            }
        };
        // On someone else's page, nothing is said until the game is used.
        self.cx.announcements.is_muted = self.cx.page().is_embedded;
        let named = self.own_address().and_then(|address| address.route);
        self.start(routes.map_or(Arrival::New(named), Arrival::Return));
    }

    fn start(&mut self, arrival: Arrival) {
        let names_a_screen =
            matches!(&arrival, Arrival::New(Some(route)) if !route.name().is_empty());
        let (options, mut errors) = Options::parse(&self.sources.in_force());
        let routes = match arrival {
            Arrival::New(route) => route.map(|route| vec![route]),
            Arrival::Return(routes) => {
                // The player has already chosen to go on without those options.
                errors.clear();
                Some(routes.iter().map(|route| Route::parse(route)).collect())
            }
        };
        self.is_link_used = options.opens_a_screen();
        self.has_started = false;
        let is_served = self.site.serves(&options, routes.as_deref().unwrap_or_default());
        self.cx.set_options(options);
        self.cx.reset_rules();
        if !is_served {
            self.screens = Stack::new(Box::new(Loading::default()));
            self.cx.emit(Effect::OpenClassroom);
        } else if errors.is_empty() {
            self.open_screens(routes);
            if names_a_screen && self.depth() == 0 {
                self.cx.notify(Phrase::new(common::route_not_opened));
            }
        } else {
            self.waiting_routes = routes;
            self.screens = Stack::new(Box::new(BadOptions(errors)));
        }
        self.show_top();
    }

    fn page_options(&self, attributes: &Parameters) -> Parameters {
        let settings = Parameters::parse(self.cx.page().settings.as_deref().unwrap_or_default());
        settings.and(&attributes.only(&Options::NAMES))
    }

    /// In a frame, our page's address is how its host sets the options, so they stay.
    fn is_framed(&self) -> bool {
        self.cx.page().is_ours && self.cx.page().is_embedded
    }

    fn own_address(&self) -> Option<Address> {
        let history = self.cx.store.host().history().filter(|_| self.cx.page().is_ours)?;
        Some(Address::parse(&history.address()))
    }

    /// `None` on someone else's page, unless its address has a link for this element.
    fn link_in_address(&self) -> Option<Parameters> {
        if self.cx.page().is_ours {
            return self.own_address().map(|address| address.parameters);
        }
        let follows_links = self.cx.page().is_first && !self.sources.page_is_locked();
        let address = self.cx.store.host().history().filter(|_| follows_links)?.address();
        address.split_once(Page::LINK_MARK).map(|(_, query)| Parameters::parse(query))
    }
}
