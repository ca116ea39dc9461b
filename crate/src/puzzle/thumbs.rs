//! The rules of thumb that a set of puzzles must defeat. Seeds depend on this list and its order.

use super::theme::totals;
use crate::{Computer, Move, Referee, greed, ten_and_half};

/// The first is the usual choice.
const COMPUTERS: [Computer; 4] =
    [Computer::Calculator, Computer::Steady, Computer::Timid, Computer::Reckless];
/// So many come first and are held to a limit: the computers, "always throw", and "throw when
/// behind" read in two ways. The rest are only kept in view.
pub(super) const NAMED: usize = COMPUTERS.len() + 3;

#[derive(Debug)]
pub(super) struct Thumbs(Option<greed::Players>);

impl Thumbs {
    pub fn new(referee: &Referee) -> Self {
        Self(match referee {
            Referee::Greed(referee) => Some(greed::Players::new(referee.rules())),
            Referee::TenAndHalf(_) => None,
        })
    }

    pub fn computer(&self, computer: Computer, referee: &Referee) -> Option<Move> {
        match referee {
            Referee::Greed(dice) => self.0.as_ref()?.choose(computer, dice, None).map(Move::Greed),
            Referee::TenAndHalf(cards) => {
                ten_and_half::choose(computer, cards, None).map(Move::TenAndHalf)
            }
        }
    }

    /// What each rule would do at a pending choice.
    pub fn moves(&self, referee: &Referee) -> Vec<Move> {
        let computers = COMPUTERS.into_iter().filter_map(|it| self.computer(it, referee));
        let mut moves = Vec::from_iter(computers);
        match referee {
            Referee::Greed(dice) => moves.extend(at_dice(dice).into_iter().map(Move::Greed)),
            Referee::TenAndHalf(cards) => {
                let seat = referee.chooser().unwrap_or_default();
                moves.extend(at_cards(cards, seat).map(Move::TenAndHalf));
            }
        }
        moves
    }
}

fn at_dice(referee: &greed::Referee) -> Vec<greed::Move> {
    if let Some(fewest) = referee.keeps().into_iter().min_by_key(|keep| keep.dice.len()) {
        return vec![greed::Move::Keep(fewest.dice)];
    }
    let ((own, rival), held, dice) = (totals(referee), referee.turn_points(), referee.dice_left());
    let rolls = [
        true,
        own < rival,
        own + held < rival,
        held.get() < 300,
        held.get() < 500,
        held.get() < 750,
        dice > 1,
        dice > 2,
        dice > 3,
    ];
    rolls.map(|rolls| if rolls { greed::Move::Roll } else { greed::Move::Bank }).into()
}

fn at_cards(referee: &ten_and_half::Referee, seat: usize) -> [ten_and_half::Move; 6] {
    let (own, dealer) = (referee.hand_of(seat).total().get(), referee.total_against(seat).get());
    let hits = [true, own < dealer, own <= dealer, own < 5.0, own < 6.0, own < 7.0];
    hits.map(|hits| if hits { ten_and_half::Move::Hit } else { ten_and_half::Move::Stand })
}
