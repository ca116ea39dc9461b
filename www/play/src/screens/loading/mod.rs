//! Stands in until the wasm that can show the real screen has started.

use std::convert::Infallible;

use ui::{Route, View, view};

use crate::context::{Context, Screen};
use crate::words::common;

#[derive(Default)]
pub struct Loading {
    /// Of the screen that is waited for, so that the other wasm finds it in the history.
    pub route: Option<Route>,
}

impl Screen for Loading {
    type Action = Infallible;

    fn title(&self, cx: &Context) -> String {
        common::loading(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        self.route.clone()
    }

    fn update(&mut self, _action: Infallible, _cx: &mut Context) {}

    fn view(&self, _cx: &Context) -> View<Infallible> {
        view!(Loading {})
    }
}
