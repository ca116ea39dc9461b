//! An entry's file as the database holds it, under `entry:GAME:TIME-NUMBER-ID`.

use play::files::OpenedFile;
use play::store::format::{self, Unreadable};
use play::store::{Entry, Id};
use push_your_luck::GameId;
use serde::{Deserialize, Serialize};
use ui::{Lang, Phrase};

use crate::lab::player::limits;
use crate::lab::player::recipe::LONGEST_CODE;

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: String,
    text: Option<String>,
    /// Why it has no text, in each language.
    refusal: Vec<String>,
}

pub fn prefix(game: GameId) -> String {
    format!("entry:{}:", game.id())
}

/// The `number`th of the files that were opened at `time`. Keys sort in the order of arrival.
pub fn write(file: OpenedFile, game: GameId, time: f64, number: usize) -> Entry {
    let key = format!("{}{:013}-{number:03}-{}", prefix(game), time as u64, Id::random());
    let (text, refusal) = match file.text {
        Ok(text) if limits::is_table(&file.name, &text) => (Some(text), Vec::new()),
        // The start of a text that is too long is still too long, which is all that matters of it.
        Ok(text) => (Some(text.chars().take(LONGEST_CODE + 1).collect()), Vec::new()),
        Err(cause) => (None, Lang::ALL.map(|lang| cause.say(lang).into()).into()),
    };
    Entry { text: format::encode(&key, &StoredFile { name: file.name, text, refusal }), key }
}

pub fn read(entry: &Entry) -> Result<OpenedFile, Unreadable> {
    let StoredFile { name, text, refusal } = format::decode(&entry.key, &entry.text)?;
    Ok(OpenedFile { name, text: text.ok_or_else(|| Phrase::from(refusal)) })
}
