//! Files that the player opens or saves. To open them, a screen shows a [`picker`], and gets
//! them in `Screen::open_files`.

mod decoder;
mod document;
mod lenient;
mod name;
mod punctuation;

use ui::{Lang, Phrase, View, view};

pub use self::decoder::{answer, read};
pub use self::document::{Document, Format};
pub use self::lenient::object_length;
pub use self::name::name;
use crate::pieces::shorten;
use crate::words::files as words;

const MEGABYTE: usize = 1_000_000;
/// In bytes, for one file or one pasted text.
pub const LARGEST: usize = 5 * MEGABYTE;
/// In bytes, for a file that is chosen in a [`large_picker`].
pub const LARGEST_PROFILE: usize = 50 * MEGABYTE;
/// In bytes, for all the files that are opened at once.
pub const LARGEST_BATCH: usize = 100 * MEGABYTE;

pub struct OpenedFile {
    pub name: String,
    /// Its text, or why it was not read.
    pub text: Result<String, Phrase>,
}

impl OpenedFile {
    /// `path` is its place inside the zip `name`, or empty. `text` is `None` if it could not be read.
    pub fn of_part(name: &str, path: &str, text: Option<String>) -> Self {
        let text = match text {
            Some(text) => check_text(&text),
            None if path.is_empty() && !name.to_lowercase().ends_with(".zip") => {
                Err(Phrase::new(words::unreadable))
            }
            None => Err(Phrase::new(words::bad_zip)),
        };
        Self { name: if path.is_empty() { name.into() } else { format!("{name}/{path}") }, text }
    }
}

/// A button that opens one file or many. While it is shown, files can be dropped on the element.
pub fn picker<A>(lang: Lang, label: &str) -> View<A> {
    view!(FilePicker { label, hint: words::or_drop(lang), is_large: false, opens_zips: false })
}

/// The same for profiles, which can hold thousands of games.
pub fn large_picker<A>(lang: Lang, label: &str) -> View<A> {
    view!(FilePicker { label, hint: words::or_drop(lang), is_large: true, opens_zips: false })
}

/// The same for a class's work. A zip arrives as the files inside it.
pub fn zip_picker<A>(lang: Lang, label: &str) -> View<A> {
    view!(FilePicker { label, hint: words::or_drop(lang), is_large: true, opens_zips: true })
}

/// `cause`, with the name of the file in front. Pasted text has no name.
pub fn refusal(name: &str, cause: &Phrase) -> Phrase {
    if name.is_empty() {
        return cause.clone();
    }
    Phrase::new(|lang| words::refused(lang, &shorten(name), cause.say(lang)))
}

/// `cause`, with the number of one of a file's games in front.
pub fn in_game(number: usize, cause: &Phrase) -> Phrase {
    Phrase::new(|lang| words::in_game(lang, number, cause.say(lang)))
}

pub fn too_large() -> Phrase {
    Phrase::new(|lang| words::too_large(lang, LARGEST / MEGABYTE))
}

pub fn no_decoder() -> Phrase {
    Phrase::new(words::no_decoder)
}

/// Whether a file of `size` bytes may be read, after `batch` bytes of others, which it then joins.
pub fn admit(size: usize, largest: usize, batch: &mut usize) -> Result<(), Phrase> {
    if size > largest {
        return Err(Phrase::new(|lang| words::too_large(lang, largest / MEGABYTE)));
    }
    if *batch + size > LARGEST_BATCH {
        return Err(Phrase::new(|lang| words::too_many(lang, LARGEST_BATCH / MEGABYTE)));
    }
    *batch += size;
    Ok(())
}

/// Refuses what was decoded from an empty file, or from one that is not text.
pub fn check_text(text: &str) -> Result<String, Phrase> {
    if text.starts_with("PK\u{3}\u{4}") {
        return Err(Phrase::new(words::is_a_zip));
    }
    if text.starts_with("Rar!\u{1a}") || (text.starts_with("7z") && text.contains('\u{1c}')) {
        return Err(Phrase::new(words::is_other_archive));
    }
    let control_codes = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if control_codes > text.len() / 20 {
        return Err(Phrase::new(words::not_text));
    }
    // Some exports pad a field with zeros.
    let text = text.replace('\0', "");
    if text.trim().is_empty() { Err(Phrase::new(words::empty)) } else { Ok(text) }
}
