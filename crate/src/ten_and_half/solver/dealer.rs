//! The dealer's half of a hand: what standing is worth.

use std::ops::Range;

use super::holdings::{self, Draw, Pile};
use super::worth::{Pool, TIE, Worth};
use crate::ten_and_half::{Dealer, HalfPoints, Referee, Rules, Shape};

/// One more than the most cards in a holding: 14 halves and 3 aces.
const CARD_COUNTS: usize = 18;
const SHAPES: usize = CARD_COUNTS * (HalfPoints::LIMIT.halves() as usize + 1);
const BUST: Shape = Shape { total: HalfPoints::from_halves(u8::MAX), cards: 0 };

/// Every way the dealer's hand can go, laid out once and then played against many hands.
pub struct DealerPlay<'a> {
    rules: &'a Rules,
    /// Each shape that the dealer can hold, with the points of the other players against it.
    shapes: Vec<(Shape, i32)>,
    others_if_bust: i32,
    /// The dealer's best possible result, which no draw can improve on.
    least_table: f64,
    /// The holdings on which the dealer may draw, each before those that lead to it.
    steps: Vec<Step>,
    /// The draws of all steps, leading to slots.
    draws: Vec<Draw>,
    /// First a slot for standing on each shape, then one for each holding in `steps`.
    worths: Vec<Worth>,
}

struct Step {
    slot: usize,
    cards: u8,
    draws: Range<usize>,
    /// The slot for standing instead, if the dealer has the choice.
    stand: Option<usize>,
}

fn may_draw(rules: &Rules, shape: Shape) -> bool {
    match rules.dealer() {
        Dealer::Fixed(draws_to) => rules.can_draw(shape) && shape.total <= draws_to,
        Dealer::Optimal | Dealer::Rotating => rules.can_draw(shape),
    }
}

fn stand_slot(shape: Shape) -> usize {
    usize::from(shape.total.halves()) * CARD_COUNTS + usize::from(shape.cards)
}

fn slot(rules: &Rules, holding: usize) -> usize {
    let shape = holdings::ALL[holding].shape;
    if may_draw(rules, shape) { SHAPES + holding } else { stand_slot(shape) }
}

impl<'a> DealerPlay<'a> {
    /// The dealer holds `start` and draws from `pool` at most. `others` have stood already.
    pub fn new(rules: &'a Rules, start: usize, pool: Pile, others: &[Shape]) -> Self {
        let others_against =
            |dealer| others.iter().map(|&other| rules.settle(other, dealer).points).sum();
        let (mut shapes, mut steps, mut draws) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_listed = [false; SHAPES];
        for place in holdings::reachable(start, pool, &|shape| may_draw(rules, shape)) {
            let holding = &holdings::ALL[place];
            let shape = holding.shape;
            let has_choice = !matches!(rules.dealer(), Dealer::Fixed(_)) && shape.cards > 0;
            if may_draw(rules, shape) {
                let first = draws.len();
                for &draw in &holding.draws {
                    draws.push(Draw { to: slot(rules, draw.to.into()) as u16, ..draw });
                }
                let (draws, stand) = (first..draws.len(), has_choice.then(|| stand_slot(shape)));
                steps.push(Step { slot: SHAPES + place, cards: shape.cards, draws, stand });
            }
            if !std::mem::replace(&mut is_listed[stand_slot(shape)], true) {
                shapes.push((shape, others_against(shape)));
            }
        }
        let worths = vec![Worth::default(); SHAPES + holdings::ALL.len()];
        let others_if_bust = others_against(BUST);
        let everyone_loses = -1.0 - others.len() as f64;
        let least_table = if rules.special_hands() { f64::NEG_INFINITY } else { everyone_loses };
        Self { rules, shapes, others_if_bust, least_table, steps, draws, worths }
    }

    /// Plays against one who stood on `player`. `pool` is the deck and the dealer's own cards.
    pub fn play(&mut self, player: Shape, pool: Pile) {
        let against =
            |dealer, others| Worth::sure(self.rules.settle(player, dealer).points, others);
        for &(dealer, others) in &self.shapes {
            self.worths[stand_slot(dealer)] = against(dealer, others);
        }
        let (pool, bust) = (Pool::new(pool), against(BUST, self.others_if_bust));
        for step in &self.steps {
            let stood = step.stand.map(|slot| self.worths[slot]);
            self.worths[step.slot] = match stood {
                Some(stood) if stood.table <= self.least_table => stood,
                _ => {
                    let draws = &self.draws[step.draws.clone()];
                    let drawn = pool.take_card(step.cards, draws, |to| self.worths[to], bust);
                    stood.filter(|stood| stood.table <= drawn.table + TIE).unwrap_or(drawn)
                }
            };
        }
    }

    /// The worth to the player of the last [`play`](Self::play), if the dealer has `holding`.
    pub fn worth(&self, holding: usize) -> Worth {
        self.worths[slot(self.rules, holding)]
    }
}

/// What a card and standing are worth to `player`, against a dealer who may choose.
pub fn dealer_choice(
    rules: &Rules,
    start: usize,
    pool: Pile,
    player: Shape,
    others: &[Shape],
) -> [Worth; 2] {
    let mut dealer = DealerPlay::new(rules, start, pool, others);
    dealer.play(player, pool);
    let held = &holdings::ALL[start];
    let bust = Worth::sure(rules.settle(player, BUST).points, dealer.others_if_bust);
    let drawn =
        Pool::new(pool).take_card(held.shape.cards, &held.draws, |to| dealer.worth(to), bust);
    [drawn, dealer.worths[stand_slot(held.shape)]]
}

/// The same at a table, for the hand that has stood in `seat`.
pub fn dealer_choice_at(referee: &Referee, seat: usize) -> Option<[Worth; 2]> {
    let (start, pool) = (holdings::find(Pile::of(referee.dealer()))?, Pile::left_to(None, referee));
    let (player, others) = (referee.hands()[seat].shape(), referee.stood_except(Some(seat)));
    Some(dealer_choice(referee.rules(), start, pool, player, &others))
}

/// The dealer's expected points from all who stood, after a card and after standing.
pub fn dealer_outlook(referee: &Referee) -> Option<[f64; 2]> {
    let seat = (0..referee.players().len()).find(|&seat| referee.has_stood(seat))?;
    Some(dealer_choice_at(referee, seat)?.map(|worth| -worth.table))
}

/// Whether a card raises the dealer's expected points.
pub fn optimal_dealer_draws(referee: &Referee) -> bool {
    dealer_outlook(referee).is_some_and(|[hit, stand]| hit > stand + TIE)
}
