//! Rule sets in words: their names, their keys, and why one is refused.

mod brief;
mod labels;
mod refusals;

pub use self::brief::in_brief;
pub use self::labels::{
    changes, choice, describe, differences, key_label, name_of, number, preset_line, preset_name,
};
pub use self::refusals::{accepted, explain, explain_labelled, explain_written};
