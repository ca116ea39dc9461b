//! Small views that many screens use: dice, cards, faces and plain controls.

mod card;
mod die;
mod face;
pub mod figures;
mod names;
mod odometer;
mod player;

use push_your_luck::GameId;
use push_your_luck::ten_and_half::Card;
use ui::{Action, Lang, View, view};

pub use self::card::{card, card_name};
pub use self::die::{cube, dice, die, faces_aloud};
pub use self::face::{Character, Mood, face, face_in};
pub use self::names::{Names, is_too_long, name_error};
pub use self::odometer::odometer;
pub use self::player::{computer_name, star_row, stars, thinking};
use crate::games::{Picture, describe};
use crate::words::pieces as words;

pub fn game_name(lang: Lang, game: GameId) -> &'static str {
    (describe(game).name)(lang)
}

/// The dice or cards that stand for a game.
pub fn picture<A>(lang: Lang, game: GameId) -> Vec<View<A>> {
    match describe(game).picture {
        Picture::Dice(faces) => faces.iter().copied().map(cube).collect(),
        Picture::Cards(names) => {
            let cards = names.iter().copied().filter_map(Card::from_name);
            cards.map(|it| card(lang, it)).collect()
        }
    }
}

/// Sparks that fly out once from the middle of what holds them.
pub fn burst<A>() -> View<A> {
    view!(Burst { sparks: (0..18_usize).map(|number| view!(Spark { number })) })
}

/// A cross for each bust in a row, on the way to a penalty.
pub fn busts<A>(lang: Lang, run: u8) -> Option<View<A>> {
    (run > 0)
        .then(|| view!(Busts { label: words::busts(lang, run), crosses: "×".repeat(run.into()) }))
}

pub fn paragraph<A>(text: impl Into<String>) -> View<A> {
    view!(Paragraph { text: text.into() })
}

pub fn list_item<A>(text: impl Into<String>) -> View<A> {
    view!(ListItem { text: text.into() })
}

/// One of a few choices that are all in view.
pub fn chip<A: Action>(label: &str, is_chosen: bool, action: A) -> View<A> {
    view!(Chip { label, is_chosen, choose: action })
}

pub fn chips<A>(label: &str, chips: impl IntoIterator<Item = View<A>>) -> View<A> {
    view!(Chips { label, chips })
}

pub fn option<A>(value: &str, label: &str) -> View<A> {
    view!(Option { value, label })
}

/// The start of someone's text, for quoting in a message.
pub fn shorten(text: &str) -> String {
    cut_to(text, 40)
}

fn cut_to(text: &str, chars: usize) -> String {
    match text.char_indices().nth(chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_string(),
    }
}
