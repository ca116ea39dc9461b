//! Why a player has no table of choices.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    /// The browser's words, or the code's.
    #[serde(default)]
    pub detail: String,
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Syntax,
    /// A syntax error that shows only after the last line.
    Unclosed,
    Thrown,
    Answer,
    Field,
    Arguments,
    Functions,
    Slow,
    Blocked,
    TooLong,
    OtherGame,
    #[default]
    Tampered,
}

impl From<FaultKind> for Fault {
    fn from(kind: FaultKind) -> Self {
        Self { kind, detail: String::new(), line: None }
    }
}

impl Fault {
    /// Whether the page allows no sandbox, so that no code can run.
    pub fn is_blocked(&self) -> bool {
        self.kind == FaultKind::Blocked
    }
}
