use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::dealer::{dealer_choice, dealer_choice_at, dealer_outlook};
use super::holdings::{self, EMPTY, Pile};
use super::player::{Chart, Duel, Outlook};
use super::worth::{TIE, Worth};
use super::{PositionError, Strategy, position};
use crate::Computer;
use crate::ten_and_half::{Dealer, Holder, Move, Phase, Rank, Referee, Rules};

/// Enough for every seat's hand before and after a move.
const REMEMBERED: usize = 10;

/// Best play under one rule set. Each answer is worked out when it is asked for.
///
/// ```
/// use push_your_luck::ten_and_half::{Rank, Rules, Solution};
///
/// let solution = Solution::new(&Rules::default());
/// assert!(solution.summary().expected > 0.0);
///
/// let [four, king, eight] = ["4", "K", "8"].map(|name| Rank::from_name(name).unwrap());
/// let decision = solution.decision(&[four, king], &[eight])?;
/// assert!(decision.hit > Some(decision.stand));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    rules: Rules,
    /// Every position of a player alone at the table.
    alone: OnceLock<Chart>,
    /// The latest answers at a fuller table, since a choice leaves the cards as they were.
    recent: Arc<Mutex<Vec<(Duel, Outlook)>>>,
}

/// How one hand goes on average, for a player alone at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The expected points.
    pub expected: f64,
    /// The chance of a win.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance of a loss.
    pub loss: f64,
}

/// The expected points of each choice, with best play after it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// `None` where the player may not hit: on 10½, or with a special hand.
    pub hit: Option<f64>,
    /// For a special hand, what it pays.
    pub stand: f64,
}

impl Solution {
    /// Best play under `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), alone: OnceLock::new(), recent: Arc::default() }
    }

    /// The rules that it solves.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether the figures for a table of `seats` are exact. Otherwise they are estimates, in
    /// which an optimal dealer ignores the seats that have yet to stand.
    pub fn exact(&self, seats: usize) -> bool {
        matches!(self.rules.dealer(), Dealer::Fixed(_)) || seats == *self.rules.seats().start()
    }

    /// How a hand goes with best play.
    pub fn summary(&self) -> Summary {
        summarise(self.alone())
    }

    /// How a hand goes for `strategy`, which should have been made for the same rules.
    pub fn evaluate(&self, strategy: &Strategy) -> Summary {
        summarise(&Duel::undealt(&self.rules).solve(&self.rules, Some(strategy)))
    }

    /// How a hand goes for `computer`.
    pub fn evaluate_computer(&self, computer: Computer) -> Summary {
        match computer {
            Computer::Master => self.summary(),
            _ => self.evaluate(&Strategy::of(computer, &self.rules)),
        }
    }

    /// The choice of a player alone at the table. `dealer` is empty while its card is face down.
    pub fn decision(&self, player: &[Rank], dealer: &[Rank]) -> Result<Decision, PositionError> {
        let (player, dealer) = position::check(&self.rules, player, dealer)?;
        let outlook = self.outlook(Duel { player, dealer, ..Duel::undealt(&self.rules) });
        let may_hit = self.rules.can_draw(holdings::ALL[player].shape);
        Ok(Decision { hit: may_hit.then_some(outlook.hit), stand: outlook.stand })
    }

    /// The choice of a rotating dealer against one player, who has stood. The points are the dealer's.
    pub fn dealer_decision(
        &self,
        player: &[Rank],
        dealer: &[Rank],
    ) -> Result<Decision, PositionError> {
        let (player, dealer) = position::check_for_dealer(&self.rules, player, dealer)?;
        let player = &holdings::ALL[player];
        let pool = Pile::deck(self.rules.jokers()).without(player.pile);
        let [hit, stand] = dealer_choice(&self.rules, dealer, pool, player.shape, &[]);
        let may_hit = self.rules.can_draw(holdings::ALL[dealer].shape);
        Ok(Decision { hit: may_hit.then_some(-hit.points), stand: -stand.points })
    }

    /// Both moves with the mover's expected points for this hand: best first, and
    /// [`Move::Stand`] first on a tie. Empty unless a seat is deciding, under these rules.
    pub fn options(&self, referee: &Referee) -> Vec<(Move, f64)> {
        let Phase::Deciding(seat) = referee.phase() else { return Vec::new() };
        let worths = match referee.holder(seat) {
            _ if *referee.rules() != self.rules => None,
            Holder::Dealer => dealer_outlook(referee),
            Holder::Seat(_) => {
                Duel::at(referee, seat).map(|duel| self.outlook(duel)).map(|it| [it.hit, it.stand])
            }
        };
        let Some([hit, stand]) = worths else { return Vec::new() };
        if hit > stand + TIE {
            vec![(Move::Hit, hit), (Move::Stand, stand)]
        } else {
            vec![(Move::Stand, stand), (Move::Hit, hit.min(stand))]
        }
    }

    /// Each seat's expected tally at the end of the game, with best play from here: its tally so
    /// far, this hand with every card seen taken out of the deck, and the hands to come.
    ///
    /// A seat that has yet to play is not credited with what it will learn from cards that the
    /// other seats have yet to get. Empty for a table with other rules.
    pub fn values(&self, referee: &Referee) -> Vec<f64> {
        if *referee.rules() != self.rules {
            return Vec::new();
        }
        let seats = 0..referee.players().len();
        let mut in_hand = Vec::from_iter(seats.clone().map(|seat| self.unsettled(referee, seat)));
        if let Some(dealer) = referee.dealer_seat() {
            in_hand[dealer] = -in_hand.iter().sum::<f64>();
        }
        let to_come = |seat| {
            if referee.phase() == Phase::Over {
                0.0
            } else {
                self.after_hand(referee.hand_number(), referee, seat)
            }
        };
        seats
            .map(|seat| f64::from(referee.tallies()[seat].points) + in_hand[seat] + to_come(seat))
            .collect()
    }

    /// What `seat` can expect from the hands that follow hand `number`.
    pub(crate) fn after_hand(&self, number: u32, referee: &Referee, seat: usize) -> f64 {
        let others = referee.players().len() as f64 - 1.0;
        let share = |hand| if referee.dealer_of(hand) == Some(seat) { -others } else { 1.0 };
        (number + 1..=referee.hands_in_game()).map(share).sum::<f64>() * self.summary().expected
    }

    /// The expected points of this hand, unless they are in the tally already.
    fn unsettled(&self, referee: &Referee, seat: usize) -> f64 {
        let is_getting_card = referee.phase() == Phase::Dealing(Holder::Seat(seat));
        let is_playing = referee.outcomes()[seat].is_none() && referee.dealer_seat() != Some(seat);
        let dealer_has_hit = referee.dealer_seat().is_some()
            && referee.phase() == Phase::Dealing(Holder::Dealer)
            && referee.has_stood(seat);
        match Duel::at(referee, seat).filter(|_| is_playing) {
            None => 0.0,
            Some(_) if dealer_has_hit => {
                dealer_choice_at(referee, seat).map_or(0.0, |[drawn, _]| drawn.points)
            }
            Some(duel) if referee.has_stood(seat) => duel.stand(&self.rules).points,
            Some(duel) if duel == Duel::undealt(&self.rules) => self.summary().expected,
            Some(duel) if is_getting_card => self.outlook(duel).hit,
            Some(duel) => self.outlook(duel).chosen.points,
        }
    }

    pub(super) fn alone(&self) -> &Chart {
        self.alone.get_or_init(|| Duel::undealt(&self.rules).solve(&self.rules, None))
    }

    fn outlook(&self, duel: Duel) -> Outlook {
        if duel.pool == Pile::deck(self.rules.jokers())
            && let Some(outlook) = self.alone().against(duel.player, duel.dealer)
        {
            return outlook;
        }
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, outlook)) = recent.iter().find(|(known, _)| *known == duel) {
            return outlook;
        }
        let outlook = duel.solve(&self.rules, None).mean(duel.player);
        recent.truncate(REMEMBERED - 1);
        recent.insert(0, (duel, outlook));
        outlook
    }
}

fn summarise(chart: &Chart) -> Summary {
    let Worth { points, win, draw, .. } = chart.mean(EMPTY).chosen;
    Summary { expected: points, win, draw, loss: 1.0 - win - draw }
}
