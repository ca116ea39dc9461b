//! Makes the samples of a sound from three voices: a chime, a knock and a swish.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: f32 = 24_000.0;

/// Times are in seconds, and pitches in hertz.
#[derive(Default)]
pub struct Track {
    pub samples: Vec<f32>,
    noise: u32,
}

impl Track {
    /// A struck bar.
    pub fn chime(&mut self, at: f32, pitch: f32, length: f32) {
        self.ring(at, pitch, length, 0.11);
        self.ring(at, pitch * 3.0, length / 4.0, 0.03);
    }

    /// Something small and hard that hits the table: a click, and the wood under it.
    pub fn knock(&mut self, at: f32, force: f32) {
        let pitch = 1.0 + 0.25 * self.random();
        self.swish(at, 0.008, 0.5 * force);
        self.ring(at, 2300.0 * pitch, 0.025, 0.12 * force);
        self.ring(at, 1350.0 * pitch, 0.035, 0.12 * force);
        self.ring(at, 230.0 * pitch, 0.07, 0.16 * force);
    }

    /// Soft noise that swells and dies away.
    pub fn swish(&mut self, at: f32, length: f32, volume: f32) {
        let mut smoothed = 0.0;
        for (index, share) in self.span(at, length) {
            smoothed += 0.45 * (self.random() - smoothed);
            self.samples[index] += smoothed * volume * 4.0 * share * (1.0 - share);
        }
    }

    /// A weight on a spring, which gives a sine wave.
    fn ring(&mut self, at: f32, pitch: f32, length: f32, volume: f32) {
        let (stiffness, mut place, mut speed) = (TAU * pitch / RATE, 0.0, volume);
        for (index, share) in self.span(at, length) {
            place += stiffness * speed;
            speed -= stiffness * place;
            let left = 1.0 - share;
            self.samples[index] += place * left * left * left;
        }
    }

    /// Makes room for a voice, and gives each of its samples with the share of it that has passed.
    fn span(&mut self, at: f32, length: f32) -> impl Iterator<Item = (usize, f32)> + use<> {
        let (start, count) = ((at * RATE) as usize, (length * RATE) as usize);
        self.samples.resize(self.samples.len().max(start + count), 0.0);
        (0..count).map(move |step| (start + step, step as f32 / count as f32))
    }

    /// From -1 to 1.
    pub fn random(&mut self) -> f32 {
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.noise as i32 as f32 / i32::MAX as f32
    }
}
