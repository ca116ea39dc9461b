//! Small texts that are read and written at once.

use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Device,
    /// Survives a reload, and is not shared with other tabs.
    Tab,
}

/// The storage is blocked or full.
#[derive(Debug)]
pub struct Denied;

pub trait Storage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied>;

    /// `None` removes the key.
    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied>;

    /// Every key stored on the device, ours or not.
    fn keys(&self) -> Vec<String>;
}

/// Starts empty, and leaves no trace.
#[derive(Default)]
pub struct MemoryStorage(RefCell<Vec<(Area, String, String)>>);

impl Storage for MemoryStorage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        let entries = self.0.borrow();
        let found = entries.iter().find(|entry| entry.0 == area && entry.1 == key);
        Ok(found.map(|(_, _, text)| text.clone()))
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        let mut entries = self.0.borrow_mut();
        entries.retain(|entry| entry.0 != area || entry.1 != key);
        entries.extend(text.map(|text| (area, key.into(), text.into())));
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        let entries = self.0.borrow();
        let on_device = entries.iter().filter(|entry| entry.0 == Area::Device);
        on_device.map(|(_, key, _)| key.clone()).collect()
    }
}
