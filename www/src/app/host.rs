use crate::store::{Area, Denied};

/// What the App reads from its surroundings. Tests supply their own.
pub trait Host {
    fn page(&self) -> &Page;

    /// Milliseconds since 1970.
    fn now(&self) -> f64;

    /// The local date at that time, as `2026-01-31`.
    fn date(&self, time: f64) -> String;

    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Denied>;

    /// `None` removes the key.
    fn set(&self, area: Area, key: &str, text: Option<&str>) -> Result<(), Denied>;

    /// Every key stored on the device, ours or not.
    fn keys(&self) -> Vec<String>;

    /// The learning platform that launched the page, if one did.
    #[cfg(feature = "full")]
    fn scorm(&self) -> Option<Box<dyn crate::full::assignment::Scorm>> {
        None
    }

    /// The text of push-your-luck.html.
    #[cfg(feature = "full")]
    fn single_file(&self) -> String {
        String::new()
    }

    /// Whether the page is push-your-luck.html, under whatever name.
    #[cfg(feature = "full")]
    fn is_single_file(&self) -> bool {
        false
    }

    /// Whether the page is a teacher's copy of the single file.
    #[cfg(feature = "full")]
    fn has_settings_inside(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub address: String,
    /// The browser's language tag.
    pub language: String,
    /// Tells this element from others, on this page and on other pages.
    pub place: String,
    /// Whether it is `index.html` or the single file, whose address takes our options.
    pub is_ours: bool,
    pub is_embedded: bool,
    /// How many times in a row the wasm has crashed.
    pub crashes: u32,
    /// A `Handover` as JSON, if the element has just moved from the light build.
    pub handover: Option<String>,
}

impl Page {
    /// A link that opens this page with the options in `query`.
    pub fn link(&self, query: &str) -> String {
        self.link_after('?', query)
    }

    /// A record is long, so it goes in the fragment, which no server sees or limits.
    pub fn replay_link(&self, packed: &str) -> String {
        self.link_after('#', &format!("replay={packed}"))
    }

    fn link_after(&self, mark: char, query: &str) -> String {
        let page = self.address.split('#').next().unwrap_or_default();
        match page.split('?').next() {
            Some(page) if self.is_ours => format!("{page}{mark}{query}"),
            // Someone else's query is theirs; element.js reads this fragment.
            _ => format!("{page}#push-your-luck?{query}"),
        }
    }
}
