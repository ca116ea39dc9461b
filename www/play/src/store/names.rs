use push_your_luck::typed;
use ui::Lang;

use crate::words::profiles as words;

/// Names that differ only in spacing, width, Unicode form or the case of A to Z are the same name.
pub fn name_key(name: &str) -> String {
    let name = &platform::text::normalize(name);
    Vec::from_iter(typed::fold(name).split_whitespace()).join(" ")
}

pub fn display_name(lang: Lang, name: &str) -> &str {
    if name_key(name).is_empty() { words::unnamed(lang) } else { name }
}
