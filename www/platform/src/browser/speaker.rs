//! Quiet synthesised sounds.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use crate::Tune;

const VOLUME: f32 = 0.07;
/// Time for the first screen to be painted.
const OPEN_AFTER_MS: u32 = 100;

#[derive(Default)]
pub struct Speaker {
    allowed: bool,
    audio: Rc<OnceCell<Option<AudioContext>>>,
    pending: Option<Timeout>,
}

impl Speaker {
    /// Browsers refuse to make a sound until the player has pressed something.
    pub fn allow(&mut self) {
        self.allowed = true;
    }

    pub fn open(&mut self) {
        self.use_device(OPEN_AFTER_MS, None);
    }

    pub fn play(&mut self, tune: Tune) {
        if self.allowed {
            self.use_device(0, Some(tune));
        }
    }

    /// In a task of its own, so that drawing never waits for the device.
    fn use_device(&mut self, after_ms: u32, tune: Option<Tune>) {
        let audio = self.audio.clone();
        self.pending = Some(Timeout::new(after_ms, move || {
            if let (Some(audio), Some(tune)) =
                (audio.get_or_init(|| AudioContext::new().ok()), tune)
            {
                let _ = schedule(audio, tune);
            }
        }));
    }
}

fn schedule(audio: &AudioContext, tune: Tune) -> Result<(), JsValue> {
    // A phone suspends it while the page is hidden.
    let _ = audio.resume()?;
    let Tune { pitches, beat } = tune;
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
