//! Files that are chosen in a file input, or dropped while one is shown.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;
pub use web_sys::File;
use web_sys::{DragEvent, Event, FileList, HtmlInputElement, ShadowRoot};

use super::glue::Promise;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = glue, js_name = readFiles)]
    fn read_files(files: &Array, region: &str, opens_zips: bool) -> Promise;

    /// The decoder's answer, or `None` if no file has been [`read`] yet.
    #[wasm_bindgen(js_namespace = glue, js_name = readDocument)]
    pub fn read_document(text: &str, format: &str) -> Option<String>;
}

pub fn listen(
    root: &ShadowRoot,
    on_files: impl Fn(Vec<File>) + Clone + 'static,
) -> [EventListener; 3] {
    ["change", "dragover", "drop"].map(|name| {
        let (shadow, on_files) = (root.clone(), on_files.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(root, name, options, move |event| {
            let files = match event.dyn_ref() {
                Some(drag) => dropped(drag, &shadow),
                None => chosen(event),
            };
            if let Some(files) = files.filter(|files| !files.is_empty()) {
                on_files(files);
            }
        })
    })
}

/// A path inside a file, which is empty for the file itself, and the text if it could be read.
pub type Part = (String, Option<String>);

/// Gives each file's parts, or no list at all if the decoder cannot be loaded. `region` is a
/// top-level domain, which hints at a file's encoding.
pub fn read(
    files: &[File],
    region: &str,
    opens_zips: bool,
    on_read: impl FnOnce(Option<Vec<Vec<Part>>>) + 'static,
) {
    let settled = Closure::once_into_js(move |outcome: JsValue| {
        let is_list = outcome.is_array();
        on_read(serde_wasm_bindgen::from_value(outcome).ok().filter(|_| is_list));
    });
    read_files(&files.iter().collect(), region, opens_zips).then(&settled, &settled);
}

/// A file with no name.
pub fn with_text(text: &str) -> Option<File> {
    File::new_with_str_sequence(&Array::of1(&text.into()), "").ok()
}

fn chosen(event: &Event) -> Option<Vec<File>> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let files = to_vec(&input.files()?);
    // So that choosing the same file again is a change too.
    input.set_value("");
    Some(files)
}

fn dropped(event: &DragEvent, root: &ShadowRoot) -> Option<Vec<File>> {
    let dragged = event.data_transfer()?;
    let picker = root.query_selector("input[type=file]:not([hidden] *)").unwrap_or_default();
    if picker.is_none() || !dragged.types().includes(&"Files".into(), 0) {
        return None;
    }
    event.prevent_default();
    dragged.files().filter(|_| event.type_() == "drop").as_ref().map(to_vec)
}

fn to_vec(list: &FileList) -> Vec<File> {
    (0..list.length()).filter_map(|index| list.get(index)).collect()
}
