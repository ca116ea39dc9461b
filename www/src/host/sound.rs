//! Quiet synthesised sounds.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::app::Sound;

const VOLUME: f32 = 0.07;
/// Time for the first screen to be painted.
const OPEN_AFTER_MS: u32 = 100;

#[derive(Default)]
pub struct Speaker {
    allowed: bool,
    audio: Rc<OnceCell<Option<AudioContext>>>,
    pending: Option<Timeout>,
}

/// The pitches in hertz, and the seconds from one to the next.
fn tune(sound: Sound) -> (&'static [u16], f64) {
    match sound {
        Sound::Dice => (&[190, 260, 170, 230], 0.045),
        Sound::Card => (&[310], 0.04),
        Sound::Gain => (&[659, 880], 0.08),
        Sound::Loss => (&[294, 247, 185], 0.11),
        Sound::Entry => (&[523, 659, 784], 0.07),
        Sound::Special => (&[784, 988, 1175, 1568], 0.07),
        Sound::Win => (&[523, 659, 784, 1047, 784, 1047], 0.11),
    }
}

impl Speaker {
    /// Browsers refuse to make a sound until the player has pressed something.
    pub fn allow(&mut self) {
        self.allowed = true;
    }

    pub fn open(&mut self) {
        self.use_device(OPEN_AFTER_MS, None);
    }

    pub fn play(&mut self, sound: Sound) {
        if self.allowed {
            self.use_device(0, Some(sound));
        }
    }

    /// In a task of its own, so that drawing never waits for the device.
    fn use_device(&mut self, after_ms: u32, sound: Option<Sound>) {
        let audio = self.audio.clone();
        self.pending = Some(Timeout::new(after_ms, move || {
            if let (Some(audio), Some(sound)) =
                (audio.get_or_init(|| AudioContext::new().ok()), sound)
            {
                let _ = schedule(audio, sound);
            }
        }));
    }
}

fn schedule(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    // A phone suspends it while the page is hidden.
    let _ = audio.resume()?;
    let (pitches, beat) = tune(sound);
    let mut start = audio.current_time();
    for &pitch in pitches {
        let end = start + 2.5 * beat;
        let (tone, fade) = (audio.create_oscillator()?, audio.create_gain()?);
        tone.set_type(OscillatorType::Triangle);
        tone.frequency().set_value(pitch.into());
        fade.gain()
            .set_value_at_time(VOLUME, start)?
            .exponential_ramp_to_value_at_time(0.001, end)?;
        tone.connect_with_audio_node(&fade)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)?;
        start += beat;
    }
    Ok(())
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Some(audio)) = self.audio.get() {
            let _ = audio.close();
        }
    }
}
