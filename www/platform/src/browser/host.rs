use super::database::IndexedDb;
use super::glue::Guest;
use super::history::TabHistory;
use super::storage::WebStorage;
use crate::database::Database;
use crate::{History, Host, Page, Storage};

/// The page around one element.
pub struct BrowserHost {
    pub(super) page: Page,
    database: IndexedDb,
}

impl BrowserHost {
    pub fn new(guest: &Guest) -> Self {
        let window = web_sys::window();
        let top = window.as_ref().and_then(|window| window.top().unwrap_or_default());
        let is_framed = top != window;
        let navigator = window.map(|window| window.navigator());
        let page = Page {
            address: TabHistory.address(),
            language: navigator.as_ref().and_then(|it| it.language()).unwrap_or_default(),
            place: guest.place(),
            is_ours: guest.owns_page(),
            is_embedded: is_framed || !guest.owns_page(),
            is_first: guest.is_first(),
            settings: guest.settings(),
            crashes: guest.crashes(),
            cores: navigator.map_or(1, |it| it.hardware_concurrency() as usize),
        };
        Self { database: IndexedDb::open(!page.is_embedded), page }
    }
}

impl Host for BrowserHost {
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

    fn storage(&self) -> &dyn Storage {
        &WebStorage
    }

    fn database(&self) -> &dyn Database {
        &self.database
    }

    fn history(&self) -> Option<&dyn History> {
        Some(&TabHistory)
    }
}
