use super::{Points, Rules};
use crate::Player;

/// One player's line on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The player's ID.
    pub id: u8,
    /// Whether the player is in.
    pub is_in: bool,
    /// The points banked.
    pub total: Points,
    /// Under `bustPenalty`, the turns in a row that banked nothing: 0, 1 or 2.
    pub busts: u8,
}

/// The score sheet (记分簿): a line for each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    lines: Vec<Line>,
}

impl ScoreSheet {
    pub(super) fn cleared(players: &[Player], is_in: bool) -> Self {
        let line = |player: &Player| Line { id: player.id, is_in, total: Points::ZERO, busts: 0 };
        Self { lines: players.iter().map(line).collect() }
    }

    /// The lines in seat order.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The line of `seat`, counted from 0.
    ///
    /// # Panics
    /// If there is no such seat.
    pub fn line(&self, seat: usize) -> Line {
        self.lines[seat]
    }

    pub(super) fn enter(&mut self, seat: usize) {
        self.lines[seat].is_in = true;
    }

    /// Returns what came off the total, if it was the last strike.
    pub(super) fn strike(&mut self, seat: usize, penalty: Points) -> Option<Points> {
        let line = &mut self.lines[seat];
        line.busts = (line.busts + 1) % Rules::STRIKES;
        let taken = (line.busts == 0).then(|| penalty.min(line.total))?;
        line.total = line.total.saturating_sub(taken);
        Some(taken)
    }

    /// Returns the new total.
    pub(super) fn add(&mut self, seat: usize, points: Points) -> Points {
        self.lines[seat].busts = 0;
        self.lines[seat].total += points;
        self.lines[seat].total
    }
}
