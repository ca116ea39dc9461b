use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Url};

use crate::Download;

/// Holds the latest file's address, since a browser may read it long after the click.
#[derive(Default)]
pub struct Downloader(Option<String>);

impl Downloader {
    /// A sandbox may ignore this without a word.
    pub fn save(&mut self, file: &Download) -> Option<()> {
        let options = BlobPropertyBag::new();
        options.set_type(file.mime);
        let parts = Array::of1(&Uint8Array::from(&file.bytes[..]));
        let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
        let address = Url::create_object_url_with_blob(&blob).ok()?;
        let link = web_sys::window()?.document()?.create_element("a").ok()?;
        link.set_attribute("href", &address).ok()?;
        link.set_attribute("download", &file.name).ok()?;
        link.unchecked_ref::<HtmlElement>().click();
        Url::revoke_object_url(&self.0.replace(address)?).ok()
    }
}

impl Drop for Downloader {
    fn drop(&mut self) {
        if let Some(address) = &self.0 {
            let _ = Url::revoke_object_url(address);
        }
    }
}
