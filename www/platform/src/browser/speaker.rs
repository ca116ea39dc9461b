//! Plays samples, and buzzes a phone.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::AudioContext;

/// Time for the first screen to be painted.
const OPEN_AFTER_MS: u32 = 100;

// It throws on a device that cannot buzz, which web-sys's own binding cannot report.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(ms: u32) -> Result<bool, JsValue>;
}

struct Clip {
    samples: Vec<f32>,
    rate: f32,
}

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

    pub fn play(&mut self, samples: Vec<f32>, rate: f32) {
        if self.allowed {
            self.use_device(0, Some(Clip { samples, rate }));
        }
    }

    pub fn buzz(&self, ms: u32) {
        if self.allowed {
            let _ = vibrate(ms);
        }
    }

    /// In a task of its own, so that drawing never waits for the device.
    fn use_device(&mut self, after_ms: u32, clip: Option<Clip>) {
        let audio = self.audio.clone();
        self.pending = Some(Timeout::new(after_ms, move || {
            if let (Some(audio), Some(clip)) =
                (audio.get_or_init(|| AudioContext::new().ok()), clip)
            {
                let _ = start(audio, clip);
            }
        }));
    }
}

fn start(audio: &AudioContext, Clip { samples, rate }: Clip) -> Result<(), JsValue> {
    // A phone suspends it while the page is hidden.
    let _ = audio.resume()?;
    let buffer = audio.create_buffer(1, samples.len() as u32, rate)?;
    buffer.copy_to_channel(&samples, 0)?;
    let source = audio.create_buffer_source()?;
    source.set_buffer(Some(&buffer));
    source.connect_with_audio_node(&audio.destination())?;
    source.start()
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Some(audio)) = self.audio.get() {
            let _ = audio.close();
        }
    }
}
