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
        let noted: Vec<[Phrase; 2]> = store.noted(KEY).unwrap_or_default();
        Self(noted.into_iter().map(|[place, cause]| Refusal { place, cause }).collect())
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
        let noted = self.0.iter().chain(unless_finished).map(|it| [&it.place, &it.cause]);
        store.note_in_tab(KEY, &Vec::from_iter(noted));
    }
}
