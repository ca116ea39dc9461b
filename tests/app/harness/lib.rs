//! A browser in memory. A [`Tab`] is one open page: the App with its timer, its solver and a
//! [`Device`]'s storage and history. Every view that it shows is laid into the real templates.

mod browsing;
mod database;
mod device;
mod history;
mod lms;
mod monkey;
mod page;
mod playing;
mod tab;

pub use self::database::DatabaseState;
pub use self::device::Device;
pub use self::history::MemoryHistory;
pub use self::lms::{Lms, Network};
pub use self::monkey::Monkey;
pub use self::page::Element;
pub use self::tab::Tab;

#[track_caller]
pub fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "“{part}” is not in “{text}”");
}
