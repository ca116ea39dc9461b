//! A seat that the record shows as a person's, and whose choices are made elsewhere.

use std::rc::Rc;

use push_your_luck::{Computer, Move, Referee};
use ui::Lang;

use crate::board::Voice;
use crate::pieces::Names;

/// Gives the move for a pending choice.
pub type Chooser = Rc<dyn Fn(&Referee) -> Option<Move>>;

#[derive(Clone)]
pub struct StandIn {
    pub seat: usize,
    pub choose: Chooser,
}

impl StandIn {
    /// Names the seats as at a table with a computer, where the one person is "You".
    pub(super) fn voice(&self, lang: Lang, referee: &Referee) -> Voice {
        let mut players = referee.players().to_vec();
        players[self.seat].computer = Some(Computer::Calculator);
        Voice { lang, names: Names::new(lang, &players) }
    }

    /// Whether the next move is its own: a choice, or a throw of its turn.
    pub(super) fn is_moving(&self, referee: &Referee) -> bool {
        match referee {
            Referee::Greed(referee) => referee.seat() == self.seat,
            Referee::TenAndHalf(_) => referee.chooser() == Some(self.seat),
        }
    }
}
