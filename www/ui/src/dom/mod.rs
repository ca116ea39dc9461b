//! Runs an app in a shadow root: events go in, and changes to the DOM come out.

pub mod cast;
mod double_press;
mod focus;
mod input;
mod motion;
mod mount;
mod render;

pub use self::mount::{Mailbox, Mount, Program};

/// Whether neither the element nor one around it is hidden.
pub fn is_shown(element: &web_sys::Element) -> bool {
    matches!(element.closest("[hidden]"), Ok(None))
}
