/// A few notes, one after another.
#[derive(Clone, Copy)]
pub struct Tune {
    /// In hertz.
    pub pitches: &'static [u16],
    /// The seconds from one note to the next.
    pub beat: f64,
}
