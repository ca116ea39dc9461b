use crate::{Area, Denied, Storage};

/// `localStorage` and `sessionStorage`.
pub struct WebStorage;

/// Even asking for the storage throws where it is denied.
fn open(area: Area) -> Result<web_sys::Storage, Denied> {
    let window = web_sys::window().ok_or(Denied)?;
    let storage = match area {
        Area::Device => window.local_storage(),
        Area::Tab => window.session_storage(),
    };
    storage.ok().flatten().ok_or(Denied)
}

impl Storage for WebStorage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied> {
        open(area)?.get_item(key).map_err(|_| Denied)
    }

    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied> {
        let storage = open(area)?;
        let written = match text {
            Some(text) => storage.set_item(key, text),
            None => storage.remove_item(key),
        };
        written.map_err(|_| Denied)
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = open(Area::Device) else { return Vec::new() };
        let indexes = 0..storage.length().unwrap_or(0);
        indexes.filter_map(|index| storage.key(index).unwrap_or_default()).collect()
    }
}
