//! What a teacher pastes into a course.

use play::link::{self, Parameters};
use ui::Lang;

use crate::hosting::Address;
use crate::words::teach as words;

pub fn link(address: &Address, parameters: &Parameters) -> String {
    format!("{}?{}", address.page, link::query(parameters))
}

/// The link after it is for editors that stop a frame's scripts, as Moodle's does with `sandbox`.
pub fn iframe(address: &Address, parameters: &Parameters, lang: Lang) -> String {
    let source = escape(&format!("{}&embed", link(address, parameters)));
    let title = escape(words::frame_title(lang));
    let fallback = fallback(address, parameters, lang);
    format!(
        r#"<iframe src="{source}" title="{title}" width="100%" height="640" frameborder="0" allow="clipboard-write"></iframe><p>{fallback}</p>"#
    )
}

/// The link inside stays on show wherever the script does not run, and where an editor drops the tag.
pub fn tag(address: &Address, parameters: &Parameters, lang: Lang) -> String {
    let attribute = |(name, value): &(&str, String)| match value.as_str() {
        "" => format!(" {name}"),
        _ => format!(r#" {name}="{}""#, escape(value)),
    };
    let script = escape(&address.beside("push-your-luck.js"));
    let attributes: String = parameters.iter().map(attribute).collect();
    let fallback = fallback(address, parameters, lang);
    format!(
        "<script src=\"{script}\"></script>\n<push-your-luck{attributes}>{fallback}</push-your-luck>"
    )
}

fn fallback(address: &Address, parameters: &Parameters, lang: Lang) -> String {
    let (link, text) = (escape(&link(address, parameters)), escape(words::fallback_link(lang)));
    format!(r#"<a href="{link}" target="_blank" rel="noopener">{text}</a>"#)
}

/// In ASCII, since the course page chooses the encoding, and a seed must stay the same in any.
fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".into(),
        '"' => "&quot;".into(),
        '<' | '>' | '\u{a0}'.. => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
