//! JSON as people save, paste and edit it.

use push_your_luck::typed;
use serde_json::Value;

/// These hold text, even when it looks like a number.
const TEXT_FIELDS: [&str; 3] = ["name", "seed", "classSeed"];

/// Drops what surrounds the object, comments, and commas before a closing bracket, and outside
/// strings narrows the punctuation of word processors and Chinese keyboards. Lines keep their
/// numbers. `None` if there is no object.
pub fn tidy_text(text: &str) -> Option<String> {
    let (before, object) = text.split_at(text.find('{')?);
    let mut json = "\n".repeat(before.matches('\n').count());
    let (mut closers, mut is_escaped, mut depth, mut comma) = ("", false, 0_usize, None);
    let mut chars = object.chars();
    while let Some(c) = chars.next() {
        if !closers.is_empty() {
            let closes = !is_escaped && closers.contains(c);
            is_escaped = !is_escaped && c == '\\';
            json.push(if closes { '"' } else { c });
            closers = if closes { "" } else { closers };
            continue;
        }
        let narrow = match c {
            '“' | '”' => '"',
            '\n' => c,
            '/' if chars.as_str().starts_with('/') => chars.find(|&c| c == '\n').unwrap_or(' '),
            _ if c.is_whitespace() || c == '\u{200b}' => ' ',
            _ => typed::narrow(c),
        };
        match narrow {
            '"' => closers = if c == '"' { "\"" } else { "\"“”＂" },
            '{' | '[' => depth += 1,
            '}' | ']' => {
                depth = depth.saturating_sub(1);
                if let Some(place) = comma {
                    json.replace_range(place..=place, " ");
                }
            }
            _ => {}
        }
        if !narrow.is_whitespace() {
            comma = (narrow == ',').then_some(json.len());
        }
        json.push(narrow);
        if depth == 0 {
            break;
        }
    }
    // A second object, or the rest of one that closed too soon, must not go unnoticed.
    if chars.as_str().contains(['{', '}']) {
        json.push_str(chars.as_str());
    }
    Some(json)
}

/// Reads `12.0` and `"12"` as 12, and in a field for text, 12 as `"12"` and `null` as nothing.
pub fn tidy_value(field: &str, value: &mut Value) {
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
