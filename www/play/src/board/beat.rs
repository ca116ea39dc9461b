use crate::sound::Sound;

/// How an event is presented.
#[derive(Clone, Copy, Default)]
pub struct Beat {
    /// How long the table rests on it at the normal pace.
    pub ms: u32,
    pub sound: Option<Sound>,
}

impl Beat {
    pub fn new(ms: u32, sound: Sound) -> Self {
        Self { ms, sound: Some(sound) }
    }

    pub fn silent(ms: u32) -> Self {
        Self { ms, sound: None }
    }
}
