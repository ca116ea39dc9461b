//! What the solver works out from the rules before it looks at any standing.

use super::book::Book;
use super::reach::{Reach, Reaching};
use super::turn::Turn;
use crate::greed::Rules;
use crate::greed::offers::{Keeps, Throws};
use crate::greed::standing::Standing;

#[derive(Clone, Debug)]
pub(in crate::greed) struct Game {
    pub rules: Rules,
    pub throws: Throws,
    pub reach: Reach,
}

impl Game {
    /// The game of a player who looks only at the `wanted` keeps.
    pub fn new(rules: &Rules, wanted: Keeps) -> Self {
        let throws = Throws::new(rules, wanted);
        let mut reaching = Reaching::new(&throws);
        loop {
            if let Some(reach) = reaching.step(rules, &throws) {
                return Self { rules: rules.clone(), throws, reach };
            }
        }
    }

    /// The throws of a game of `players` that is played to win.
    pub fn throws(rules: &Rules, players: usize) -> Throws {
        // More points are never worse in a plain duel. Before a final round they can force an
        // early end, and at a larger table they can change how the others treat each other.
        let more_is_better = players == 2 && !rules.final_round();
        Throws::new(rules, if more_is_better { Keeps::RichestOfEachSize } else { Keeps::Every })
    }

    /// Sets `turn` up for `standings`, one to a lane, whose movers hold `held` turn points.
    pub fn prepare(&self, turn: &mut Turn, book: &Book, standings: &[Standing], held: usize) {
        let top = |standing| self.reach.top(&self.rules, standing, held);
        let tops: Vec<usize> = standings.iter().map(top).collect();
        turn.reset(&self.throws, tops.iter().fold(0, |most, &top| most.max(top)));
        for (lane, standing) in standings.iter().enumerate() {
            turn.seat(lane, &self.rules, standing, held);
            turn.price(lane, book, standing, held, tops[lane]);
        }
        turn.idle_from(standings.len());
    }
}
