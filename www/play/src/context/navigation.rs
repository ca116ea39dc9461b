//! Changes of screen. The app makes them once the screen that asked has finished its update.

use ui::Route;

use super::{AnyScreen, Context, Screen};

pub(crate) enum Navigation {
    Open(Box<dyn AnyScreen>),
    Follow(Route),
    Back,
    ToRoot,
    ToStart,
}

impl Context {
    pub fn open(&mut self, screen: impl Screen) {
        self.navigations.push(Navigation::Open(Box::new(screen)));
    }

    /// Opens a screen by its route, where importing it would make a circle.
    pub fn follow(&mut self, route: Route) {
        self.navigations.push(Navigation::Follow(route));
    }

    pub fn back(&mut self) {
        self.navigations.push(Navigation::Back);
    }

    /// Closes every screen but the first.
    pub fn back_to_root(&mut self) {
        self.navigations.push(Navigation::ToRoot);
    }

    /// Shows a screen that leads straight back to the first.
    pub fn open_over_root(&mut self, screen: impl Screen) {
        self.back_to_root();
        self.open(screen);
    }

    /// Shows what the options ask for, without those that were refused.
    pub(crate) fn start_anyway(&mut self) {
        self.navigations.push(Navigation::ToStart);
    }

    pub(crate) fn take_navigations(&mut self) -> Vec<Navigation> {
        std::mem::take(&mut self.navigations)
    }
}
