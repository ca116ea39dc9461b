//! What the scripts in www/js provide; see globals.d.ts there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The element that the app runs in.
    pub type Guest;

    #[wasm_bindgen(method, getter)]
    pub fn place(this: &Guest) -> String;

    #[wasm_bindgen(method, getter, js_name = ownsPage)]
    pub fn owns_page(this: &Guest) -> bool;

    #[wasm_bindgen(method, getter, js_name = isFirst)]
    pub fn is_first(this: &Guest) -> bool;

    #[wasm_bindgen(method, getter)]
    pub fn settings(this: &Guest) -> Option<String>;

    #[wasm_bindgen(method, getter, js_name = previewOf)]
    pub fn preview_of(this: &Guest) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    pub fn crashes(this: &Guest) -> u32;

    /// Starts the element afresh on the classroom wasm.
    #[wasm_bindgen(method, js_name = openClassroom)]
    pub fn open_classroom(this: &Guest);

    #[wasm_bindgen(method)]
    pub fn emit(this: &Guest, name: &str, detail: &JsValue);

    #[wasm_bindgen(js_namespace = glue)]
    fn panicked(message: &str);

    pub(super) type Promise;

    /// js-sys's `then` borrows its closures, which must outlive the call here.
    #[wasm_bindgen(method)]
    pub(super) fn then(this: &Promise, resolved: &JsValue, rejected: &JsValue);
}

/// Has the scripts restart the wasm after a panic.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
