//! Greed at the table.

mod board;
mod controls;
mod ending;
mod narration;
mod scene;

pub use self::board::board;
pub use self::controls::{Picked, Picking, buttons, picked_score, question};
pub use self::ending::ending;
pub use self::narration::{latest, narrate, opening};
pub use self::scene::Scene;
