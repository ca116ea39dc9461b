//! A bar for each of a few things, with its name and its figure above it.

use super::drawing::{Drawing, SAMPLE_AREA, WIDTH, clip, diamond, rectangle};

const ROW: f64 = 30.0;
const THICKNESS: f64 = 9.0;
/// Room for half a diamond.
const MARGIN: f64 = 6.0;
const LONGEST_LABEL: usize = 36;

#[derive(Default)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    pub shown: String,
    /// What it is compared with, drawn as a diamond.
    pub beside: Option<f64>,
    /// Hatched, to stand out from the others.
    pub is_marked: bool,
}

/// The scale reaches at least to `most`. `beside` says what the diamonds are, and `marked` the hatching.
pub fn bars(bars: &[Bar], most: f64, beside: &str, marked: &str) -> Drawing {
    let values = || bars.iter().flat_map(|bar| [bar.value, bar.beside.unwrap_or(0.0)]);
    let (least, most) = (values().fold(0.0, f64::min), values().fold(most, f64::max));
    let span = (most - least).max(f64::MIN_POSITIVE);
    let x = |value: f64| MARGIN + (WIDTH - 2.0 * MARGIN) * (value - least) / span;
    let mut drawing = Drawing::new(ROW * bars.len() as f64);
    for (row, bar) in bars.iter().enumerate() {
        let (top, middle) = (ROW * row as f64 + 16.0, ROW * row as f64 + 8.0);
        drawing.path("lab-track", rectangle((x(least), top), x(most) - x(least), THICKNESS));
        let class = match (bar.is_marked, bar.value < 0.0) {
            (true, _) => "lab-hatched",
            // Hollow, so that a large loss does not look like a large gain.
            (false, true) => "lab-loss",
            (false, false) => "lab-solid",
        };
        drawing.path(class, rectangle((x(0.0), top), x(bar.value) - x(0.0), THICKNESS));
        drawing.path("lab-axis", format!("M{:.1} {}v{}", x(0.0), top - 1.0, THICKNESS + 2.0));
        let diamond = bar.beside.map(|value| diamond((x(value), top + THICKNESS / 2.0)));
        drawing.path("lab-point", diamond.unwrap_or_default());
        drawing.text("lab-start", (MARGIN, middle), &clip(&bar.label, LONGEST_LABEL));
        drawing.text("lab-end lab-strong", (WIDTH - MARGIN, middle), &bar.shown);
    }
    if bars.iter().any(|bar| bar.is_marked) {
        drawing.key("lab-hatched", SAMPLE_AREA, marked);
    }
    if bars.iter().any(|bar| bar.beside.is_some()) {
        drawing.key("lab-point", &diamond((12.0, 7.0)), beside);
    }
    drawing
}
