use crate::sound::Sound;

/// How one step of a game is presented.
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

    pub fn with(self, sound: Option<Sound>) -> Self {
        Self { sound, ..self }
    }
}
