//! Profiles: the list of them, and one player's results, history and luck.

mod accuracy;
mod change;
mod fairness;
mod grader;
mod habits;
mod history;
mod import;
mod list;
mod results;
mod screen;
mod transfer;

use ui::Lang;

pub use self::fairness::chance_range;
pub use self::grader::Grader;
pub use self::list::{ListAction, ProfileList};
pub use self::screen::{ProfileAction, ProfileScreen};
pub use self::transfer::Export;
use crate::store::display_name;
use crate::words::profiles as words;

fn count_of_games(lang: Lang, count: usize) -> String {
    if count == 1 { words::one_game(lang).into() } else { words::many_games(lang, count) }
}
