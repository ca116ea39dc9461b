//! The wasm that is loaded when a file is opened: the tables of encodings, and the lenient reader.

fn main() {
    #[cfg(target_arch = "wasm32")]
    platform::browser::glue::report_panics();
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use play::files::{self, Format};
    use play::records;
    use play::screens::profiles::Export;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    pub fn decode(bytes: &[u8], region: &str) -> String {
        decoder::decode(bytes, region)
    }

    #[wasm_bindgen]
    pub fn unzip(bytes: &[u8], region: &str) -> JsValue {
        platform::json::to_js(&decoder::unzip(bytes, region))
    }

    #[wasm_bindgen(js_name = readDocument)]
    pub fn read_document(text: &str, format: &str) -> String {
        if format == Format::Profile.id() {
            files::answer(text, Export::from_document)
        } else {
            files::answer(text, records::from_document)
        }
    }
}
