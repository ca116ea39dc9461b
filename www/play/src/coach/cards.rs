//! Why a move in Ten and a Half is best.

use push_your_luck::ten_and_half::{Dealer, Move, Phase, Referee};
use solver::Prospect;
use ui::Lang;

use crate::pieces::figures;
use crate::words::coach as words;

pub fn reason(lang: Lang, referee: &Referee, options: &[Prospect]) -> Option<String> {
    let Phase::Deciding(seat) = referee.phase() else { return None };
    let hits = options.first()?.played.parse() == Ok(Move::Hit);
    let (rules, own, dealer) =
        (referee.rules(), referee.hands()[seat].shape(), referee.dealer().shape());
    let (total, risk) = (own.total, &figures::whole_percent(referee.bust_chance()));
    let dealer_stands = matches!(rules.dealer(), Dealer::Fixed(limit) if dealer.total > limit);
    let is_beaten = dealer.total > total && (dealer_stands || rules.dealer() == Dealer::Optimal);
    Some(match hits {
        true if is_beaten => words::already_beaten(lang, dealer.total, total),
        true if rules.special_hands() && own.cards == 4 => words::fifth_card(lang, risk),
        true if referee.bust_chance() == 0.0 => words::cannot_bust(lang, total),
        true => words::too_low(lang, risk, total),
        false if dealer_stands && total > dealer.total => {
            words::already_winning(lang, dealer.total, total)
        }
        false if dealer_stands && total == dealer.total => words::settle_for_tie(lang, total, risk),
        false if referee.bust_chance() >= 0.5 => words::too_risky(lang, risk),
        false => words::let_dealer_draw(lang, risk, total),
    })
}
