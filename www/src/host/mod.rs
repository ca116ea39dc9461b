//! Everything about the page that we are a guest on. Every part of it may fail.

#[cfg(feature = "full")]
mod course;
mod download;
mod effects;
pub mod glue;
mod solver_line;
mod sound;

use web_sys::Storage;

pub use self::effects::Effects;
use self::glue::Guest;
use crate::app::{Host, Page};
use crate::store::{Area, Denied};

struct Browser {
    page: Page,
}

pub fn host_of(guest: &Guest) -> Box<dyn Host> {
    #[cfg(feature = "full")]
    if let Some(address) = guest.preview_of() {
        return Box::new(course::Preview::new(Browser::new(guest), address));
    }
    Box::new(Browser::new(guest))
}

impl Browser {
    fn new(guest: &Guest) -> Self {
        let window = web_sys::window();
        let is_top = window
            .as_ref()
            .is_some_and(|window| window.top().ok().flatten().as_ref() == Some(window));
        let address = window.as_ref().and_then(|window| window.document()?.url().ok());
        Self {
            page: Page {
                address: address.unwrap_or_default(),
                language: window
                    .and_then(|window| window.navigator().language())
                    .unwrap_or_default(),
                place: guest.place(),
                is_ours: guest.owns_page(),
                is_embedded: !(guest.owns_page() && is_top),
                crashes: guest.crashes(),
                handover: guest.handover(),
            },
        }
    }
}

/// Called on behalf of a table on the light build.
#[cfg(feature = "full")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = retireRecords)]
pub fn retire_records(guest: &Guest) -> bool {
    crate::full::profiles::retire_oldest(&crate::store::Store::new(Box::new(Browser::new(guest))))
}

/// Even asking for the storage throws where it is denied.
fn storage(area: Area) -> Result<Storage, Denied> {
    let window = web_sys::window().ok_or(Denied)?;
    let storage = match area {
        Area::Device => window.local_storage(),
        Area::Tab => window.session_storage(),
    };
    storage.ok().flatten().ok_or(Denied)
}

impl Host for Browser {
    fn page(&self) -> &Page {
        &self.page
    }

    fn now(&self) -> f64 {
        js_sys::Date::now()
    }

    fn date(&self, time: f64) -> String {
        let date = js_sys::Date::new(&time.into());
        format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        storage(area)?.get_item(key).map_err(|_| Denied)
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        let storage = storage(area)?;
        let written = match text {
            Some(text) => storage.set_item(key, text),
            None => storage.remove_item(key),
        };
        written.map_err(|_| Denied)
    }

    /// On someone else's page, the platform's session is theirs.
    #[cfg(feature = "full")]
    fn scorm(&self) -> Option<Box<dyn crate::full::assignment::Scorm>> {
        Some(Box::new(self.page.is_ours.then(course::scorm)?.ok()??))
    }

    #[cfg(feature = "full")]
    fn single_file(&self) -> String {
        course::single_file()
    }

    #[cfg(feature = "full")]
    fn is_single_file(&self) -> bool {
        self.page.is_ours && course::is_inline()
    }

    #[cfg(feature = "full")]
    fn has_settings_inside(&self) -> bool {
        course::has_settings_inside()
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage(Area::Device) else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
