use super::{Hand, Holder, Outcome, Tally};

/// The cards and results at one moment, which may be between two events of one move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The hand being played, or just finished, counted from 1.
    pub hand_number: u32,
    /// Each seat's cards.
    pub hands: Vec<Hand>,
    /// The dealer's face-up cards.
    pub dealer: Hand,
    /// The seat that deals, if the deal rotates. Its cards are the dealer's.
    pub dealer_seat: Option<usize>,
    /// Who is playing. It is `None` while the first cards go round, and between hands.
    pub turn: Option<Holder>,
    /// Each seat's result in this hand, once it has one.
    pub outcomes: Vec<Option<Outcome>>,
    /// Each seat's results so far.
    pub tallies: Vec<Tally>,
}
