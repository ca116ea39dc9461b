use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use platform::{Area, Denied, History, Host, Page, Scorm, Storage};
use url::Url;

use crate::database::Connection;
use crate::{Lms, MemoryHistory};
use platform::database::{Database, Event, Request};

type Texts = Rc<RefCell<BTreeMap<String, String>>>;

/// A browser in memory. Its clones share their storage and clock.
#[derive(Clone)]
pub struct Device {
    /// Its address is where new tabs open.
    pub page: Page,
    pub history: Rc<MemoryHistory>,
    pub storage: Texts,
    tab_storage: Texts,
    pub database: Connection,
    pub is_denied: Rc<Cell<bool>>,
    /// After this many writes nothing more is stored, as if the browser had been closed.
    pub writes_left: Rc<Cell<usize>>,
    /// How many bytes each kind of storage holds.
    pub room: Rc<Cell<usize>>,
    pub now: Rc<Cell<f64>>,
    /// How far the clock moves each time that it is read, as on a slow device.
    pub ms_a_look: Rc<Cell<u32>>,
    /// Whether a game with no seed takes one from the clock, and so is the same in every run.
    pub is_repeatable: bool,
    lms: Option<Lms>,
}

impl Default for Device {
    fn default() -> Self {
        let page = Page {
            cores: 2,
            address: "https://example.org/games/index.html".into(),
            language: "en-GB".into(),
            is_ours: true,
            is_first: true,
            ..Page::default()
        };
        Self {
            history: Rc::new(MemoryHistory::new(Url::parse(&page.address).unwrap())),
            page,
            storage: Texts::default(),
            tab_storage: Texts::default(),
            is_denied: Rc::default(),
            is_repeatable: false,
            lms: None,
            database: Connection::default(),
            writes_left: Rc::new(Cell::new(usize::MAX)),
            room: Rc::new(Cell::new(5_000_000)),
            now: Rc::new(Cell::new(1.7e12)),
            ms_a_look: Rc::default(),
        }
    }
}

impl Device {
    /// Opens someone else's page, which has the element on it.
    pub fn embedding() -> Self {
        let mut device = Self::framing();
        device.page.is_ours = false;
        device.page.address = "https://example.org/course?id=4#top".into();
        device
    }

    /// Opens our page in a frame of someone else's.
    pub fn framing() -> Self {
        let mut device = Self::default();
        device.page.is_embedded = true;
        device
    }

    pub(crate) fn new_tab(&self, address: Url) -> Self {
        let history = Rc::new(MemoryHistory::new(address));
        Self { history, tab_storage: Texts::default(), ..self.clone() }
    }

    /// For using storage without an App.
    pub fn another_tab(&self) -> Self {
        Self { database: self.database.for_new_tab(), ..self.clone() }
    }

    /// All that `localStorage` and the database hold.
    pub fn contents(&self) -> BTreeMap<String, String> {
        let mut contents = self.storage.borrow().clone();
        contents.extend(self.database.texts().borrow().clone());
        contents
    }

    /// Stores `text` as another release would: in `localStorage` if `key` has our prefix, and
    /// otherwise in the database.
    pub fn put(&self, key: String, text: String) {
        if key.starts_with("push-your-luck:") {
            self.storage.borrow_mut().insert(key.clone(), text);
            self.database.tell_other_tabs(&Event::LocalChanged(key));
        } else {
            self.database.texts().borrow_mut().insert(key, text);
        }
    }

    fn take_write(&self) -> Result<(), Denied> {
        self.writes_left.set(self.writes_left.get().checked_sub(1).ok_or(Denied)?);
        Ok(())
    }

    /// The same browser, launched from a learning platform.
    pub fn on(&self, lms: &Lms) -> Self {
        Self { lms: Some(lms.clone()), ..self.clone() }
    }

    pub fn pass(&self, ms: u32) {
        self.now.set(self.now.get() + f64::from(ms));
    }

    fn area(&self, area: Area) -> Result<&Texts, Denied> {
        match area {
            _ if self.is_denied.get() => Err(Denied),
            Area::Device => Ok(&self.storage),
            Area::Tab => Ok(&self.tab_storage),
        }
    }
}

impl Host for Device {
    fn page(&self) -> &Page {
        &self.page
    }

    fn now(&self) -> f64 {
        self.pass(self.ms_a_look.get());
        self.now.get()
    }

    /// The clock starts on 14 November 2023.
    fn date(&self, time: f64) -> String {
        let seconds = (time / 1000.0) as i64;
        time::UtcDateTime::from_unix_timestamp(seconds)
            .map_or(String::new(), |it| it.date().to_string())
    }

    fn next_seed(&self) -> Option<String> {
        self.is_repeatable.then(|| self.now.get().to_string())
    }

    fn storage(&self) -> &dyn Storage {
        self
    }

    fn database(&self) -> &dyn Database {
        self
    }

    fn history(&self) -> Option<&dyn History> {
        Some(&*self.history)
    }

    /// The least that a lesson can be put into.
    fn single_file(&self) -> String {
        "<push-your-luck></push-your-luck>".into()
    }

    fn scorm(&self) -> Option<Box<dyn Scorm>> {
        Some(Box::new(self.lms.as_ref()?.launch()))
    }
}

impl Storage for Device {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        Ok(self.area(area)?.borrow().get(key).cloned())
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        self.take_write()?;
        let mut storage = self.area(area)?.borrow_mut();
        let others = storage.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len());
        match text {
            Some(text) if others.sum::<usize>() + text.len() > self.room.get() => {
                return Err(Denied);
            }
            Some(text) => storage.insert(key.into(), text.into()),
            None => storage.remove(key),
        };
        if area == Area::Device {
            self.database.tell_other_tabs(&Event::LocalChanged(key.into()));
        }
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.area(Area::Device).map_or(Vec::new(), |all| all.borrow().keys().cloned().collect())
    }
}

impl Database for Device {
    fn send(&self, ticket: u32, request: Request) {
        let is_stopped = matches!(request, Request::Write(_)) && self.take_write().is_err();
        if is_stopped || self.is_denied.get() {
            return self.database.refuse(ticket);
        }
        self.database.send(ticket, request);
    }

    fn next_event(&self) -> Option<Event> {
        self.database.next_event()
    }
}
