//! Lines, bands and stems over two axes.

use super::drawing::{Drawing, SAMPLE_AREA, SAMPLE_LINE, WIDTH, diamond};

const HEIGHT: f64 = 210.0;
const LEFT: f64 = 56.0;
const RIGHT: f64 = WIDTH - 20.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 36.0;

type Point = (f64, f64);

pub struct Axis {
    pub title: String,
    /// In rising order. The first and the last are the ends of the axis.
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// About five round ticks that take in every one of `values`.
    pub fn covering(
        title: &str,
        values: impl IntoIterator<Item = f64>,
        label: impl Fn(f64) -> String,
    ) -> Self {
        let widen = |(least, most): Point, value: f64| (least.min(value), most.max(value));
        let (least, most) = values.into_iter().fold((f64::MAX, f64::MIN), widen);
        let rough = ((most - least) / 5.0).max(0.01);
        let power = 10_f64.powf(rough.log10().floor());
        let step =
            power * [1.0, 2.0, 5.0].into_iter().find(|it| power * it >= rough).unwrap_or(10.0);
        let first = (least / step).floor() as i32;
        let ticks = (first..=((most / step).ceil() as i32).max(first + 1))
            .map(|tick| f64::from(tick) * step);
        Self { title: title.into(), ticks: ticks.map(|tick| (tick, label(tick))).collect() }
    }

    /// From 0 to 1. What lies beyond an end is drawn at that end.
    fn share(&self, value: f64) -> f64 {
        let (least, most) = (self.ticks[0].0, self.ticks[self.ticks.len() - 1].0);
        ((value - least) / (most - least)).clamp(0.0, 1.0)
    }
}

pub struct Plot {
    across: Axis,
    up: Axis,
    drawing: Drawing,
}

impl Plot {
    pub fn new(across: Axis, up: Axis) -> Self {
        let mut drawing = Drawing::new(HEIGHT);
        for (tick, label) in &up.ticks {
            let y = BOTTOM + (TOP - BOTTOM) * up.share(*tick);
            drawing.path(
                if *tick == 0.0 { "lab-axis" } else { "lab-rule" },
                format!("M{LEFT} {y:.1}H{RIGHT}"),
            );
            drawing.text("lab-end", (LEFT - 5.0, y), label);
        }
        for (tick, label) in &across.ticks {
            let x = LEFT + (RIGHT - LEFT) * across.share(*tick);
            drawing.path("lab-axis", format!("M{x:.1} {BOTTOM}v4"));
            drawing.text("", (x, BOTTOM + 12.0), label);
        }
        drawing.titles(((LEFT + RIGHT) / 2.0, (TOP + BOTTOM) / 2.0), &across.title, &up.title);
        Self { across, up, drawing }
    }

    fn place(&self, (x, y): Point) -> Point {
        (LEFT + (RIGHT - LEFT) * self.across.share(x), BOTTOM + (TOP - BOTTOM) * self.up.share(y))
    }

    fn through(&self, points: impl IntoIterator<Item = Point>) -> String {
        let step = |(index, (x, y)): (usize, Point)| {
            format!("{}{x:.1} {y:.1}", if index == 0 { 'M' } else { 'L' })
        };
        points.into_iter().map(|point| self.place(point)).enumerate().map(step).collect()
    }

    fn draw(mut self, class: &str, outline: String, sample: &str, label: &str) -> Self {
        self.drawing.path(class, outline);
        self.drawing.key(class, sample, label);
        self
    }

    pub fn line(self, points: impl IntoIterator<Item = Point>, label: &str) -> Self {
        let outline = self.through(points);
        self.draw("lab-line", outline, SAMPLE_LINE, label)
    }

    /// A dashed line all the way across.
    pub fn level(self, y: f64, label: &str) -> Self {
        let outline = self.through([(f64::MIN, y), (f64::MAX, y)]);
        self.draw("lab-dashed", outline, SAMPLE_LINE, label)
    }

    /// `spans` have a place across, and the least and the most there.
    pub fn band(self, spans: &[(f64, Point)], label: &str) -> Self {
        let lows = spans.iter().map(|&(x, (low, _))| (x, low));
        let outline = self.through(lows.chain(spans.iter().rev().map(|&(x, (_, high))| (x, high))));
        self.draw("lab-band", outline, SAMPLE_AREA, label)
    }

    pub fn stems(mut self, points: &[Point]) -> Self {
        let stems = points.iter().map(|&(x, y)| self.through([(x, 0.0), (x, y)])).collect();
        self.drawing.path("lab-stem", stems);
        self
    }

    pub fn point(self, point: Point, label: &str) -> Self {
        let outline = diamond(self.place(point));
        self.draw("lab-point", outline, &diamond((12.0, 7.0)), label)
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }
}
