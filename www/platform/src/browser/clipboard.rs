use wasm_bindgen::prelude::*;

use super::glue::Promise;

#[wasm_bindgen]
extern "C" {
    /// Throws where there is no clipboard, which web-sys's own binding cannot report.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Calls `on_copied` only if the clipboard took the text.
pub fn copy(text: &str, on_copied: impl FnOnce() + 'static) {
    let Ok(written) = write_text(text) else { return };
    // It resolves with nothing, and rejects with an error.
    let settled = Closure::once_into_js(move |error: JsValue| {
        if error.is_undefined() {
            on_copied();
        }
    });
    written.then(&settled, &settled);
}
