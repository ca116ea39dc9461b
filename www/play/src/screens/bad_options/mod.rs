//! Says which options were refused, and offers to play with their defaults.

use ui::{Phrase, Route, View, view};

use crate::context::{Context, Screen};
use crate::pieces;
use crate::words::bad_options as words;

pub struct BadOptions(pub Vec<Phrase>);

#[derive(Clone)]
pub struct UseDefaults;

impl Screen for BadOptions {
    type Action = UseDefaults;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        None
    }

    fn view(&self, cx: &Context) -> View<UseDefaults> {
        view!(BadOptions {
            errors: self.0.iter().map(|error| pieces::paragraph(error.say(cx.lang))),
            label: words::use_defaults(cx.lang),
            use_defaults: UseDefaults
        })
    }

    fn update(&mut self, _action: UseDefaults, cx: &mut Context) {
        cx.start_anyway();
    }
}
