//! Values on their way to and from JavaScript.

use push_your_luck::Overrides;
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
