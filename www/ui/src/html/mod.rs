//! Templates without a browser: for the build script, for a page that is rendered ahead, and for
//! tests.

mod markup;
mod render;

pub use self::markup::{Content, Markup};
pub use self::render::{markup_of, render};
