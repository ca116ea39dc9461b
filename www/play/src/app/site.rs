use ui::Route;

use crate::context::{AnyScreen, Context, Destination};
use crate::options::Options;

/// The screens that a wasm has, and which of them come first.
pub trait Site {
    /// False if only the classroom's wasm has what these ask for.
    fn serves(&self, options: &Options, routes: &[Route]) -> bool;

    /// Called whenever the options start a visit, before any screen is made.
    fn prepare(&self, _cx: &mut Context) {}

    /// The screen at the bottom of the stack.
    fn root(&self, cx: &Context) -> Box<dyn AnyScreen>;

    /// Opens what the options ask for, over the root.
    fn open_first(&self, cx: &mut Context);

    fn routes(&self) -> Vec<&'static RouteEntry>;

    fn find(&self, name: &str) -> Option<&'static RouteEntry> {
        self.routes().into_iter().find(|entry| entry.name == name)
    }
}

/// One line of a route table.
pub struct RouteEntry {
    pub name: &'static str,
    pub(super) open: fn(&Route, &mut Context) -> Option<Box<dyn AnyScreen>>,
}

pub const fn route<S: Destination>() -> RouteEntry {
    RouteEntry { name: S::NAME, open: |route, cx| Some(Box::new(S::open(route, cx)?)) }
}
