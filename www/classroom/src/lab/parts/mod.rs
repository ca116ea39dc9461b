//! What several sections of the lab use.

mod computed;
pub mod controls;
pub mod hand_result;
pub mod labels;
mod slider;

pub use self::computed::Computed;
pub use self::slider::{Slider, SliderInput};
