//! The device's share sheet. It can also save a file where downloads are ignored.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag};

use super::glue::Promise;
use crate::Download;

// Both throw where there is no share sheet, which web-sys's own bindings cannot report.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = canShare)]
    fn navigator_can_share(data: &Object) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn navigator_share(data: &Object) -> Result<Promise, JsValue>;
}

pub fn can_share(file: &Download) -> bool {
    data_of(file).and_then(|data| navigator_can_share(&data)).unwrap_or(false)
}

/// Calls `on_refused` if the browser will not share the file, but not if the person cancels.
pub fn share(file: &Download, on_refused: impl FnOnce() + 'static) {
    open_sheet(data_of(file), on_refused);
}

/// Shares a link, with a picture if one is given. Calls `on_refused` as `share` does.
pub fn share_link(link: &str, picture: Option<&Download>, on_refused: impl FnOnce() + 'static) {
    let data = picture.map_or_else(|| Ok(Object::new()), data_of).and_then(|data| {
        Reflect::set(&data, &"url".into(), &link.into())?;
        Ok(data)
    });
    open_sheet(data, on_refused);
}

fn open_sheet(data: Result<Object, JsValue>, on_refused: impl FnOnce() + 'static) {
    let Ok(shared) = data.and_then(|data| navigator_share(&data)) else {
        return on_refused();
    };
    // It resolves with nothing, and rejects with an error.
    let settled = Closure::once_into_js(move |error: JsValue| {
        if Reflect::get(&error, &"name".into()).is_ok_and(|name| name != "AbortError") {
            on_refused();
        }
    });
    shared.then(&settled, &settled);
}

fn data_of(file: &Download) -> Result<Object, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(file.mime);
    let parts = Array::of1(&Uint8Array::from(&file.bytes[..]));
    let file = File::new_with_u8_array_sequence_and_options(&parts, &file.name, &options)?;
    let data = Object::new();
    Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
    Ok(data)
}
