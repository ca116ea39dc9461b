//! Options that take one of a few names.

use push_your_luck::typed;
use ui::Lang;

use crate::words::{common, options as words};

pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];

    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| typed::is_name(id, choice.id()))
    }
}

macro_rules! choice {
    ($name:ident { $($(#[$default:meta])? $variant:ident = $id:literal ,)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name {
            $($(#[$default])? $variant,)*
        }

        impl Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$variant,)*];

            fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)*
                }
            }
        }
    };
}

choice!(Pace {
    Slow = "slow",
    #[default]
    Normal = "normal",
    Fast = "fast",
    Instant = "instant",
});

choice!(CoachMode {
    Off = "off",
    #[default]
    Hints = "hints",
    Always = "always",
});

choice!(FirstView {
    #[default]
    Play = "play",
    Rules = "rules",
    Lab = "lab",
    Teach = "teach",
    Ladder = "ladder",
    Daily = "daily",
    Puzzles = "puzzles",
    Profiles = "profiles",
    Score = "score",
    Exercise = "exercise",
});

choice!(Task {
    #[default]
    Games = "games",
    Puzzles = "puzzles",
});

choice!(Switch {
    #[default]
    On = "on",
    Off = "off",
});

impl Pace {
    /// How long a pause of `ms` at the normal pace lasts at this one.
    pub fn scale(self, ms: u32) -> u32 {
        match self {
            Self::Slow => ms * 17 / 10,
            Self::Normal => ms,
            Self::Fast => ms / 2,
            Self::Instant => 0,
        }
    }

    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Slow => words::slow(lang),
            Self::Normal => words::normal(lang),
            Self::Fast => words::fast(lang),
            Self::Instant => words::instant(lang),
        }
    }
}

impl CoachMode {
    pub fn label(self, lang: Lang) -> &'static str {
        match self {
            Self::Off => common::off(lang),
            Self::Hints => words::on_request(lang),
            Self::Always => words::always(lang),
        }
    }
}
