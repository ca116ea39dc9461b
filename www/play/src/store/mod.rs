//! What is kept between visits. Denied, full or damaged storage never stops play.

mod preferences;
pub mod profiles;
mod saved_games;

use std::cell::RefCell;

use platform::{Area, Host, json};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ui::Lang;

pub use self::preferences::Preferences;
pub use self::profiles::{MOST_RECORDS, PlayedGame, Profile, profile_key};
pub use self::saved_games::{SavedGame, Slot};
use crate::words::store as words;

const PREFIX: &str = "push-your-luck:";
const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn explain(self, lang: Lang) -> &'static str {
        match self {
            Self::NotSaved => words::not_saved(lang),
            Self::Damaged => words::damaged(lang),
            Self::Newer => words::newer(lang),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u32,
}

pub struct Store {
    host: Box<dyn Host>,
    /// Each kind that has happened, and whether the player has been told.
    trouble: RefCell<Vec<(Trouble, bool)>>,
}

impl Store {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self { host, trouble: RefCell::default() }
    }

    pub fn host(&self) -> &dyn Host {
        self.host.as_ref()
    }

    /// The local date, as `2026-01-31`.
    pub fn today(&self) -> String {
        self.host.date(self.host.now())
    }

    /// The trouble that the player has not yet been told of.
    pub fn take_trouble(&mut self) -> Vec<Trouble> {
        let untold = self.trouble.get_mut().iter_mut().filter(|(_, is_told)| !is_told);
        untold
            .map(|(trouble, is_told)| {
                *is_told = true;
                *trouble
            })
            .collect()
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let text = self.text(Area::Device, key).filter(|text| !self.is_newer(text))?;
        let read = json::parse::<Versioned<T>>(&text);
        if read.is_none() {
            self.set_aside(key);
        }
        Some(read?.data)
    }

    /// Returns whether it was stored.
    pub fn write<T: Serialize>(&self, key: &str, data: &T) -> bool {
        !self.text(Area::Device, key).is_some_and(|text| self.is_newer(&text))
            && self.set_text(
                Area::Device,
                key,
                Some(&json::write(&Versioned { version: VERSION, data })),
            )
    }

    /// What this tab noted under `key`, before a reload too.
    pub fn noted<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        json::parse(&self.text(Area::Tab, key)?)
    }

    /// Only a convenience, so a failure is not reported.
    pub fn note_in_tab<T: Serialize>(&self, key: &str, data: &T) {
        let _ =
            self.host.storage().set(Area::Tab, &format!("{PREFIX}{key}"), Some(&json::write(data)));
    }

    pub fn forget_note(&self, key: &str) {
        self.set_text(Area::Tab, key, None);
    }

    /// In bytes; 0 if there is nothing under `key`.
    pub fn size(&self, key: &str) -> usize {
        self.text(Area::Device, key).map_or(0, |text| text.len())
    }

    pub fn remove(&self, key: &str) {
        self.set_text(Area::Device, key, None);
    }

    /// Our keys that start with `kind`.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let ours = |key: &String| {
            Some(key.strip_prefix(PREFIX).filter(|key| key.starts_with(kind))?.into())
        };
        self.host.storage().keys().iter().filter_map(ours).collect()
    }

    /// Moves a damaged entry to a key of its own, where nothing overwrites it.
    pub fn set_aside(&self, key: &str) {
        self.note(Trouble::Damaged);
        let aside = format!("damaged:{}:{key}", self.host.now() as u64);
        let text = self.text(Area::Device, key);
        // Removing it first makes room for the copy.
        self.remove(key);
        if !self.set_text(Area::Device, &aside, text.as_deref()) {
            self.set_text(Area::Device, key, text.as_deref());
        }
    }

    fn is_newer(&self, text: &str) -> bool {
        let is_newer = json::parse(text).is_some_and(|VersionOnly { version }| version > VERSION);
        if is_newer {
            self.note(Trouble::Newer);
        }
        is_newer
    }

    fn text(&self, area: Area, key: &str) -> Option<String> {
        self.host.storage().get(area, &format!("{PREFIX}{key}")).ok()?
    }

    fn set_text(&self, area: Area, key: &str, text: Option<&str>) -> bool {
        let is_stored = self.host.storage().set(area, &format!("{PREFIX}{key}"), text).is_ok();
        if !is_stored && text.is_some() {
            self.note(Trouble::NotSaved);
        }
        is_stored
    }

    fn note(&self, trouble: Trouble) {
        let mut known = self.trouble.borrow_mut();
        if known.iter().all(|(kind, _)| *kind != trouble) {
            known.push((trouble, false));
        }
    }
}
