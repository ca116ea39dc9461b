use crate::database::Database;
use crate::{History, Page, Scorm, Storage};

/// What the app reads from its surroundings.
pub trait Host {
    fn page(&self) -> &Page;

    /// Milliseconds since 1970.
    fn now(&self) -> f64;

    /// The local date at that time, as `2026-01-31`.
    fn date(&self, time: f64) -> String;

    fn storage(&self) -> &dyn Storage;

    fn database(&self) -> &dyn Database;

    /// `None` where there is no address to follow, as in a teacher's preview.
    fn history(&self) -> Option<&dyn History> {
        None
    }

    /// The learning platform that launched the page, if one did.
    fn scorm(&self) -> Option<Box<dyn Scorm>> {
        None
    }

    /// A new game's seed in place of the system's randomness, so that a visit can be repeated.
    fn next_seed(&self) -> Option<String> {
        None
    }

    /// The text of push-your-luck.html.
    fn single_file(&self) -> String {
        String::new()
    }

    /// Whether the page is push-your-luck.html, under whatever name.
    fn is_single_file(&self) -> bool {
        false
    }
}
