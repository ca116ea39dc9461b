//! What goes into the App, and what comes out.

use push_your_luck::Record;
use solver::{News, Request};

use super::FrameAction;
use crate::screens::{bad_options, home, house_rules, review, setup, table};
use crate::words::Lang;

pub enum Message {
    Action(Action),
    /// The element's attributes, all of them.
    Options(Vec<(String, String)>),
    Timer(u32),
    Solver {
        ticket: u32,
        news: News,
    },
    /// The clipboard took the text.
    Copied,
    FullBuildFailed,
    RecordsGaveWay,
    #[cfg(feature = "full")]
    Files(Vec<crate::full::files::OpenedFile>),
}

impl Message {
    pub(super) fn is_from_player(&self) -> bool {
        match self {
            Self::Action(_) => true,
            #[cfg(feature = "full")]
            Self::Files(_) => true,
            _ => false,
        }
    }
}

macro_rules! actions {
    ($($(#[$only:meta])? $owner:ident($action:ty),)*) => {
        /// What a control does, by the screen that it belongs to.
        #[derive(Clone)]
        pub enum Action {
            $($(#[$only])? $owner($action),)*
        }

        $($(#[$only])? impl From<$action> for Action {
            fn from(action: $action) -> Self {
                Self::$owner(action)
            }
        })*
    };
}

actions! {
    Frame(FrameAction),
    BadOptions(bad_options::UseDefaults),
    Home(home::HomeAction),
    HouseRules(house_rules::EditorAction),
    Review(review::ReviewAction),
    Setup(setup::SetupAction),
    Share(crate::screens::share::ShareAction),
    #[cfg(feature = "full")]
    OpenRecord(crate::full::open_record::OpenAction),
    #[cfg(feature = "full")]
    Profile(crate::full::profiles::ProfileAction),
    #[cfg(feature = "full")]
    ProfileList(crate::full::profiles::ListAction),
    #[cfg(feature = "full")]
    Assignment(crate::full::assignment::OverviewAction),
    #[cfg(feature = "full")]
    Gradebook(crate::full::hand_in::GradebookAction),
    #[cfg(feature = "full")]
    Teach(crate::full::teach::TeachAction),
    Table(table::TableAction),
    #[cfg(feature = "full")]
    Lab(crate::full::lab::LabAction),
}

pub enum Effect {
    /// Replaces the pending timer.
    Timer {
        ticket: u32,
        ms: u32,
    },
    /// Replaces the pending request; `None` only cancels it.
    Solve {
        ticket: u32,
        request: Option<Box<Request>>,
    },
    /// In an assignment, whether the coach, the lab and the review are now open.
    #[cfg(feature = "full")]
    HelpOpen(bool),
    /// Opens the audio device, which holds up the page for a moment, before play begins.
    OpenSpeaker,
    Sound(Sound),
    Copy(String),
    Download(Download),
    /// Restarts the element on the full build with this `Handover`, unless the screen changes first.
    MoveToFull(String),
    /// Has the full build run `retire_oldest`. If it cannot load, the next game's end asks again.
    RetireRecords,
    Language(Lang),
    Navigated {
        depth: usize,
    },
    GameOver(Box<Record>),
}

pub struct Download {
    pub name: String,
    pub mime: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Dice,
    Card,
    Gain,
    Loss,
    Entry,
    Special,
    Win,
}
