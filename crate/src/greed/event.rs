use super::{Dice, Keep, Points};

/// What the referee announces. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// The dice are handed to `seat`. In a final round, `to_beat` is the leading total.
    TurnStarted { seat: usize, to_beat: Option<Points> },
    /// The dice landed.
    Thrown { seat: usize, dice: Dice },
    /// `points` is not enough to get in, and the turn ends.
    MissedEntry { seat: usize, points: Points },
    /// The player is in.
    Entered { seat: usize },
    /// Dice were set aside. With hot dice, `dice_left` is the full count again.
    Scored { seat: usize, keep: Keep, turn_points: Points, dice_left: usize },
    /// The throw scored nothing, and the turn points are `lost`.
    Bust { seat: usize, lost: Points },
    /// The dice ran out with `points`, which is under `leastBank`, and the turn ends.
    UnderLeastBank { seat: usize, points: Points },
    /// The third turn in a row banked nothing. `points` came off the sheet, which stops at zero.
    Penalty { seat: usize, points: Points, total: Points },
    /// The turn points went on the sheet. It is `forced` when the referee banked them unasked.
    Banked { seat: usize, points: Points, total: Points, forced: bool },
    /// `seat` has the goal, and everyone else has one last turn.
    FinalRound { seat: usize },
    /// The game is over.
    Won { seat: usize, total: Points },
}
