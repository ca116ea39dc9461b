//! Rule keys. Each game lists its keys once, in a [`RuleBook`], and validation, editors, links
//! and rules pages all read that list.

mod book;
mod key;
mod overrides;
mod value;

pub use book::{Preset, RuleBook, Settings};
pub use key::{Key, Kind, Range};
pub use overrides::Overrides;
pub use value::Value;

/// Why a rule set is refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The game has no such key.
    #[error("there is no rule key `{0}`")]
    UnknownKey(String),
    /// The game has no such preset.
    #[error("there is no preset `{0}`")]
    UnknownPreset(String),
    /// The key does not accept the value.
    #[error("`{}` must be {}", .0.name, .0.kind)]
    BadValue(&'static Key),
    /// Greed with fewer dice than its `dice` key allows.
    #[error("too few dice: `dice` must be {}", .0.kind)]
    TooFewDice(&'static Key),
    /// No throw of the dice is worth anything.
    #[error("nothing scores under these rules")]
    NothingScores,
    /// Players would hardly ever get in.
    #[error("`entryPoints` can be reached in fewer than one turn in a thousand")]
    EntryOutOfReach,
    /// Under `leastBank` or `mustThrowHotDice`, players could hardly ever bank.
    #[error("fewer than one turn in a thousand can be banked under `{0}`")]
    BankOutOfReach(&'static str),
    /// A player would need about this many turns to reach the target. Only
    /// [`GameId::check_playable`](crate::GameId::check_playable) gives this.
    #[error("the game is endless: a player would need about {0} turns to reach `target`")]
    Endless(u32),
}

impl RulesError {
    /// The name of the key to change, where one is to blame.
    pub fn key(&self) -> Option<&'static str> {
        match self {
            Self::BadValue(key) | Self::TooFewDice(key) => Some(key.name),
            Self::EntryOutOfReach => Some("entryPoints"),
            Self::BankOutOfReach(key) => Some(key),
            _ => None,
        }
    }
}
