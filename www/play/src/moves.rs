//! A game gone through again, move by move or event by event.

use push_your_luck::ten_and_half::{Holder, Phase};
use push_your_luck::{Event, Game, Move, Referee, Snapshot};

/// Calls `visit` with each move's place, the referee who was waiting for it, and the move.
pub fn walk(game: &Game, mut visit: impl FnMut(usize, &Referee, Move)) {
    let mut referee = game.restarted().referee().clone();
    for (place, &played) in game.moves().iter().enumerate() {
        visit(place, &referee, played);
        let _ = referee.play(played);
    }
}

/// Follows a game from its start with a referee of its own, while the game may go on.
pub struct Follower {
    referee: Referee,
    moves_made: usize,
    /// What is left of the latest move.
    steps: std::vec::IntoIter<(Event, Snapshot)>,
    /// The moves that it has made since they were last taken, each with its seat.
    pub made: Vec<(Option<usize>, Move)>,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        let referee = game.restarted().referee().clone();
        Self { referee, moves_made: 0, steps: Vec::new().into_iter(), made: Vec::new() }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn is_mid_move(&self) -> bool {
        !self.steps.as_slice().is_empty()
    }

    /// The next event of `game` with the position just after it, or `None` once it has caught up.
    pub fn next_step(&mut self, game: &Game) -> Option<(Event, Snapshot)> {
        // Some moves, such as a roll, have no events.
        while self.steps.as_slice().is_empty() {
            let played = *game.moves().get(self.moves_made)?;
            self.made.push((mover(&self.referee), played));
            self.steps = self.referee.play_in_steps(played).ok()?.into_iter();
            self.moves_made += 1;
        }
        self.steps.next()
    }
}

/// Whose throw, card or choice the next move is.
fn mover(referee: &Referee) -> Option<usize> {
    match referee {
        Referee::Greed(dice) => Some(dice.seat()),
        Referee::TenAndHalf(cards) => match cards.phase() {
            Phase::Dealing(Holder::Seat(seat)) => Some(seat),
            Phase::Dealing(Holder::Dealer) => cards.dealer_seat(),
            _ => referee.chooser(),
        },
    }
}
