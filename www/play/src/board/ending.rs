use crate::pieces::Character;

/// How a game ended.
pub struct Ending {
    /// Whether a person has something to celebrate.
    pub is_won: bool,
    pub winner: Option<Character>,
    pub headline: String,
    pub detail: Option<String>,
}
