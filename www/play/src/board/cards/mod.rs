//! Ten and a Half at the table.

mod board;
mod controls;
mod ending;
mod narration;
mod scene;

pub use self::board::board;
pub use self::controls::{buttons, question};
pub use self::ending::{ending, standing};
pub use self::narration::{latest, narrate, opening, special_name};
pub use self::scene::Scene;
