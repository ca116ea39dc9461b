/// Unicode NFC, from the browser's tables. Native tests have no tables, and get `text` back.
pub fn normalize(text: &str) -> String {
    #[cfg(target_arch = "wasm32")]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(target_arch = "wasm32"))]
    text.into()
}
