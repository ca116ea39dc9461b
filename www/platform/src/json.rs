//! JSON text. In a browser, its own parser does the work and the wasm carries none.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Ignores the byte-order mark and padding that editors and pasting add.
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    parser::parse(text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}'))
}

pub use parser::write;

#[cfg(target_arch = "wasm32")]
pub use parser::to_js;

#[cfg(target_arch = "wasm32")]
mod parser {
    use js_sys::JSON;
    use wasm_bindgen::JsValue;

    use super::{DeserializeOwned, Serialize};

    pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
        let value = JSON::parse(text).ok()?;
        serde_wasm_bindgen::from_value(value).ok()
    }

    pub fn write<T: Serialize>(value: &T) -> String {
        JSON::stringify(&to_js(value)).map(String::from).unwrap_or_default()
    }

    /// As plain objects, arrays and `null`.
    pub fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
        let serializer =
            serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
        value.serialize(&serializer).unwrap_or_default()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod parser {
    use super::{DeserializeOwned, Serialize};

    pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
        serde_json::from_str(text).ok()
    }

    pub fn write<T: Serialize>(value: &T) -> String {
        serde_json::to_string(value).unwrap_or_default()
    }
}
