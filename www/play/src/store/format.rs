//! A stored value is `{"version": …, "data": …}`. This tells one from a newer release, which is
//! left alone, from one that is damaged.

use push_your_luck::{Computer, Game, Record, RecordError, SetupError};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json_lenient::Value;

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

/// The version that this release writes under `key`. A value whose shape has not changed keeps
/// version 1, so that an open tab of the first release can still save it.
fn version_of(key: &str) -> u64 {
    match key.split(':').next() {
        Some("game" | "person" | "finished") => 2,
        _ => 1,
    }
}

pub fn encode<T: Serialize>(key: &str, data: &T) -> String {
    json::write(&Versioned { version: version_of(key) as u32, data })
}

pub fn decode<T: Serialize + DeserializeOwned>(key: &str, text: &str) -> Result<T, Unreadable> {
    let Some(Versioned { data, .. }) = json::parse::<Versioned<T>>(text) else {
        let is_newer = has_unknown_player(&envelope(key, text)?);
        return Err(if is_newer { Unreadable::Newer } else { Unreadable::Damaged });
    };
    // Nearly always it comes back letter for letter, and nothing more needs checking.
    let understood = encode(key, &data);
    if understood != text && has_unknown_field(&envelope(key, text)?, &envelope(key, &understood)?)
    {
        return Err(Unreadable::Newer);
    }
    Ok(data)
}

/// The `data` of a value whose version this release knows.
pub fn envelope(key: &str, text: &str) -> Result<Value, Unreadable> {
    let mut value: Value = json::parse(text).ok_or(Unreadable::Damaged)?;
    match value["version"].as_u64() {
        Some(version) if version > version_of(key) => Err(Unreadable::Newer),
        Some(_) => value.get_mut("data").map(Value::take).ok_or(Unreadable::Damaged),
        None => Err(Unreadable::Damaged),
    }
}

/// Reads a record that was stored as JSON of its own.
pub fn decode_record(json: &str) -> Result<Record, Unreadable> {
    decode("", &format!(r#"{{"version":1,"data":{json}}}"#))
}

/// Only a newer release can have stored a game or a rule that this one does not know.
pub fn replay(record: &Record, moves: usize) -> Result<Game, Unreadable> {
    Game::replay_to(record, moves).map_err(|error| match error {
        RecordError::Version(version) if version > Record::VERSION => Unreadable::Newer,
        RecordError::UnknownGame(_) | RecordError::Setup(SetupError::Rules(_)) => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}

fn has_unknown_player(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.iter().any(|(name, field)| match field.as_str() {
            Some(id) => name == "computer" && Computer::from_id(id).is_none(),
            None => has_unknown_player(field),
        }),
        Value::Array(items) => items.iter().any(has_unknown_player),
        _ => false,
    }
}

/// Whether writing `understood` in place of `stored` would lose a field.
fn has_unknown_field(stored: &Value, understood: &Value) -> bool {
    match stored {
        Value::Object(fields) => fields.iter().any(|(name, field)| match understood.get(name) {
            Some(known) => has_unknown_field(field, known),
            None => true,
        }),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .any(|(index, item)| has_unknown_field(item, &understood[index])),
        _ => false,
    }
}
