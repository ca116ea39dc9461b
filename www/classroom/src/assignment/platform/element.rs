//! A value for the platform, and how to send it a second time.
//!
//! Moodle counts a value as sent before the request goes, and afterwards sends only what has
//! changed. So a resend first commits a placeholder, and then the real value. The placeholder may
//! be all that arrives, so it must do no harm.

use platform::Scorm;

pub struct Element {
    name: String,
    value: String,
    placeholder: String,
}

impl Element {
    /// Its placeholder has a full stop at the end, which the reader of packed values ignores.
    pub fn text(name: impl Into<String>, value: &str) -> Self {
        Self::word(name, value, &format!("{value}."))
    }

    /// From 0 to 100. Its placeholder rounds to the same score.
    pub fn score(name: impl Into<String>, score: f64) -> Self {
        let near = if score > 99.9 { 99.99 } else { score + 0.01 };
        Self::word(name, &format!("{score:.1}"), &format!("{near:.2}"))
    }

    pub fn word(name: impl Into<String>, value: &str, placeholder: &str) -> Self {
        Self { name: name.into(), value: value.into(), placeholder: placeholder.into() }
    }
}

/// Says whether the platform accepted the commit, and all that is `needed` in it.
pub fn commit(api: &dyn Scorm, optional: &[Element], needed: &[Element], is_resend: bool) -> bool {
    if is_resend {
        for element in optional.iter().chain(needed) {
            api.set(&element.name, &element.placeholder);
        }
        api.commit();
    }
    for element in optional {
        api.set(&element.name, &element.value);
    }
    let mut is_set = true;
    for element in needed {
        is_set &= api.set(&element.name, &element.value);
    }
    api.commit() && is_set
}
