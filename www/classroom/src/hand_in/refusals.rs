//! What the teacher brought and could not be read. The tab keeps the list through a reload.

use std::ops::Deref;

use play::store::Store;
use ui::Phrase;

use super::source::Source;

const KEY: &str = "refused-hand-ins";

pub struct Refusal {
    pub place: Phrase,
    pub cause: Phrase,
}

#[derive(Default)]
pub struct Refusals(Vec<Refusal>);

impl Deref for Refusals {
    type Target = [Refusal];

    fn deref(&self) -> &[Refusal] {
        &self.0
    }
}

impl Refusals {
    pub fn open(store: &Store) -> Self {
        let noted: Vec<[Vec<String>; 2]> = store.noted(KEY).unwrap_or_default();
        let refusal = |[place, cause]: &[Vec<String>; 2]| Refusal {
            place: Phrase::from_list(place),
            cause: Phrase::from_list(cause),
        };
        Self(noted.iter().map(refusal).collect())
    }

    /// `label` is what stood before it, which is often the sender's name.
    pub fn add(&mut self, source: &Source, label: &str, cause: Phrase) {
        let place = Phrase::new(|lang| match label {
            "" => source.describe(lang),
            _ => format!("{} · {label}", source.describe(lang)),
        });
        self.0.push(Refusal { place, cause });
    }

    /// `unless_finished` joins the list if the page is left before this is called again.
    pub fn keep(&self, unless_finished: Option<&Refusal>, store: &Store) {
        let lists = |it: &Refusal| [it.place.to_list(), it.cause.to_list()];
        store.note_in_tab(KEY, &Vec::from_iter(self.0.iter().chain(unless_finished).map(lists)));
    }
}
