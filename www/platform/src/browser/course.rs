//! The host for a class, which also has what www/js/course.js provides.

use wasm_bindgen::prelude::*;

use super::BrowserHost;
use super::glue::Guest;
use crate::database::{Database, MemoryDatabase};
use crate::{History, Host, MemoryStorage, Page, Scorm, Storage};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = course, js_name = singleFile)]
    fn single_file() -> String;

    #[wasm_bindgen(js_namespace = course, js_name = isInline)]
    fn is_inline() -> bool;

    type ScormApi;

    #[wasm_bindgen(catch, js_namespace = course)]
    fn scorm() -> Result<Option<ScormApi>, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSGetValue)]
    fn get_value(this: &ScormApi, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSSetValue)]
    fn set_value(this: &ScormApi, name: &str, value: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, method, js_name = LMSCommit)]
    fn commit_values(this: &ScormApi, nothing: &str) -> Result<JsValue, JsValue>;

    // A mark of ours on the platform's object, which outlives our frame.
    #[wasm_bindgen(method, getter, js_name = pushYourLuckHasWritten)]
    fn written(this: &ScormApi) -> Option<bool>;

    #[wasm_bindgen(catch, method, setter, js_name = pushYourLuckHasWritten)]
    fn set_written(this: &ScormApi, has_written: bool) -> Result<(), JsValue>;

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
        let _ = self.set_written(true);
        text(self.set_value(name, value)) == "true"
    }

    fn commit(&self) -> bool {
        text(self.commit_values("")) == "true"
    }

    fn has_been_written(&self) -> bool {
        self.written() == Some(true)
    }

    fn is_online(&self) -> bool {
        web_sys::window().is_none_or(|window| window.navigator().on_line())
    }
}

pub struct CourseHost {
    browser: BrowserHost,
    /// A teacher's preview stores in memory, so that it shows a first visit and leaves no trace.
    preview: Option<(MemoryStorage, MemoryDatabase)>,
}

impl CourseHost {
    pub fn new(guest: &Guest) -> Self {
        let mut host = Self { browser: BrowserHost::new(guest), preview: None };
        if let Some(address) = guest.preview_of() {
            // So that the links made in the preview are those that students get.
            host.browser.page.address = address;
            host.browser.page.is_ours = true;
            host.preview = Some(Default::default());
        }
        host
    }

    fn owns_page(&self) -> bool {
        self.page().is_ours && self.preview.is_none()
    }
}

impl Host for CourseHost {
    fn page(&self) -> &Page {
        self.browser.page()
    }

    fn now(&self) -> f64 {
        self.browser.now()
    }

    fn date(&self, time: f64) -> String {
        self.browser.date(time)
    }

    fn storage(&self) -> &dyn Storage {
        match &self.preview {
            Some((storage, _)) => storage,
            None => self.browser.storage(),
        }
    }

    fn database(&self) -> &dyn Database {
        match &self.preview {
            Some((_, database)) => database,
            None => self.browser.database(),
        }
    }

    fn history(&self) -> Option<&dyn History> {
        self.browser.history().filter(|_| self.preview.is_none())
    }

    fn scorm(&self) -> Option<Box<dyn Scorm>> {
        // On someone else's page, the platform's session is theirs.
        if !self.owns_page() {
            return None;
        }
        let api = scorm().unwrap_or_default()?;
        Some(Box::new(api))
    }

    fn single_file(&self) -> String {
        single_file()
    }

    fn is_single_file(&self) -> bool {
        self.owns_page() && is_inline()
    }
}
