//! The table's sounds, and the buzz that goes with some of them.

mod synth;

pub use self::synth::RATE;
use self::synth::Track;

/// A pentatonic scale, so that any of its notes go well together.
const SCALE: [f32; 9] = [523.0, 587.0, 659.0, 784.0, 880.0, 1047.0, 1175.0, 1319.0, 1568.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// So many dice tumble. It is the same whatever they will show.
    Dice(usize),
    Slide,
    Flip,
    /// A die is picked or counted. Each one more sounds higher.
    Tick(usize),
    Combination,
    Gain,
    Loss,
    Special,
    Win,
}

impl Sound {
    /// `seconds` is how long dice are in the air.
    pub fn samples(self, seconds: f32) -> Vec<f32> {
        let mut track = Track::default();
        let mut tune = |notes: &[usize], beat: f32| {
            for (place, &note) in notes.iter().enumerate() {
                track.chime(place as f32 * beat, SCALE[note.min(SCALE.len() - 1)], 5.0 * beat);
            }
        };
        match self {
            Self::Tick(count) => tune(&[count], 0.035),
            Self::Combination => tune(&[0, 2, 3], 0.06),
            Self::Gain => tune(&[3, 5], 0.08),
            Self::Special => tune(&[0, 2, 3, 5, 7, 8], 0.075),
            Self::Win => tune(&[0, 2, 3, 5, 3, 5, 7, 8], 0.12),
            Self::Dice(dice) => clatter(&mut track, dice, seconds.max(0.2)),
            Self::Slide => track.swish(0.0, 0.16, 0.12),
            Self::Flip => track.swish(0.0, 0.03, 0.3),
            Self::Loss => {
                track.chime(0.0, 196.0, 0.4);
                track.chime(0.13, 139.0, 0.6);
                track.swish(0.2, 0.35, 0.07);
            }
        }
        track.samples
    }

    pub fn buzz_ms(self) -> Option<u32> {
        match self {
            Self::Dice(_) | Self::Flip => Some(8),
            Self::Combination | Self::Gain => Some(15),
            Self::Loss | Self::Special | Self::Win => Some(45),
            Self::Slide | Self::Tick(_) => None,
        }
    }
}

/// Each die bounces sooner and softer until it rests, and the last rests as the time runs out.
fn clatter(track: &mut Track, dice: usize, seconds: f32) {
    for die in 0..dice {
        let rest = seconds * (1.0 - 0.06 * die as f32);
        let (mut left, mut force) = (rest * (0.72 + 0.1 * track.random()), 0.7);
        while left > 0.03 {
            track.knock(rest - left, force);
            left *= 0.5 + 0.1 * track.random();
            force *= 0.7;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_heard_and_none_is_clipped() {
        let sounds =
            [Dice(1), Dice(8), Slide, Flip, Tick(20), Combination, Gain, Loss, Special, Win];
        for (sound, seconds) in sounds.into_iter().flat_map(|it| [(it, 0.0), (it, 1.4)]) {
            let loudest = sound.samples(seconds).into_iter().map(f32::abs).fold(0.0, f32::max);
            assert!((0.05..1.0).contains(&loudest), "{sound:?} reaches {loudest}");
        }
    }
}
