//! The real browser.

mod canvas;
mod clipboard;
mod course;
mod database;
mod download;
pub mod files;
pub mod glue;
mod history;
mod host;
mod network;
mod share;
mod speaker;
mod storage;
mod wake_lock;
mod worker;

pub use self::canvas::png;
pub use self::clipboard::copy;
pub use self::course::CourseHost;
pub use self::download::Downloader;
pub use self::history::on_address_change;
pub use self::host::BrowserHost;
pub use self::network::on_reconnect;
pub use self::share::{can_share, share, share_link};
pub use self::speaker::Speaker;
pub use self::wake_lock::WakeLock;
pub use self::worker::Worker;
