//! What www/js/course.js provides, and the host of a teacher's preview.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::Browser;
use crate::app::{Host, Page};
use crate::full::assignment::Scorm;
use crate::store::{Area, Denied};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = course, js_name = singleFile)]
    pub fn single_file() -> String;

    #[wasm_bindgen(js_namespace = course, js_name = hasSettingsInside)]
    pub fn has_settings_inside() -> bool;

    #[wasm_bindgen(js_namespace = course, js_name = isInline)]
    pub fn is_inline() -> bool;

    pub type ScormApi;

    #[wasm_bindgen(catch, js_namespace = course)]
    pub fn scorm() -> Result<Option<ScormApi>, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSGetValue)]
    fn get_value(this: &ScormApi, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSSetValue)]
    fn set_value(this: &ScormApi, name: &str, value: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSCommit)]
    fn commit_values(this: &ScormApi, nothing: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

/// The standard asks for strings, but platforms also answer with numbers, booleans and `null`.
fn text(answer: Result<JsValue, JsValue>) -> String {
    let answer = answer.ok().filter(|value| !value.is_null_or_undefined());
    answer.as_ref().map(to_text).unwrap_or_default()
}

impl Scorm for ScormApi {
    fn get(&self, name: &str) -> String {
        text(self.get_value(name))
    }

    fn set(&self, name: &str, value: &str) -> bool {
        text(self.set_value(name, value)) == "true"
    }

    fn commit(&self) -> bool {
        text(self.commit_values("")) == "true"
    }
}

/// Its storage is in memory, so that it shows a first visit and leaves no trace.
pub struct Preview {
    browser: Browser,
    stored: RefCell<Vec<(Area, String, String)>>,
}

impl Preview {
    /// It takes `address` for its own, so that the links made in it are those that students get.
    pub(super) fn new(mut browser: Browser, address: String) -> Self {
        (browser.page.address, browser.page.is_ours) = (address, true);
        Self { browser, stored: RefCell::default() }
    }
}

impl Host for Preview {
    fn page(&self) -> &Page {
        self.browser.page()
    }

    fn now(&self) -> f64 {
        self.browser.now()
    }

    fn date(&self, time: f64) -> String {
        self.browser.date(time)
    }

    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        let stored = self.stored.borrow();
        let found = stored.iter().find(|entry| entry.0 == area && entry.1 == key);
        Ok(found.map(|(_, _, text)| text.clone()))
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        let mut stored = self.stored.borrow_mut();
        stored.retain(|entry| entry.0 != area || entry.1 != key);
        stored.extend(text.map(|text| (area, key.into(), text.into())));
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        let stored = self.stored.borrow();
        stored.iter().filter(|entry| entry.0 == Area::Device).map(|entry| entry.1.clone()).collect()
    }
}
