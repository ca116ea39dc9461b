//! Why a move in Greed is best. The score is named as the reason only where it changes the move:
//! where best play parts from playing for the most points per turn.

use push_your_luck::greed::{Calculator, Move, Points, Referee};
use solver::Prospect;
use ui::Lang;

use crate::pieces::{self, figures};
use crate::words::coach as words;

pub fn reason(
    lang: Lang,
    referee: &Referee,
    calculator: &Calculator,
    options: &[Prospect],
) -> Option<String> {
    let best = options.first()?;
    match best.played.parse().ok()? {
        keep @ Move::Keep(_) => why_keep(lang, referee, keep, best),
        played => {
            let risk = options.iter().map(|option| option.risk).fold(0.0, f64::max);
            Some(why_roll_or_bank(lang, referee, calculator, played == Move::Roll, risk))
        }
    }
}

fn why_keep(lang: Lang, referee: &Referee, played: Move, best: &Prospect) -> Option<String> {
    let keeps = referee.keeps();
    let keep = keeps.iter().find(|keep| Move::Keep(keep.dice) == played)?;
    let mut after = referee.clone();
    after.play(played).ok()?;
    let dice = pieces::faces_aloud(lang, &keep.dice);
    let rolls_on = best.then.first().is_some_and(|next| next.played == Move::Roll.to_string());
    let given_up = keeps[0].points.saturating_sub(keep.points);
    let left_by_richest = referee.rules().dice_after(referee.dice_left(), keeps[0].dice.len());
    Some(match given_up {
        _ if after.bank_wins() => words::keep_and_win(lang, &dice),
        Points::ZERO if rolls_on => words::keep_most_and_roll(lang, &dice, keep.points),
        Points::ZERO => words::keep_most_and_stop(lang, &dice, keep.points),
        _ if rolls_on && after.dice_left() > left_by_richest => {
            words::keep_dice_to_throw(lang, &dice, given_up)
        }
        _ => words::keep_less(lang, &dice, given_up),
    })
}

fn why_roll_or_bank(
    lang: Lang,
    referee: &Referee,
    calculator: &Calculator,
    rolls: bool,
    risk: f64,
) -> String {
    let (rules, lines, held) = (referee.rules(), referee.sheet().lines(), referee.turn_points());
    let own = lines[referee.seat()].total;
    let others = lines.iter().enumerate().filter(|(seat, _)| *seat != referee.seat());
    let rival = others.map(|(_, line)| line.total).max().unwrap_or_default();
    let (total, risk) = (own + held, &figures::whole_percent(risk));
    let points_say_roll = calculator.bank_from(referee.dice_left()).is_none_or(|from| held < from);
    let short = |total| rules.goal().saturating_sub(total);

    match (referee.to_beat(), rolls) {
        _ if !referee.can_bank() => words::need_entry(lang, rules.entry_points()),
        (_, false) if referee.bank_wins() => words::bank_wins(lang).into(),
        (Some(lead), _) if total <= lead => words::must_beat(lang, total, lead),
        (Some(_), true) => words::lead_too_thin(lang, total),
        (Some(_), false) => words::take_the_lead(lang, total, risk),
        (None, true) if short(total) == Points::ZERO => words::raise_the_bar(lang, total),
        (None, false) if short(total) == Points::ZERO => words::open_final_round(lang, total),
        (None, true) if points_say_roll => words::worth_the_risk(lang, risk, held),
        (None, false) if !points_say_roll => words::too_much_to_risk(lang, risk, held),
        (None, true) if rival > total => {
            words::behind(lang, rival.saturating_sub(own), short(rival), held)
        }
        (None, true) => words::finish_now(lang, short(total), short(rival)),
        (None, false) if total > rival => words::ahead(lang, total.saturating_sub(rival), risk),
        (None, false) => words::stay_in_reach(lang, held, short(total), risk),
    }
}
