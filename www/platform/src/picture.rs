/// A drawing to be saved as an image. Later shapes lie over earlier ones.
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// Each with its CSS colour.
    pub shapes: Vec<(&'static str, Shape)>,
}

/// A path is written as in SVG.
pub enum Shape {
    Area {
        path: String,
    },
    Line {
        path: String,
        width: f64,
    },
    /// Starts at `x` on the baseline `y`, and is squeezed if it is wider than `room`.
    Text {
        text: String,
        x: f64,
        y: f64,
        size: u32,
        room: f64,
    },
}
