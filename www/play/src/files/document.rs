//! A file that the game saved, and what is wrong with it if it cannot be read.

use push_your_luck::{Computer, Record};
use serde::de::DeserializeOwned;
use serde_json_lenient::Value;
use serde_path_to_error::Segment;
use ui::{Lang, Phrase};

use super::lenient;
use crate::pieces::shorten;
use crate::words::files as words;

/// The kinds of file that the game saves.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Record,
    Profile,
    HandIn,
}

impl Format {
    pub fn id(self) -> &'static str {
        match self {
            Self::Record => "record",
            Self::Profile => "profile",
            Self::HandIn => "hand-in",
        }
    }

    /// The latest that this release knows.
    pub fn version(self) -> u32 {
        match self {
            Self::Record => Record::REAL_DICE_VERSION,
            Self::Profile => 2,
            Self::HandIn => 2,
        }
    }

    /// For a file that was brought to the wrong screen.
    pub fn belongs_elsewhere(self) -> Phrase {
        Phrase::new(match self {
            Self::Record => words::is_a_record,
            Self::Profile => words::is_a_profile,
            Self::HandIn => words::is_a_hand_in,
        })
    }
}

pub struct Document(Value);

impl Document {
    pub fn parse(text: &str) -> Result<Self, Phrase> {
        lenient::parse(text).map(Self)
    }

    /// Told by a field that only one format has.
    pub fn format(&self) -> Option<Format> {
        [("moves", Format::Record), ("profile", Format::Profile), ("records", Format::HandIn)]
            .into_iter()
            .find_map(|(field, format)| self.0.get(field).and(Some(format)))
    }

    pub fn version(&self) -> Option<u32> {
        self.0.get("version")?.as_u64()?.try_into().ok()
    }

    pub fn read<T: DeserializeOwned>(&self, format: Format) -> Result<T, Phrase> {
        match (self.format(), self.version()) {
            (Some(other), _) if other != format => Err(other.belongs_elsewhere()),
            (None, None) => Err(Phrase::new(words::not_ours)),
            (_, Some(version)) if !(1..=format.version()).contains(&version) => {
                Err(Phrase::new(|lang| words::other_version(lang, version)))
            }
            _ => serde_path_to_error::deserialize(&self.0).map_err(|error| {
                let (path, cause) = (Vec::from_iter(error.path()), error.inner().to_string());
                Phrase::new(|lang| bad_value(lang, "", &self.0, &path, &cause))
            }),
        }
    }
}

/// Follows `path` down from `value`, which is `field`'s, naming each game and player on the way.
fn bad_value(lang: Lang, field: &str, value: &Value, path: &[&Segment], cause: &str) -> String {
    let quote = |value: &Value| match value {
        Value::String(text) => shorten(text),
        _ => shorten(&value.to_string()),
    };
    match path {
        [Segment::Map { key }, rest @ ..] => bad_value(lang, key, &value[key], rest, cause),
        [Segment::Seq { index }, rest @ ..] => {
            let (item, number) = (&value[index], index + 1);
            let inner = bad_value(lang, field, item, rest, cause);
            match field {
                "moves" => words::not_a_move(lang, number, &quote(item)),
                "players" => words::in_player(lang, number, &inner),
                "games" | "records" if item.is_object() => words::in_game(lang, number, &inner),
                _ => inner,
            }
        }
        _ if field == "computer" => {
            let ids = Vec::from_iter(Computer::ALL.iter().map(|computer| computer.id().into()));
            words::no_such_computer(lang, &quote(value), &lang.list(&ids))
        }
        _ => match cause.strip_prefix("missing field `") {
            Some(missing) => words::missing(lang, missing.trim_end_matches('`')),
            None => words::wrong_value(lang, &shorten(field), &quote(value)),
        },
    }
}
