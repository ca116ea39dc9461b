//! Why to throw again, or to bank. The score is named as the reason only where it changes the move:
//! where best play parts from playing for the most points per turn.

use push_your_luck::greed::{Calculator, Line, Move, Points, Referee, Rules};
use solver::Prospect;

use super::{GreedReason, UNSEEN, decided, find};

/// A total is near the goal when at most one part in this many is left to go.
const LAST_STRETCH: u32 = 4;
/// Under this chance of winning, no goal is called near.
const SLIM_CHANCE: f64 = 0.1;

/// What bears on throwing again or banking.
#[derive(Clone, Copy)]
pub struct Weighing<'a> {
    referee: &'a Referee,
    /// The chance of winning after each.
    roll: f64,
    bank: f64,
    risk: f64,
    held: Points,
    own: Points,
    /// The highest score among the others.
    rival: Points,
    /// From here on, banking gives more points on average.
    limit: Option<Points>,
    /// What a bust would take off the total, where a player with no run of busts would throw on.
    penalty: Option<Points>,
}

impl<'a> Weighing<'a> {
    pub fn new(
        referee: &'a Referee,
        calculator: &Calculator,
        options: &[Prospect],
    ) -> Option<Self> {
        let (roll, bank) = (find(options, Move::Roll)?, find(options, Move::Bank)?);
        let (lines, seat, held) = (referee.sheet().lines(), referee.seat(), referee.turn_points());
        let others = lines.iter().enumerate().filter(|&(other, _)| other != seat);

        let (Line { total, busts, .. }, dice) = (lines[seat], referee.dice_left());
        let is_at_stake = busts + 1 == Rules::STRIKES
            && total > Points::ZERO
            && calculator.bank_from(dice).is_some_and(|limit| held < limit);
        Some(Self {
            referee,
            roll: roll.worth,
            bank: bank.worth,
            risk: roll.risk,
            held,
            own: total,
            rival: others.map(|(_, line)| line.total).max()?,
            limit: calculator.bank_from_after(busts, dice),
            penalty: is_at_stake.then(|| referee.rules().bust_penalty().min(total)),
        })
    }

    pub fn reason(&self) -> GreedReason {
        let (Self { referee, roll, bank, .. }, total) = (*self, self.own + self.held);
        let unbeaten = referee.to_beat().filter(|&lead| total <= lead && roll > bank);
        if referee.bank_wins() {
            GreedReason::BankWins
        } else if let Some(lead) = unbeaten {
            GreedReason::MustBeat { total, lead }
        } else if let Some(reason) = decided(roll.max(bank), roll.min(bank)) {
            reason
        } else if (roll - bank).abs() < UNSEEN {
            GreedReason::Close
        } else if roll > bank {
            self.why_roll(total)
        } else {
            self.why_bank(total)
        }
    }

    fn why_roll(&self, total: Points) -> GreedReason {
        let Self { referee, bank: chance, risk, held, own, rival, .. } = *self;
        let (short, needed) = (self.short(total), self.short(rival));
        match self.limit {
            _ if risk == 0.0 => GreedReason::CannotBust,
            _ if referee.to_beat().is_some() => GreedReason::LeadTooThin { total, chance },
            _ if short == Points::ZERO => GreedReason::RaiseTheBar { total, chance },
            Some(limit) if held < limit => GreedReason::WorthTheRisk { risk, held, limit },
            None => GreedReason::RollWinsMore { risk, held },
            _ if rival > total => {
                GreedReason::Behind { gap: rival.saturating_sub(own), needed, held }
            }
            _ if self.is_near(short) => GreedReason::FinishNow { short, needed },
            _ => GreedReason::RollWinsMore { risk, held },
        }
    }

    fn why_bank(&self, total: Points) -> GreedReason {
        let Self { referee, bank, risk, held, rival, .. } = *self;
        let short = self.short(total);
        let is_favourite = bank > 1.0 / referee.players().len() as f64;
        let is_last_turn = referee.to_beat().is_some();
        match (self.penalty, self.limit) {
            _ if short == Points::ZERO && !is_last_turn => GreedReason::OpenFinalRound { total },
            _ if risk == 0.0 => GreedReason::BankWinsMore { risk, held },
            _ if is_last_turn => GreedReason::TakeTheLead { total, risk },
            (Some(penalty), _) => GreedReason::AvoidPenalty { risk, penalty },
            (_, Some(limit)) if held >= limit => GreedReason::TooMuchToRisk { risk, held, limit },
            _ if total > rival && is_favourite => {
                GreedReason::Ahead { gap: total.saturating_sub(rival), risk }
            }
            _ if self.is_near(short) && bank >= SLIM_CHANCE => {
                GreedReason::StayInReach { held, short, risk }
            }
            _ => GreedReason::BankWinsMore { risk, held },
        }
    }

    fn short(&self, total: Points) -> Points {
        self.referee.rules().goal().saturating_sub(total)
    }

    fn is_near(&self, short: Points) -> bool {
        LAST_STRETCH * short.get() <= self.referee.rules().goal().get()
    }
}
