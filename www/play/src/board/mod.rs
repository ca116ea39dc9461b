//! A game as it is shown and told: at the table, in a review, or when a choice is tried again.

mod audience;
mod beat;
mod cards;
mod computers;
mod ending;
mod greed;
pub mod log;
mod prompt;
mod scene;
mod voice;

use self::audience::Audience;
pub use self::beat::Beat;
pub use self::cards::special_name;
pub use self::computers::Computers;
pub use self::ending::Ending;
pub use self::greed::{Picked, Picking, combination_name, roll_and_bank};
pub use self::prompt::Prompt;
pub use self::scene::{Scene, ending};
pub use self::voice::Voice;
