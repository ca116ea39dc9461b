//! Why one set of dice is the best to keep.

use push_your_luck::greed::{Move, Phase, Points, Referee};
use solver::Prospect;

use super::{GreedReason, UNSEEN, decided, find};

pub fn why_keep(referee: &Referee, options: &[Prospect]) -> Option<GreedReason> {
    let (best, worst, keeps) = (options.first()?, options.last()?, referee.keeps());
    let played = best.played.parse().ok()?;
    let (keep, richest) = (keeps.iter().find(|keep| Move::Keep(keep.dice) == played)?, keeps[0]);
    let (dice, points, given_up) =
        (keep.dice, keep.points, richest.points.saturating_sub(keep.points));
    let mut after = referee.clone();
    after.play(played).ok()?;
    if after.bank_wins() || after.phase() == Phase::Over(referee.seat()) {
        return Some(GreedReason::KeepAndWin { dice });
    }
    let then = best.then.first().and_then(|next| next.played.parse().ok());
    let left_by_richest = referee.rules().dice_after(referee.dice_left(), richest.dice.len());
    let gain = best.worth - find(options, Move::Keep(richest.dice))?.worth;
    let reason = match (given_up, then) {
        (Points::ZERO, Some(Move::Roll)) => GreedReason::KeepMostAndRoll { dice, points },
        (Points::ZERO, Some(_)) => GreedReason::KeepMostAndBank { dice, points },
        (Points::ZERO, None) => GreedReason::KeepLastDice { dice, points },
        _ if gain < UNSEEN => GreedReason::Close,
        (_, Some(Move::Roll)) if after.dice_left() > left_by_richest => {
            GreedReason::KeepDiceToThrow { dice, given_up }
        }
        _ => GreedReason::KeepLess { dice, given_up },
    };
    // A single keep still has the choice to throw or bank after it.
    let worst = worst.then.last().unwrap_or(worst);
    Some(decided(best.worth, worst.worth).unwrap_or(reason))
}
