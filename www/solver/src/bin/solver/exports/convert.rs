//! Values on their way to and from JavaScript.

use push_your_luck::{GameId, Overrides, Seed};
use serde::Serialize;
use serde::de::DeserializeOwned;
use solver::Refusal;
use wasm_bindgen::prelude::*;

/// As plain objects, arrays and `null`.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    value.serialize(&serializer).unwrap_or_default()
}

pub fn read<T: DeserializeOwned>(what: &str, value: JsValue) -> Result<T, Refusal> {
    serde_wasm_bindgen::from_value(value).map_err(|error| {
        Refusal(format!("{what}: {}", error.to_string().trim_start_matches("Error: ")))
    })
}

pub fn read_rules(rules: JsValue) -> Result<Overrides, Refusal> {
    // An array would read as a map of its entries.
    if rules.is_array() {
        return Err("rules: expected a preset's name or an object of rule keys".into());
    }
    read("rules", rules)
}

/// One field of an object, so that a refusal can name it.
pub fn field<T: DeserializeOwned>(object: &JsValue, name: &str) -> Result<T, Refusal> {
    let value = js_sys::Reflect::get(object, &name.into());
    read(name, value.map_err(|_| format!("expected an object with `{name}`"))?)
}

/// The object's `game`, which is Greed if it is left out.
pub fn read_game(object: &JsValue) -> Result<GameId, Refusal> {
    let id = field::<Option<String>>(object, "game")?;
    Ok(id
        .map_or(Some(GameId::Greed), |id| GameId::from_id(&id))
        .ok_or("game must be greed or ten-and-a-half")?)
}

/// The object's `rules`.
pub fn rules_in(object: &JsValue) -> Result<Overrides, Refusal> {
    read_rules(js_sys::Reflect::get(object, &"rules".into()).unwrap_or_default())
}

/// The object's `seed`, as the option of that name reads it.
pub fn read_seed(object: &JsValue) -> Result<Option<Seed>, Refusal> {
    let text = field::<Option<String>>(object, "seed")?.filter(|text| !text.trim().is_empty());
    Ok(text.map(|text| Seed::new(&String::from(js_sys::JsString::from(text).normalize("NFC")))))
}
