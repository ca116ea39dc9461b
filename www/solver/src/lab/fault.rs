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
    Python,
    /// A language with types, such as C++, Java or TypeScript.
    Typed,
    /// A condition whose value nothing takes.
    Unused,
    /// Such as `1,000` or `0350`.
    Number,
    /// Such as `2 < dice < 5`.
    Shorthand,
    /// `=` or `=>` where a comparison was meant.
    Operator,
    /// `!a < b`.
    Negation,
    /// `if (a);`
    Semicolon,
    /// A function that is used as a number, instead of its result.
    Uncalled,
    /// A part that a field does not have, such as `dice.length` or `scores.me`.
    Part,
    /// A name of the position, declared again as a constant.
    Hidden,
    Thrown,
    Answer,
    Field,
    Arguments,
    Functions,
    Slow,
    Blocked,
    /// A table of limits whose columns are not understood.
    Columns,
    /// One of its cells.
    Cell,
    /// A second row for one position.
    Twice,
    /// It has no row for so many dice.
    MissingDice,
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
    pub fn is_slow(&self) -> bool {
        self.kind == FaultKind::Slow
    }

    /// Whether the page allows no sandbox, so that no code can run.
    pub fn is_blocked(&self) -> bool {
        self.kind == FaultKind::Blocked
    }
}
