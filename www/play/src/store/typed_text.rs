use super::Store;

/// What is in a text field. The tab keeps it through Back and a reload.
#[derive(Default)]
pub struct TypedText {
    key: String,
    text: String,
}

impl TypedText {
    pub fn open(field: &str, store: &Store) -> Self {
        let key = format!("typed:{field}");
        Self { text: store.noted(&key).unwrap_or_default(), key }
    }

    pub fn get(&self) -> &str {
        &self.text
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn set(&mut self, text: String, store: &Store) {
        store.note_in_tab(&self.key, &text);
        self.text = text;
    }

    pub fn take(&mut self, store: &Store) -> String {
        store.forget_note(&self.key);
        std::mem::take(&mut self.text)
    }
}
