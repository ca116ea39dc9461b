//! What several sections of the lab use.

mod computed;
pub mod controls;
pub mod hand_result;
pub mod labels;

pub use self::computed::Computed;
