//! Paths and text on a canvas of one width. Their classes are in charts.css.

use crate::view::View;

/// About a small phone's, so that text is legible there.
pub const WIDTH: f64 = 300.0;

pub struct Drawing {
    height: f64,
    shapes: Vec<View>,
    legend: Vec<View>,
}

impl Drawing {
    pub(super) fn new(height: f64) -> Self {
        Self { height, shapes: Vec::new(), legend: Vec::new() }
    }

    pub(super) fn path(&mut self, class: &str, outline: String) {
        self.shapes.push(View::new("lab-path").text("class", class).text("outline", outline));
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
        self.shapes.push(
            View::new("lab-text").text("class", class).text("place", place).text("text", text),
        );
    }

    /// Explains what is drawn in `class`, by a sample of it.
    pub(super) fn key(&mut self, class: &str, sample: &str, label: &str) {
        let key = View::new("lab-key").text("class", class).text("outline", sample);
        self.legend.push(key.text("label", label));
    }

    pub(super) fn view(self, label: &str) -> View {
        View::new("lab-drawing")
            .text("box", format!("0 0 {WIDTH} {:.0}", self.height))
            .text("label", label)
            .children("shapes", self.shapes)
            .children("legend", self.legend)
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
