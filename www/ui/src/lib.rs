//! What any app with screens needs, with no knowledge of a game. Data goes one way:
//!
//! ```text
//! click or key → action → app → view → DOM
//! ```
//!
//! Only `dom` touches the browser. The rest also runs natively, where it is tested.

mod action;
mod announcements;
mod lang;
mod route;
mod shortcut;
pub mod slot;
mod stack;
mod template;
mod view;

#[cfg(not(target_arch = "wasm32"))]
pub mod build;
#[cfg(target_arch = "wasm32")]
pub mod dom;
#[cfg(not(target_arch = "wasm32"))]
pub mod html;

pub use self::action::{Action, AnyAction, Control};
pub use self::announcements::Announcements;
pub use self::lang::{Lang, Phrase};
pub use self::route::Route;
pub use self::shortcut::shortcut_name;
pub use self::slot::Empty;
pub use self::stack::Stack;
pub use self::template::{Binding, Template};
pub use self::view::{Node, Value, View};
