//! Changes that leave JSON well formed, which changed bytes seldom do.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

const EDGES: &str = r#"[
    0, 1, 2, 3, 8, 9, 50, 255, 256, 500, 10000, 20000, 250000, 2147483647, 4294967295,
    18446744073709551615, -1, -2147483648, 0.5, 1e-300, 1e300, -1e300,
    null, true, false, "", " ", "小明", [], {}
]"#;

/// `None` for what is not JSON, and for a quarter of the seeds, to leave those to libFuzzer.
pub fn mutate_json(input: &[u8], seed: u32) -> Option<Vec<u8>> {
    let luck = &mut Xoshiro256PlusPlus::seed_from_u64(seed.into());
    let mut whole: Value = serde_json::from_slice(input).ok().filter(|_| luck.random_bool(0.75))?;
    let other = any_part(&mut whole, luck).clone();
    let edges: Vec<Value> = serde_json::from_str(EDGES).expect("the edges are JSON");
    match (luck.random_range(0..6), any_part(&mut whole, luck)) {
        (0, part) => *part = other,
        (kind, Value::Array(items)) if !items.is_empty() => {
            let place = luck.random_range(0..items.len());
            match kind {
                1 => drop(items.remove(place)),
                2 => items.truncate(place),
                3 => items.swap(0, place),
                _ => items.push(items[place].clone()),
            }
        }
        (_, Value::Object(fields)) => drop(fields.remove(&fields.keys().choose(luck)?.clone())),
        (_, Value::Bool(flag)) => *flag = !*flag,
        (1 | 2, part @ Value::Number(_)) => {
            *part = json!(part.as_i64()?.checked_add(*[-50, -1, 1, 50].choose(luck)?)?);
        }
        (1 | 2, Value::String(text)) => *text = text.repeat(*[2, 30].choose(luck)?),
        (_, part) => *part = edges.choose(luck)?.clone(),
    }
    serde_json::to_vec(&whole).ok()
}

/// Walks down at random, so that a lone field is as likely as a long list of moves.
fn any_part<'a>(value: &'a mut Value, luck: &mut Xoshiro256PlusPlus) -> &'a mut Value {
    let size = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len()));
    let Some(size @ 1..) = size.filter(|_| luck.random_bool(0.9)) else { return value };
    let place = luck.random_range(0..size);
    let part = match value {
        Value::Object(fields) => fields.values_mut().nth(place),
        items => items.get_mut(place),
    };
    any_part(part.expect("the place is within its size"), luck)
}
