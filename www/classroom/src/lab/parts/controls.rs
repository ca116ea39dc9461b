//! Small views that several sections use.

use play::pieces;
use ui::{Action, Lang, View, view};

use crate::words::lab as words;

/// One large figure.
pub fn tile<A>(label: &str, value: String, note: Option<String>) -> View<A> {
    view!(LabTile { label, value, note })
}

pub fn dice_chips<A: Action>(
    label: &str,
    most: usize,
    chosen: usize,
    choose: fn(usize) -> A,
) -> View<A> {
    let chip = |dice: usize| pieces::chip(&dice.to_string(), dice == chosen, choose(dice));
    pieces::chips(label, (1..=most).map(chip))
}

/// How far long work has got, and the button that stops it or goes on with it.
pub fn progress<A: Action>(
    lang: Lang,
    said: String,
    share: f64,
    is_stopped: bool,
    toggle: A,
) -> View<A> {
    view!(LabProgress {
        said,
        percent: format!("{:.0}", 100.0 * share),
        toggle_label: if is_stopped { words::go_on(lang) } else { words::stop(lang) },
        stop: toggle
    })
}
