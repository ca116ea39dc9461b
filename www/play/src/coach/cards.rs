//! Why a move in Ten and a Half is best.

use push_your_luck::ten_and_half::{Dealer, HalfPoints, Move, Phase, Referee, Shape};
use solver::Advice;
use ui::Lang;

use crate::pieces::figures;
use crate::words::coach as words;

/// A gap in points that rounds to nothing on the screen.
const UNSEEN: f64 = 0.005;
/// A gap that is only the solver's rounding.
const ROUNDING: f64 = 1e-9;

/// `total` is the player's, `dealer` the dealer's face-up total, and `risk` the chance of a bust.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CardsReason {
    // The choice hardly matters.
    Lost,
    Close,
    // Why to hit.
    AlreadyBeaten { dealer: HalfPoints, total: HalfPoints },
    LosingTie { total: HalfPoints },
    CannotBust { total: HalfPoints },
    FifthCard { risk: f64 },
    TrySpecial { total: HalfPoints, risk: f64 },
    TooLow { risk: f64, total: HalfPoints },
    // Why to stand.
    AlreadyWinning { dealer: HalfPoints, total: HalfPoints },
    WinningTie { total: HalfPoints },
    SettleForTie { total: HalfPoints, risk: f64 },
    TooRisky { risk: f64 },
    LetDealerDraw { risk: f64, total: HalfPoints },
    StandDoesBetter { risk: f64, total: HalfPoints },

    // A dealer knows the `points` that standing comes to.
    DealerBehind,
    DealerAhead { total: HalfPoints },
    DealerHits { points: i32, risk: f64 },
    DealerStands { points: i32, risk: f64 },
}

impl CardsReason {
    /// `None` unless a choice is pending.
    pub fn of(referee: &Referee, advice: &Advice) -> Option<Self> {
        let Phase::Deciding(seat) = referee.phase() else { return None };
        let find = |played| advice.options.iter().find(|it| it.played.parse() == Ok(played));
        let (hit, stand) = (find(Move::Hit)?, find(Move::Stand)?.worth);
        if referee.dealer_seat() == Some(seat) {
            return Some(Self::of_dealer(referee, hit.worth - stand, hit.risk));
        }
        let (rules, own, dealer) =
            (referee.rules(), referee.hands()[seat].shape(), referee.dealer().shape());
        let must_stand = matches!(rules.dealer(), Dealer::Fixed(limit) if dealer.total > limit);
        // An optimal dealer who is ahead may still draw, to beat another seat.
        let may_stand = rules.dealer() == Dealer::Optimal && advice.exact && !rules.hole_card();
        let settled = rules.settle(own, dealer).points;
        let is_sure = must_stand || (may_stand && settled < 0 && is_about(stand, settled));
        let weighing =
            Weighing { referee, own, dealer, risk: hit.risk, sure: is_sure.then_some(settled) };
        Some(match hit.worth - stand {
            _ if hit.risk == 1.0 && weighing.sure == Some(-1) => Self::Lost,
            gain if gain.abs() < UNSEEN => Self::Close,
            gain if gain > 0.0 => weighing.why_hit(),
            _ => weighing.why_stand(),
        })
    }

    /// `gain` is how much better a card does than standing.
    fn of_dealer(referee: &Referee, gain: f64, risk: f64) -> Self {
        let results = referee.dealer_results();
        let points = results.iter().sum();
        match gain > 0.0 {
            _ if gain.abs() < UNSEEN => Self::Close,
            true if results.iter().all(|&result| result < 0) => Self::DealerBehind,
            true => Self::DealerHits { points, risk },
            false if results.iter().all(|&result| result > 0) => {
                Self::DealerAhead { total: referee.dealer().total() }
            }
            false => Self::DealerStands { points, risk },
        }
    }

    pub fn say(self, lang: Lang) -> String {
        let percent = figures::whole_percent;
        let spoken = |total| figures::total(lang, total);
        match self {
            Self::DealerBehind => words::dealer_behind(lang).into(),
            Self::DealerAhead { total } => words::dealer_ahead(lang, &spoken(total)),
            Self::DealerHits { points, risk } => {
                words::dealer_hits(lang, &figures::signed(points), &percent(risk))
            }
            Self::DealerStands { points, risk } => {
                words::dealer_stands(lang, &figures::signed(points), &percent(risk))
            }
            Self::Lost => words::hand_lost(lang).into(),
            Self::Close => words::close(lang).into(),
            Self::AlreadyBeaten { dealer, total } => {
                words::already_beaten(lang, &spoken(dealer), &spoken(total))
            }
            Self::LosingTie { total } => words::losing_tie(lang, &spoken(total)),
            Self::CannotBust { total } => words::cannot_bust(lang, &spoken(total)),
            Self::FifthCard { risk } => words::fifth_card(lang, &percent(risk)),
            Self::TrySpecial { total, risk } => {
                words::try_special(lang, &spoken(total), &percent(risk))
            }
            Self::TooLow { risk, total } => words::too_low(lang, &percent(risk), &spoken(total)),
            Self::AlreadyWinning { dealer, total } => {
                words::already_winning(lang, &spoken(dealer), &spoken(total))
            }
            Self::WinningTie { total } => words::winning_tie(lang, &spoken(total)),
            Self::SettleForTie { total, risk } => {
                words::settle_for_tie(lang, &spoken(total), &percent(risk))
            }
            Self::TooRisky { risk } => words::too_risky(lang, &percent(risk)),
            Self::LetDealerDraw { risk, total } => {
                words::let_dealer_draw(lang, &percent(risk), &spoken(total))
            }
            Self::StandDoesBetter { risk, total } => {
                words::stand_does_better(lang, &percent(risk), &spoken(total))
            }
        }
    }
}

fn is_about(worth: f64, points: i32) -> bool {
    (worth - f64::from(points)).abs() < ROUNDING
}

/// What bears on hitting or standing.
#[derive(Clone, Copy)]
struct Weighing<'a> {
    referee: &'a Referee,
    own: Shape,
    dealer: Shape,
    risk: f64,
    /// What standing comes to, where the dealer will take no card.
    sure: Option<i32>,
}

impl Weighing<'_> {
    fn why_hit(self) -> CardsReason {
        let (total, dealer, risk) = (self.own.total, self.dealer.total, self.risk);
        let is_fifth = self.referee.rules().special_hands() && self.own.cards == 4;
        match self.sure {
            Some(-1) if dealer > total => CardsReason::AlreadyBeaten { dealer, total },
            Some(-1) => CardsReason::LosingTie { total },
            _ if risk == 0.0 => CardsReason::CannotBust { total },
            _ if is_fifth && risk < 1.0 => CardsReason::FifthCard { risk },
            Some(1) => CardsReason::TrySpecial { total, risk },
            _ => CardsReason::TooLow { risk, total },
        }
    }

    fn why_stand(self) -> CardsReason {
        let (total, dealer, risk) = (self.own.total, self.dealer.total, self.risk);
        let rules = self.referee.rules();
        let must_draw =
            matches!(rules.dealer(), Dealer::Fixed(limit) if dealer <= limit) && !rules.hole_card();
        match self.sure {
            Some(1) if total > dealer => CardsReason::AlreadyWinning { dealer, total },
            Some(1) => CardsReason::WinningTie { total },
            Some(0) => CardsReason::SettleForTie { total, risk },
            _ if risk >= 0.5 => CardsReason::TooRisky { risk },
            _ if must_draw && risk > 0.0 => CardsReason::LetDealerDraw { risk, total },
            _ => CardsReason::StandDoesBetter { risk, total },
        }
    }
}
