//! JSON as people save, paste and edit it.

use serde::Deserialize;
use serde_json_lenient::{Deserializer, Value};
use ui::Phrase;

use super::punctuation::PlainPunctuation;
use crate::words::files as words;

/// These hold text, even when it looks like a number.
const TEXT_FIELDS: [&str; 4] = ["id", "name", "seed", "classSeed"];

/// The one object in `text`. It may have text around it, comments, and commas before its
/// closing brackets.
pub fn parse(text: &str) -> Result<Value, Phrase> {
    let start = text.find('{').ok_or_else(|| Phrase::new(words::not_ours))?;
    let (value, rest) = first_value(&text[start..]);
    let read = &text[..text.len() - rest.len()];
    match (value, rest.find(['{', '}'])) {
        (Err(error), _) if error.is_eof() => Err(cut_after(read)),
        (Err(_), _) => Err(mistake_at_end_of(read)),
        // A second object, or the rest of one that closed too soon, must not go unnoticed.
        (Ok(_), Some(brace)) => Err(mistake_at_end_of(&text[..=read.len() + brace])),
        (Ok(mut value), None) => {
            tidy_value("", &mut value);
            Ok(value)
        }
    }
}

/// The length in bytes of the object that `text` starts with, unless it is broken.
pub fn object_length(text: &str) -> Option<usize> {
    let (value, rest) = first_value(text);
    value.ok().map(|_| text.len() - rest.len())
}

/// Also gives the text after the value, or after the mistake.
fn first_value(text: &str) -> (serde_json_lenient::Result<Value>, &str) {
    let mut reader = PlainPunctuation::new(text);
    let value = Value::deserialize(&mut Deserializer::from_reader(&mut reader));
    (value, reader.rest())
}

fn cut_after(read: &str) -> Phrase {
    Phrase::new(|lang| words::cut(lang, read.lines().count()))
}

fn mistake_at_end_of(read: &str) -> Phrase {
    let column = read.lines().last().unwrap_or_default().chars().count();
    Phrase::new(|lang| words::not_json(lang, read.lines().count(), column))
}

/// Reads `12.0` and `"12"` as 12, and in a field for text, 12 as `"12"` and `null` as nothing.
fn tidy_value(field: &str, value: &mut Value) {
    let is_text = |field: &str| TEXT_FIELDS.contains(&field);
    match value {
        Value::Object(fields) => fields.retain(|field, value| {
            tidy_value(field, value);
            !(is_text(field) && value.is_null())
        }),
        Value::Array(items) => items.iter_mut().for_each(|item| tidy_value(field, item)),
        Value::Number(number) if is_text(field) => *value = number.to_string().into(),
        Value::Number(number) => {
            let is_whole = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
            if let Some(whole) = number.as_f64().filter(is_whole) {
                *value = (whole as i64).into();
            }
        }
        Value::String(text) if !is_text(field) => {
            if let Ok(number) = text.parse() {
                *value = Value::Number(number);
            }
        }
        _ => {}
    }
}
