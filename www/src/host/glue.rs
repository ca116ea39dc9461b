//! What the scripts in www/js provide; see globals.d.ts there.

use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::DocumentFragment;

#[wasm_bindgen]
extern "C" {
    pub type Guest;

    #[wasm_bindgen(method, getter)]
    pub fn place(this: &Guest) -> String;

    #[wasm_bindgen(method, getter, js_name = ownsPage)]
    pub fn owns_page(this: &Guest) -> bool;

    #[wasm_bindgen(method, getter, js_name = previewOf)]
    pub fn preview_of(this: &Guest) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn crashes(this: &Guest) -> u32;

    #[wasm_bindgen(method, getter)]
    pub fn handover(this: &Guest) -> Option<String>;

    #[wasm_bindgen(method, js_name = moveToFull)]
    pub fn move_to_full(this: &Guest, handover: &str, failed: &JsValue);

    #[wasm_bindgen(method, js_name = retireRecords)]
    pub fn retire_records(this: &Guest, tell: &JsValue);

    #[wasm_bindgen(method)]
    pub fn emit(this: &Guest, name: &str, detail: &JsValue);

    #[wasm_bindgen(js_namespace = glue)]
    pub fn panicked(message: &str);

    #[wasm_bindgen(js_namespace = glue, js_name = parseTemplates)]
    pub fn parse_templates(html: &str) -> DocumentFragment;

    #[wasm_bindgen(js_namespace = glue, js_name = readFiles)]
    pub fn read_files(files: &js_sys::Array, region: &str) -> Promise;

    pub type Line;

    #[wasm_bindgen(js_namespace = glue, js_name = openSolver)]
    pub fn open_solver(listener: &Closure<dyn Fn(u32, JsValue)>) -> Line;

    #[wasm_bindgen(method)]
    pub fn ask(this: &Line, ticket: u32, request: &JsValue);

    #[wasm_bindgen(method)]
    pub fn close(this: &Line);

    /// Throws where there is no clipboard, which web-sys's own binding cannot report.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    pub fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

    pub type Promise;

    /// js-sys's `then` borrows its closures, which must outlive the call here.
    #[wasm_bindgen(method)]
    pub fn then(this: &Promise, resolved: &JsValue, rejected: &JsValue);
}

/// Unicode NFC, from the browser's tables.
pub fn normalize(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
