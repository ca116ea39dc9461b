//! An embedded element's open screens, noted in the tab so that a reload finds them again.

use platform::Page;
use serde::{Deserialize, Serialize};

use crate::options::Parameters;
use crate::packed;
use crate::store::Store;

#[derive(Default)]
pub struct Trail {
    /// Differs between elements, and between the options that they start with.
    key: String,
    /// The link that the address had when it was last read.
    link: Option<Parameters>,
    written: Option<Note>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// What is left of the link.
    link: Parameters,
    routes: Vec<String>,
}

impl Note {
    /// Returns the routes. From the root, a reload opens what the options ask for.
    pub fn restore(self, link: &mut Parameters) -> Option<Vec<String>> {
        *link = self.link;
        Some(self.routes).filter(|routes| !routes.is_empty())
    }
}

impl Trail {
    pub fn begin(&mut self, options: &Parameters, link: Option<Parameters>, page: &Page) {
        let link_text = link.as_ref().map(Parameters::to_query).unwrap_or_default();
        let hash = packed::hash(format!("{}#{link_text}", options.to_query()).as_bytes());
        *self = Self { key: format!("trail:{hash:08x}:{}", page.place), link, written: None };
    }

    /// Whether the address has a link that has not been followed yet. A host's own changes of
    /// address leave the game alone.
    pub fn is_new(&mut self, link: Option<&Parameters>) -> bool {
        let is_new = link.is_some() && link != self.link.as_ref();
        self.link = link.cloned();
        is_new
    }

    pub fn read(&self, store: &Store) -> Option<Note> {
        store.noted(&self.key)
    }

    pub fn write(&mut self, store: &Store, link: &Parameters, routes: Vec<String>) {
        let note = Note { link: link.clone(), routes };
        if self.written.as_ref() != Some(&note) {
            store.note_in_tab(&self.key, &note);
            self.written = Some(note);
        }
    }
}
