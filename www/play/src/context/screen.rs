use push_your_luck::Referee;
use solver::Reply;
use ui::{Action, AnyAction, Route, View};

use super::Context;
use crate::files::OpenedFile;

/// One screen: its state, what changes it, and what it shows.
pub trait Screen: 'static {
    /// What its controls do. Its view can hold no other actions.
    type Action: Action
    where
        Self: Sized;

    fn view(&self, cx: &Context) -> View<Self::Action>
    where
        Self: Sized;

    fn update(&mut self, action: Self::Action, cx: &mut Context)
    where
        Self: Sized;

    fn title(&self, cx: &Context) -> String;

    /// What opens it again as it is now; see [`Destination`]. `None` if nothing can, or if it is
    /// only ever the first screen.
    fn route(&self) -> Option<Route>;

    /// It has come to the top, for the first time or again. Also when the coach is switched,
    /// and when the solver comes back after failing it.
    fn resume(&mut self, _cx: &mut Context) {}

    /// The timer that it set has run out.
    fn tick(&mut self, _cx: &mut Context) {}

    /// The solver has answered its latest request.
    fn on_reply(&mut self, _reply: Reply, _cx: &mut Context) {}

    /// The player has chosen files in its `files::picker`, or dropped them on it.
    fn open_files(&mut self, _files: Vec<OpenedFile>, _cx: &mut Context) {}

    /// The database has answered, or another tab has changed what is stored.
    fn storage_changed(&mut self, _cx: &mut Context) {}

    /// The player has undone a deletion, so what it said of that is no longer true.
    fn undone(&mut self, cx: &mut Context) {
        self.storage_changed(cx);
    }

    /// The player has gone back from it.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Whether something lies over it that Back should close first.
    fn has_open_panel(&self) -> bool {
        false
    }

    fn close_panel(&mut self) {}

    /// The game that it shows, which puts the screen on felt and the game's rules in the bar.
    fn referee(&self) -> Option<&Referee> {
        None
    }
}

/// A screen that a route can open.
pub trait Destination: Screen + Sized {
    /// The first part of its routes.
    const NAME: &str;

    /// Anyone can type a route. `None` if it names nothing, or something that is closed for now.
    fn open(route: &Route, cx: &mut Context) -> Option<Self>;
}

/// A screen whose type of action is hidden, so that all can share one stack.
pub trait AnyScreen: Screen {
    fn any_view(&self, cx: &Context) -> View<AnyAction>;

    fn any_update(&mut self, action: &AnyAction, cx: &mut Context);
}

impl<S: Screen> AnyScreen for S {
    fn any_view(&self, cx: &Context) -> View<AnyAction> {
        self.view(cx).map(AnyAction::new)
    }

    fn any_update(&mut self, action: &AnyAction, cx: &mut Context) {
        if let Some(action) = action.downcast() {
            self.update(action, cx);
        }
    }
}
