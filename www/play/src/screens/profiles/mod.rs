//! Profiles: the list of them, and one player's results, history and luck.

mod accuracy;
mod change;
mod fairness;
mod history;
mod import;
mod list;
mod results;
mod screen;
mod transfer;

use ui::Lang;

pub use self::fairness::chance_range;
pub use self::list::{ListAction, ProfileList};
pub use self::screen::{ProfileAction, ProfileScreen};
pub use self::transfer::Export;
use crate::words::profiles as words;

fn count_of_games(lang: Lang, count: usize) -> String {
    if count == 1 { words::one_game(lang).into() } else { words::many_games(lang, count) }
}

fn display_name(lang: Lang, name: &str) -> &str {
    if crate::store::name_key(name).is_empty() { words::unnamed(lang) } else { name }
}
