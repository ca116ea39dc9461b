//! Values in `localStorage` and `sessionStorage`, which are read and written at once.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{self, Unreadable};
use super::{Store, Trouble};
use platform::Area;
use platform::json;

/// Sets our keys apart from those of the page around us.
pub(super) const PREFIX: &str = "push-your-luck:";

/// In bytes. One pasted text must not take the room that the other notes need.
const LONGEST_NOTE: usize = 1_000_000;

impl Store {
    pub fn read<T: Serialize + DeserializeOwned>(&self, key: &str) -> Option<T> {
        let read = format::decode(key, &self.text(Area::Device, key)?);
        read.inspect_err(|&cause| self.reject(key, cause)).ok()
    }

    /// Returns whether it was stored. It never overwrites what a newer release stored.
    pub fn write<T: Serialize + DeserializeOwned>(&self, key: &str, data: &T) -> bool {
        let is_unreadable = self.read::<T>(key).is_none() && self.has(key);
        !is_unreadable && self.set_text(Area::Device, key, Some(&format::encode(key, data)))
    }

    /// What this tab noted under `key`, before a reload too.
    pub fn noted<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        json::parse(&self.text(Area::Tab, key)?)
    }

    /// Only a convenience, so a failure is not reported. It then leaves no older note behind.
    pub fn note_in_tab<T: Serialize>(&self, key: &str, data: &T) {
        self.note_text(key, &json::write(data));
    }

    fn note_text(&self, key: &str, text: &str) {
        let note = || self.host.storage().set(Area::Tab, &format!("{PREFIX}{key}"), Some(text));
        if text.len() > LONGEST_NOTE || note().is_err() {
            self.forget_note(key);
        }
    }

    pub fn forget_note(&self, key: &str) {
        self.set_text(Area::Tab, key, None);
    }

    /// What any tab noted under `key`, in an earlier visit too.
    pub fn noted_on_device<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        json::parse(&self.text(Area::Device, key)?)
    }

    /// Only a second copy, so a failure is not reported.
    pub fn note_on_device<T: Serialize>(&self, key: &str, data: &T) {
        let text = json::write(data);
        let _ = self.host.storage().set(Area::Device, &format!("{PREFIX}{key}"), Some(&text));
    }

    pub fn forget_on_device(&self, key: &str) {
        self.remove(key);
    }

    pub(super) fn is_denied(&self) -> bool {
        self.host.storage().get(Area::Device, PREFIX).is_err()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.text(Area::Device, key).is_some()
    }

    pub(super) fn remove(&self, key: &str) {
        self.set_text(Area::Device, key, None);
    }

    /// Our keys that start with `kind`.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let ours = |key: &String| {
            Some(key.strip_prefix(PREFIX).filter(|key| key.starts_with(kind))?.into())
        };
        self.host.storage().keys().iter().filter_map(ours).collect()
    }

    /// Tells the player of a value that cannot be used, and sets it aside if it is damaged.
    pub(super) fn reject(&self, key: &str, cause: Unreadable) {
        match cause {
            Unreadable::Newer => self.report(Trouble::Newer),
            Unreadable::Damaged => self.set_aside(key),
        }
    }

    /// Moves a damaged value to a key of its own, where nothing overwrites it.
    pub fn set_aside(&self, key: &str) {
        self.report(Trouble::Damaged);
        let text = self.text(Area::Device, key);
        // Removing it first makes room for the copy.
        self.remove(key);
        if !self.set_text(Area::Device, &self.key_for_damaged(key), text.as_deref()) {
            self.set_text(Area::Device, key, text.as_deref());
        }
    }

    pub(super) fn key_for_damaged(&self, key: &str) -> String {
        format!("damaged:{}:{key}", self.host.now() as u64)
    }

    pub(super) fn text(&self, area: Area, key: &str) -> Option<String> {
        self.host.storage().get(area, &format!("{PREFIX}{key}")).unwrap_or_default()
    }

    pub(super) fn set_text(&self, area: Area, key: &str, text: Option<&str>) -> bool {
        let is_stored = self.host.storage().set(area, &format!("{PREFIX}{key}"), text).is_ok();
        if !is_stored && text.is_some() {
            self.report(Trouble::NotSaved);
        }
        is_stored
    }
}
