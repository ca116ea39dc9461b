//! The player's half of a hand: what hitting is worth.

use super::dealer::DealerPlay;
use super::holdings::{self, EMPTY, Pile};
use super::strategy::Strategy;
use super::worth::{Pool, TIE, Worth};
use crate::ten_and_half::{Dealer, Referee, Rules, Shape};

/// One player's hand against the dealer's, at any point from before the deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// The deck without the other seats' cards.
    pub pool: Pile,
    /// The player's place in [`holdings::ALL`].
    pub player: usize,
    /// The same for the dealer's face-up cards.
    pub dealer: usize,
    /// The other players who have stood, if the dealer cares.
    pub others: Vec<Shape>,
}

/// What a [`Duel`] is worth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The expected points after a hit.
    pub hit: f64,
    /// The expected points after standing.
    pub stand: f64,
    /// As the player will play it.
    pub chosen: Worth,
}

/// The outlook of every position that a [`Duel`] can lead to.
#[derive(Clone, Debug)]
pub struct Chart(Vec<Sight>);

/// One thing that the player may see of the dealer's hand when choosing.
#[derive(Clone, Debug)]
pub struct Sight {
    pub dealer: usize,
    pub chance: f64,
    /// For each of the player's holdings.
    pub outlooks: Vec<Outlook>,
}

impl Chart {
    pub fn sights(&self) -> &[Sight] {
        &self.0
    }

    /// The outlook of `player` against `dealer`, if a choice can be made with that in sight.
    pub fn against(&self, player: usize, dealer: usize) -> Option<Outlook> {
        self.0.iter().find(|sight| sight.dealer == dealer).map(|sight| sight.outlooks[player])
    }

    /// The outlook of `player`, averaged over what the dealer may show.
    pub fn mean(&self, player: usize) -> Outlook {
        self.0.iter().fold(Outlook::default(), |mean, Sight { chance, outlooks, .. }| Outlook {
            hit: mean.hit + chance * outlooks[player].hit,
            stand: mean.stand + chance * outlooks[player].stand,
            chosen: mean.chosen.plus(*chance, outlooks[player].chosen),
        })
    }
}

impl Duel {
    /// A player alone at the table, before the deal.
    pub fn undealt(rules: &Rules) -> Self {
        Self { pool: Pile::deck(rules.jokers()), player: EMPTY, dealer: EMPTY, others: Vec::new() }
    }

    /// The hand of `seat`, unless it or the dealer is over 10½.
    pub fn at(referee: &Referee, seat: usize) -> Option<Self> {
        Some(Self {
            pool: Pile::left_to(Some(seat), referee),
            player: holdings::find(Pile::of(&referee.hands()[seat]))?,
            dealer: holdings::find(Pile::of(referee.dealer()))?,
            others: match referee.rules().dealer() {
                Dealer::Fixed(_) => Vec::new(),
                Dealer::Optimal | Dealer::Rotating => referee.stood_except(Some(seat)),
            },
        })
    }

    /// The worth of the hand as it stands.
    pub fn stand(&self, rules: &Rules) -> Worth {
        let held = &holdings::ALL[self.player];
        let mut dealer = self.dealer_play(rules);
        dealer.play(held.shape, self.pool.without(held.pile));
        dealer.worth(self.dealer)
    }

    /// Works back from the player's longest hands, following `strategy`, or else playing best.
    pub fn solve(&self, rules: &Rules, strategy: Option<&Strategy>) -> Chart {
        let all = &*holdings::ALL;
        let mut dealer = self.dealer_play(rules);
        let mut sights = self.sights(rules);
        let pool = self.pool.without(all[self.dealer].pile);
        for place in holdings::reachable(self.player, pool, &|shape| rules.can_draw(shape)) {
            let held = &all[place];
            let at_once = rules.settle_at_once(held.shape);
            if at_once.is_none() {
                // One play serves every sight, as the face-up card is just the dealer's first draw.
                dealer.play(held.shape, self.pool.without(held.pile));
            }
            for sight in &mut sights {
                let stand = match at_once {
                    Some(outcome) => Worth::sure(outcome.points, 0),
                    None => dealer.worth(sight.dealer),
                };
                let pool = Pool::new(self.pool.without(all[sight.dealer].pile));
                let (after, bust) = (|to: usize| sight.outlooks[to].chosen, Worth::sure(-1, 0));
                let hit = pool.take_card(held.shape.cards, &held.draws, after, bust);
                let hits = match strategy {
                    _ if place == EMPTY => true,
                    _ if !rules.can_draw(held.shape) => false,
                    Some(strategy) => strategy.hits(place, sight.dealer),
                    None => hit.points > stand.points + TIE,
                };
                let chosen = if hits { hit } else { stand };
                sight.outlooks[place] = Outlook { hit: hit.points, stand: stand.points, chosen };
            }
        }
        Chart(sights)
    }

    fn dealer_play<'a>(&self, rules: &'a Rules) -> DealerPlay<'a> {
        let pool = self.pool.without(holdings::ALL[self.player].pile);
        DealerPlay::new(rules, self.dealer, pool, &self.others)
    }

    /// The dealer's hand as it is or, while a face-up card is still to come, each such card.
    fn sights(&self, rules: &Rules) -> Vec<Sight> {
        let sight = |dealer, chance| {
            let outlooks = vec![Outlook::default(); holdings::ALL.len()];
            Sight { dealer, chance, outlooks }
        };
        if self.dealer != EMPTY || rules.hole_card() {
            return vec![sight(self.dealer, 1.0)];
        }
        let deck = self.pool.without(holdings::ALL[self.player].pile);
        let chance = |kind: u8| f64::from(deck.0[usize::from(kind)]) / f64::from(deck.len());
        let first_cards = holdings::ALL[EMPTY].draws.iter();
        first_cards.map(|draw| sight(draw.to.into(), chance(draw.kind))).collect()
    }
}
