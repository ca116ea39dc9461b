//! Changes to the stack of screens.

use ui::{Route, Stack};

use super::App;
use crate::context::{AnyScreen, Effect, Navigation};
use crate::screens::loading::Loading;

impl App {
    /// Makes the changes that were asked for. A screen that comes to the top may ask for more.
    pub(super) fn navigate(&mut self) {
        loop {
            let was_above_root = self.depth() > 0;
            if !self.apply_pending() {
                return;
            }
            if was_above_root && self.depth() == 0 {
                self.end_link();
            }
            self.show_top();
        }
    }

    /// Returns whether any change was asked for.
    pub(super) fn apply_pending(&mut self) -> bool {
        let navigations = self.cx.take_navigations();
        let has_any = !navigations.is_empty();
        navigations.into_iter().for_each(|navigation| self.apply(navigation));
        has_any
    }

    fn apply(&mut self, navigation: Navigation) {
        // A panel that waited under another screen would have no entry in the history.
        if matches!(navigation, Navigation::Open(_) | Navigation::Follow(_)) {
            self.screens.top_mut().close_panel();
        }
        match navigation {
            Navigation::Open(screen) => self.screens.push(screen),
            Navigation::Follow(route) if !self.serves(&route) => {
                self.screens.push(Box::new(Loading { route: Some(route) }));
                self.wants_classroom = true;
            }
            Navigation::Follow(route) => {
                if let Some(screen) = self.open_route(&route) {
                    self.screens.push(screen);
                }
            }
            Navigation::Back => {
                if let Some(mut screen) = self.screens.pop() {
                    screen.leave(&mut self.cx);
                }
            }
            Navigation::ToRoot => self.screens = Stack::new(self.site.root(&self.cx)),
            Navigation::ToStart => {
                let routes = self.waiting_routes.take();
                self.open_screens(routes);
            }
        }
    }

    fn serves(&self, route: &Route) -> bool {
        self.site.serves(&self.cx.options, std::slice::from_ref(route))
    }

    pub(super) fn open_route(&mut self, route: &Route) -> Option<Box<dyn AnyScreen>> {
        let entry = self.site.find(route.name())?;
        (entry.open)(route, &mut self.cx)
    }

    /// Drops whatever belonged to the screen before, and wakes the one that is now on top.
    pub(super) fn show_top(&mut self) {
        self.screen_key += 1;
        self.frame.close_settings();
        let (depth, screen, cx) = (self.depth(), self.screens.top_mut(), &mut self.cx);
        self.is_link_used |= screen.referee().is_some();
        cx.offer = None;
        cx.drop_old_undos();
        cx.cancel_timer();
        cx.cancel_request();
        cx.announcements.remove_spoken();
        cx.emit(Effect::Navigated { depth });
        cx.announce(screen.title(cx));
        screen.resume(cx);
    }

    /// The routes of the screens over the root, as an address writes them.
    pub(super) fn routes(&self) -> Vec<String> {
        let routes = self.screens.above_root().iter().filter_map(|screen| screen.route());
        routes.map(|route| route.to_string()).collect()
    }

    /// How many presses of the browser's Back lead to the bare root.
    pub(super) fn steps(&self) -> usize {
        let panels = [
            self.frame.shows_settings(),
            self.cx.offer.is_some(),
            self.screens.top().has_open_panel(),
        ];
        self.depth() + panels.into_iter().filter(|&is_open| is_open).count()
    }

    /// Closes panels, and then screens, until only `steps` are left.
    pub(super) fn step_back_to(&mut self, steps: usize) {
        if self.steps() > steps {
            self.frame.close_settings();
        }
        if self.steps() > steps {
            self.cx.offer = None;
        }
        if self.steps() > steps {
            self.screens.top_mut().close_panel();
        }
        for _ in steps..self.depth() {
            self.cx.back();
        }
    }

    /// Opens the routes that go beyond the screens that are open. Those stay as they are, since
    /// they may have moved on since `routes` were written.
    pub(super) fn step_forward_to(&mut self, routes: &[String]) {
        for route in routes.iter().skip(self.routes().len()) {
            self.cx.follow(Route::parse(route));
        }
    }
}
