//! A stored value is `{"version": …, "data": …}`. This tells one from a newer release, which is
//! left alone, from one that is damaged.

use push_your_luck::{Computer, Game, Record, RecordError, SetupError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fields::{Field, fields_of};

use platform::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

/// The version that this release writes under `key`. A value whose shape has not changed keeps
/// version 1, so that an open tab of the first release can still save it.
fn version_of(key: &str) -> u32 {
    match key.split(':').next() {
        Some("game" | "person" | "finished") => 2,
        _ => 1,
    }
}

pub fn encode<T: Serialize>(key: &str, data: &T) -> String {
    json::write(&Versioned { version: version_of(key), data })
}

pub fn decode<T: Serialize + DeserializeOwned>(key: &str, text: &str) -> Result<T, Unreadable> {
    let data = decode_again(text).ok_or_else(|| why_unreadable(key, text))?;
    check_nothing_lost(key, text, &encode(key, &data))?;
    Ok(data)
}

/// For a text that [`decode`] has accepted before. It takes half the time.
pub(super) fn decode_again<T: DeserializeOwned>(text: &str) -> Option<T> {
    json::parse::<Versioned<T>>(text).map(|versioned| versioned.data)
}

pub(super) fn check_version(key: &str, text: &str) -> Result<(), Unreadable> {
    let VersionOnly { version } = json::parse(text).ok_or(Unreadable::Damaged)?;
    if version > version_of(key) { Err(Unreadable::Newer) } else { Ok(()) }
}

/// Reads a record that was stored as JSON of its own.
pub fn decode_record(json: &str) -> Result<Record, Unreadable> {
    decode("", &format!(r#"{{"version":1,"data":{json}}}"#))
}

/// Only a newer release can have stored a game or a rule that this one does not know.
pub fn replay(record: &Record, moves: usize) -> Result<Game, Unreadable> {
    Game::replay_to(record, moves).map_err(|error| match error {
        RecordError::Version(version) if version > Record::REAL_DICE_VERSION => Unreadable::Newer,
        RecordError::UnknownGame(_) | RecordError::Setup(SetupError::Rules(_)) => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}

fn why_unreadable(key: &str, text: &str) -> Unreadable {
    let is_unknown_player = |Field { path, text }: &Field| {
        path.ends_with("/computer")
            && text.as_ref().is_some_and(|id| Computer::from_id(id).is_none())
    };
    match check_version(key, text) {
        Err(cause) => cause,
        Ok(()) if fields_of(text).iter().any(is_unknown_player) => Unreadable::Newer,
        Ok(()) => Unreadable::Damaged,
    }
}

/// `understood` is `stored` as this release would write it back.
fn check_nothing_lost(key: &str, stored: &str, understood: &str) -> Result<(), Unreadable> {
    // Nearly always it comes back letter for letter.
    if stored == understood {
        return Ok(());
    }
    check_version(key, stored)?;
    let known = fields_of(understood);
    let is_known = |field: &Field| known.iter().any(|known| known.path == field.path);
    if fields_of(stored).iter().all(is_known) { Ok(()) } else { Err(Unreadable::Newer) }
}
