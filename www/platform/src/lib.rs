//! What the app needs from a browser, as traits and plain data. `browser` has the real thing, and
//! tests bring their own. Any part of a browser may be missing or may refuse.

pub mod database;
mod download;
mod history;
mod host;
pub mod json;
mod page;
mod picture;
mod scorm;
mod storage;
pub mod text;

pub mod url;

#[cfg(target_arch = "wasm32")]
pub mod browser;

pub use self::download::Download;
pub use self::history::History;
pub use self::host::Host;
pub use self::page::Page;
pub use self::picture::{Picture, Shape};
pub use self::scorm::Scorm;
pub use self::storage::{Area, Denied, MemoryStorage, Storage};
