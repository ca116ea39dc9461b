use solver::News;
use ui::AnyAction;

use crate::files::OpenedFile;
use crate::options::Parameters;

/// What goes into the app.
pub enum Message {
    /// From a control in the latest view.
    Action(AnyAction),
    Files(Vec<OpenedFile>),
    /// All of the element's attributes.
    Attributes(Parameters),
    /// The browser has gone back or forward, or has followed a link within the page.
    AddressChanged,
    /// The database has an event waiting.
    Storage,
    /// The browser has a network again.
    Reconnected,
    Timer(u32),
    Solver {
        ticket: u32,
        news: News,
    },
    /// The clipboard took the text.
    Copied,
    /// The device's share sheet takes the file that was just downloaded.
    CanShare(platform::Download),
    /// The browser refused to share it after all.
    NotShared,
}

impl Message {
    pub fn is_from_player(&self) -> bool {
        matches!(self, Self::Action(_) | Self::Files(_))
    }
}

impl From<AnyAction> for Message {
    fn from(action: AnyAction) -> Self {
        Self::Action(action)
    }
}
