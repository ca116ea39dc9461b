use super::{Points, ScoreSheet};

/// The scores at one moment, which may be between two events of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The score sheet.
    pub sheet: ScoreSheet,
    /// Whose turn it is, counted from 0.
    pub seat: usize,
    /// The points at risk.
    pub turn_points: Points,
    /// In a final round, the leading total.
    pub to_beat: Option<Points>,
    /// The seat that has won, once the game is over.
    pub winner: Option<usize>,
}
