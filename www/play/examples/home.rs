//! Prints Home as a first visit shows it, for the build to put in index.html.
//!
//! `cargo run -p play --example home -- zh`

use platform::database::{Database, MemoryDatabase};
use platform::{Host, MemoryStorage, Page, Storage};
use play::Play;
use play::app::App;
use play::options::Parameters;

struct FirstVisit {
    page: Page,
    storage: MemoryStorage,
    database: MemoryDatabase,
}

impl Host for FirstVisit {
    fn page(&self) -> &Page {
        &self.page
    }

    fn now(&self) -> f64 {
        0.0
    }

    fn date(&self, _time: f64) -> String {
        "1970-01-01".into()
    }

    fn storage(&self) -> &dyn Storage {
        &self.storage
    }

    fn database(&self) -> &dyn Database {
        &self.database
    }
}

fn main() {
    let language = std::env::args().nth(1).unwrap_or_default();
    let page = Page { language, is_ours: true, ..Page::default() };
    let host =
        FirstVisit { page, storage: MemoryStorage::default(), database: MemoryDatabase::default() };
    let app = App::new(&Play, Box::new(host), &Parameters::default());
    println!("{}", ui::html::render(&app.view()));
}
