use push_your_luck::Referee;
use solver::Reply;

use super::{Action, Context};
use crate::view::View;

/// One screen: its state, what changes it, and what it shows.
pub trait Screen {
    fn title(&self, cx: &Context) -> String;

    fn view(&self, cx: &Context) -> View;

    fn update(&mut self, _action: Action, _cx: &mut Context) {}

    /// It has come to the top, for the first time or again, or the coach was switched.
    fn resume(&mut self, _cx: &mut Context) {}

    /// The timer that it set has run out.
    fn tick(&mut self, _cx: &mut Context) {}

    /// The solver has answered its latest request.
    fn hear(&mut self, _reply: Reply, _cx: &mut Context) {}

    /// The player has chosen files in its `files::picker`, or dropped them on it.
    #[cfg(feature = "full")]
    fn open_files(&mut self, _files: Vec<crate::full::files::OpenedFile>, _cx: &mut Context) {}

    /// The player has gone back from it.
    fn leave(&mut self, _cx: &mut Context) {}

    /// The game that it shows, which puts the screen on felt and the game's rules in the bar.
    fn referee(&self) -> Option<&Referee> {
        None
    }
}
