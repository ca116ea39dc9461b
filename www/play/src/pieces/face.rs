//! The faces at the table. Each has its own look, and all make the same expressions.

use push_your_luck::Computer;
use ui::{View, view};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Character {
    Person,
    Dealer,
    Computer(Computer),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Calm,
    Watching,
    Pleased,
    Hurt,
    Gloating,
}

/// Paths on a square of 40.
struct Look {
    /// Hair or a hat, in the character's darker colour.
    hair: &'static str,
    /// Glasses, a beard and the like, in white with an outline.
    trim: &'static str,
    calm: &'static str,
}

impl From<Option<Computer>> for Character {
    fn from(computer: Option<Computer>) -> Self {
        computer.map_or(Self::Person, Self::Computer)
    }
}

impl Character {
    fn id(self) -> &'static str {
        match self {
            Self::Person => "person",
            Self::Dealer => "dealer",
            Self::Computer(computer) => computer.id(),
        }
    }

    fn look(self) -> Look {
        let (hair, trim, calm) = match self {
            Self::Person => (
                "M3 20C1 1 39-3 37 20c-3-4-4-7-5-9-7 3-16 3-23 1z",
                "",
                "M14 21v1M26 21v1M14 29q6 5 12 0",
            ),
            Self::Dealer => (
                "M4 13C8-1 32-1 36 13l3 4q-19-7-38 0z",
                "M20 38l-7-3v6l14-6v6z",
                "M14 22h0M26 22h0M12 29q5 1 8-2 3 3 8 2",
            ),
            Self::Computer(Computer::Reckless) => (
                "M4 15 3 4l7 3 3-8 6 6 6-6 3 7 9-3-1 12q-16-8-32 0",
                "",
                "M10 16l7 3M30 16l-7 3M14 23h0M26 23h0M13 28h14c-2 7-12 7-14 0",
            ),
            Self::Computer(Computer::Timid) => (
                "M9 8c3-5 8-6 10-4 0-4 5-5 8-4-3 1-3 3-2 4q5 1 7 5-12-3-23-1",
                "M35 13q5 7 0 7t0-7",
                "M10 18l6-3M30 18l-6-3M14 23h0M26 23h0M14 31q2-2.5 4 0t4 0 4 0",
            ),
            Self::Computer(Computer::Steady) => {
                ("M4 14C4-3 35-2 35 11l5 3z", "", "M11 22h6M23 22h6M15 30q5 2 10 0")
            }
            Self::Computer(Computer::Calculator) => (
                "M2 22C-1-4 41-4 38 22l-4-10H6z",
                "M8 17h11v9H8zM21 17h11v9H21z",
                "M14 22h0M26 22h0M16 31h8",
            ),
            Self::Computer(_) => (
                "M6 12q3-6 10-7c-2-7 10-7 8 0q7 1 10 7-14-5-28 0",
                "M10 27q10-5 20 0c0 7-6 10-10 15-4-5-10-8-10-15",
                "M10 20q4 3 7 0M23 20q3 3 7 0M17 30q3 2 6 0",
            ),
        };
        Look { hair, trim, calm }
    }
}

pub fn face<A>(computer: Option<Computer>) -> View<A> {
    face_in(computer.into(), Mood::Calm)
}

pub fn face_in<A>(character: Character, mood: Mood) -> View<A> {
    let Look { hair, trim, calm } = character.look();
    let (mood, features) = match mood {
        Mood::Calm => ("calm", calm),
        Mood::Watching => ("watching", "M11 17h5M24 17h5M14 23v1M26 23v1M18 31a2 2 0 1 0 0-.1"),
        Mood::Pleased => ("pleased", "M11 23q3-5 6 0M23 23q3-5 6 0M13 28h14c-2 8-12 8-14 0"),
        Mood::Hurt => ("hurt", "M11 19l5 3-5 3M29 19l-5 3 5 3M14 33q6-6 12 0"),
        Mood::Gloating => ("gloating", "M11 22h6M23 17l6-2M26 22h0M14 30q8 4 14-3"),
    };
    view!(Face { who: character.id(), mood, hair, trim, features })
}
