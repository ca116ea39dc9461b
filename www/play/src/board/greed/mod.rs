//! Greed at the table.

mod board;
mod ceremony;
mod controls;
mod ending;
mod felt;
mod layout;
mod narration;
mod picking;
mod scene;
mod sheet;

pub use self::board::board;
pub use self::ceremony::combination_name;
pub use self::controls::{buttons, picked_score, question, roll_and_bank};
pub use self::ending::ending;
pub use self::narration::{latest, narrate, opening};
pub use self::picking::{Picked, Picking};
pub use self::scene::Scene;
