use platform::{Download, Picture};
use push_your_luck::Record;
use solver::Request;
use ui::Lang;

use crate::options::PageLinks;
use crate::sound::Sound;

/// What the app asks the browser to do.
pub enum Effect {
    /// Replaces the pending timer.
    Timer {
        ticket: u32,
        ms: u32,
    },
    /// Replaces the pending request. `None` only cancels it.
    Solve {
        ticket: u32,
        request: Option<Box<Request>>,
    },
    /// Opens the audio device before play begins, since that holds up the page for a moment.
    OpenSpeaker,
    /// `ms` is how long the table rests on it.
    Sound {
        sound: Sound,
        ms: u32,
    },
    Buzz(u32),
    StayAwake(bool),
    Copy(String),
    Download(Download),
    OpenAsFile(String),
    Print,
    /// Opens the device's share sheet.
    Share(Download),
    /// Opens the share sheet for a link. Where there is none, the picture is downloaded.
    ShareLink {
        link: String,
        picture: Option<Picture>,
    },
    /// The options or the route are for a class, which only the other wasm can serve.
    OpenClassroom,
    // The rest become events on the element.
    Language(Lang),
    Navigated {
        depth: usize,
    },
    /// In an assignment, whether the coach, the lab and the review are now open.
    HelpOpen(bool),
    PageLinks(PageLinks),
    MoveShown {
        seat: Option<usize>,
        played: String,
    },
    GameOver(Box<Record>),
}
