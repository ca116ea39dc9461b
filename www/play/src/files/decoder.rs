//! In a browser, a record's or a profile's file is read by the decoder's wasm (`bin/decoder.rs`).
//! That keeps [`Document`] and its parser out of the first load.

use platform::json;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ui::{Lang, Phrase};

use super::{Document, Format};
use crate::words::files as words;

/// What was read, or the cause of its refusal in each language.
type Answer<T> = Result<T, Vec<String>>;

/// `reader` is the one that the decoder has for `format`.
pub fn read<T>(
    text: &str,
    format: Format,
    reader: impl Fn(&Document) -> Result<T, Phrase>,
) -> Result<T, Phrase>
where
    T: Serialize + DeserializeOwned,
{
    let read: Option<Answer<T>> = match ask(text, format, reader) {
        Some(answer) => json::parse(&answer),
        // Text from an option or an address comes with no decoder, and must be exact.
        None => json::parse(text).map(Ok),
    };
    let read = read.ok_or_else(|| Phrase::new(words::not_ours))?;
    read.map_err(|causes| Phrase::new(|lang| &causes[lang as usize]))
}

#[cfg(target_arch = "wasm32")]
fn ask<T>(text: &str, format: Format, _reader: impl Fn(&Document) -> T) -> Option<String> {
    platform::browser::files::read_document(text, format.id())
}

#[cfg(not(target_arch = "wasm32"))]
fn ask<T: Serialize>(
    text: &str,
    _format: Format,
    reader: impl Fn(&Document) -> Result<T, Phrase>,
) -> Option<String> {
    Some(answer(text, reader))
}

/// The decoder's side of [`read`].
pub fn answer<T: Serialize>(text: &str, reader: impl Fn(&Document) -> Result<T, Phrase>) -> String {
    let read = Document::parse(text).and_then(|document| reader(&document));
    let answer: Answer<T> = read.map_err(|cause| Lang::ALL.map(|it| cause.say(it).into()).into());
    json::write(&answer)
}
