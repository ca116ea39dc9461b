//! Paths and text on a canvas of one width. Their classes are in charts.css.

use std::convert::Infallible;

use ui::{Action, View, view};

/// About a small phone's, so that text is legible there.
pub const WIDTH: f64 = 300.0;

pub struct Drawing {
    height: f64,
    shapes: Vec<View<Infallible>>,
    legend: Vec<View<Infallible>>,
}

impl Drawing {
    pub(super) fn new(height: f64) -> Self {
        Self { height, shapes: Vec::new(), legend: Vec::new() }
    }

    pub(super) fn path(&mut self, class: &str, outline: String) {
        self.shapes.push(view!(LabPath { class, outline }));
    }

    pub(super) fn text(&mut self, class: &str, (x, y): (f64, f64), text: &str) {
        self.place(class, format!("translate({x:.1} {y:.1})"), text);
    }

    /// Names the two axes, below and to the left of the point `middle`.
    pub(super) fn titles(&mut self, (x, y): (f64, f64), across: &str, up: &str) {
        self.text("lab-title", (x, self.height - 7.0), across);
        self.place("lab-title", format!("translate(6 {y:.1})rotate(-90)"), up);
    }

    fn place(&mut self, class: &str, place: String, text: &str) {
        self.shapes.push(view!(LabText { class, place, text }));
    }

    /// Explains what is drawn in `class`, by a sample of it.
    pub(super) fn key(&mut self, class: &str, sample: &str, label: &str) {
        self.legend.push(view!(LabKey { class, outline: sample, label }));
    }

    pub(super) fn view<A: Action>(self, label: &str) -> View<A> {
        let view = view!(LabDrawing {
            r#box: format!("0 0 {WIDTH} {:.0}", self.height),
            label,
            shapes: self.shapes,
            legend: self.legend
        });
        view.map(|no_action| match no_action {})
    }
}

pub const SAMPLE_AREA: &str = "M1 1h22v12H1z";
pub const SAMPLE_LINE: &str = "M0 7h24";

pub fn rectangle((x, y): (f64, f64), width: f64, height: f64) -> String {
    format!("M{x:.2} {y:.2}h{width:.2}v{height:.2}h{:.2}z", -width)
}

pub fn diamond((x, y): (f64, f64)) -> String {
    format!("M{x:.1} {y:.1}m0-5l5 5-5 5-5-5z")
}

/// Its width in Latin letters, of which a Chinese character is two.
pub fn letters(c: char) -> usize {
    if c < '\u{1100}' || c == '…' { 1 } else { 2 }
}

/// `label`, cut short after `most` [`letters`].
pub fn clip(label: &str, most: usize) -> String {
    let mut width = 0;
    let overflows = |&(_, c): &(usize, char)| {
        width += letters(c);
        width > most
    };
    let cut = label.char_indices().find(overflows);
    cut.map_or(label.into(), |(end, _)| format!("{}…", label[..end].trim_end()))
}
