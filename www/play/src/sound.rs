//! The table's sounds.

use platform::Tune;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Dice,
    Card,
    Gain,
    Loss,
    Entry,
    Special,
    Win,
}

impl Sound {
    pub fn tune(self) -> Tune {
        match self {
            Self::Dice => Tune { pitches: &[190, 260, 170, 230], beat: 0.045 },
            Self::Card => Tune { pitches: &[310], beat: 0.04 },
            Self::Gain => Tune { pitches: &[659, 880], beat: 0.08 },
            Self::Loss => Tune { pitches: &[294, 247, 185], beat: 0.11 },
            Self::Entry => Tune { pitches: &[523, 659, 784], beat: 0.07 },
            Self::Special => Tune { pitches: &[784, 988, 1175, 1568], beat: 0.07 },
            Self::Win => Tune { pitches: &[523, 659, 784, 1047, 784, 1047], beat: 0.11 },
        }
    }
}
