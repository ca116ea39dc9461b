//! Why a move in Greed is best.

mod keep;
mod roll_or_bank;

use push_your_luck::greed::{Calculator, Dice, Move, MoveError, Phase, Points, Referee};
use solver::Prospect;
use ui::Lang;

use self::keep::why_keep;
use self::roll_or_bank::Weighing;
use crate::pieces::{self, figures};
use crate::words::coach as words;

/// A chance, or a gap between two, that rounds to nothing on the screen.
const UNSEEN: f64 = 0.0005;

/// `held` is the turn points, `total` the score if they are banked, `risk` the chance of a bust,
/// and `chance` that of winning after a bank. From `limit` on, banking gives more points on average.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GreedReason {
    // The rules leave nothing to weigh.
    NeedEntry { entry: Points },
    MustThrow,
    BankWins,
    KeepAndWin { dice: Dice },
    MustBeat { total: Points, lead: Points },
    // The choice hardly matters.
    AllButLost,
    AllButWon,
    Close,
    // Which dice to keep.
    KeepMostAndRoll { dice: Dice, points: Points },
    KeepMostAndBank { dice: Dice, points: Points },
    KeepLastDice { dice: Dice, points: Points },
    KeepDiceToThrow { dice: Dice, given_up: Points },
    KeepLess { dice: Dice, given_up: Points },
    // Why to throw.
    CannotBust,
    LeadTooThin { total: Points, chance: f64 },
    RaiseTheBar { total: Points, chance: f64 },
    WorthTheRisk { risk: f64, held: Points, limit: Points },
    Behind { gap: Points, needed: Points, held: Points },
    FinishNow { short: Points, needed: Points },
    RollWinsMore { risk: f64, held: Points },
    // Why to bank.
    TakeTheLead { total: Points, risk: f64 },
    OpenFinalRound { total: Points },
    AvoidPenalty { risk: f64, penalty: Points },
    TooMuchToRisk { risk: f64, held: Points, limit: Points },
    Ahead { gap: Points, risk: f64 },
    StayInReach { held: Points, short: Points, risk: f64 },
    BankWinsMore { risk: f64, held: Points },
}

impl GreedReason {
    /// `options` are best first. `None` unless a choice is pending.
    pub fn of(referee: &Referee, calculator: &Calculator, options: &[Prospect]) -> Option<Self> {
        match referee.phase() {
            Phase::Keeping(_) => why_keep(referee, options),
            Phase::Deciding if referee.can_bank() => {
                Some(Weighing::new(referee, calculator, options)?.reason())
            }
            Phase::Deciding => Some(match referee.check_bank() {
                Err(MoveError::UnderEntry(least) | MoveError::UnderLeastBank(least)) => {
                    Self::NeedEntry { entry: least.max(referee.rules().least_bank()) }
                }
                _ => Self::MustThrow,
            }),
            _ => None,
        }
    }

    pub fn say(self, lang: Lang) -> String {
        let (percent, faces) = (figures::whole_percent, |dice| pieces::faces_aloud(lang, &dice));
        match self {
            Self::NeedEntry { entry } => words::need_entry(lang, entry),
            Self::MustThrow => words::must_throw(lang).into(),
            Self::AvoidPenalty { risk, penalty } => {
                words::avoid_penalty(lang, &percent(risk), penalty)
            }
            Self::BankWins => words::bank_wins(lang).into(),
            Self::KeepAndWin { dice } => words::keep_and_win(lang, &faces(dice)),
            Self::MustBeat { total, lead } => words::must_beat(lang, total, lead),
            Self::AllButLost => words::all_but_lost(lang).into(),
            Self::AllButWon => words::all_but_won(lang).into(),
            Self::Close => words::close(lang).into(),
            Self::KeepMostAndRoll { dice, points } => {
                words::keep_most_and_roll(lang, &faces(dice), points)
            }
            Self::KeepMostAndBank { dice, points } => {
                words::keep_most_and_stop(lang, &faces(dice), points)
            }
            Self::KeepLastDice { dice, points } => {
                words::keep_last_dice(lang, &faces(dice), points)
            }
            Self::KeepDiceToThrow { dice, given_up } => {
                words::keep_dice_to_throw(lang, &faces(dice), given_up)
            }
            Self::KeepLess { dice, given_up } => words::keep_less(lang, &faces(dice), given_up),
            Self::CannotBust => words::throw_cannot_bust(lang).into(),
            Self::LeadTooThin { total, chance } => {
                words::lead_too_thin(lang, total, &figures::percent(chance))
            }
            Self::RaiseTheBar { total, chance } => {
                words::raise_the_bar(lang, total, &figures::percent(chance))
            }
            Self::WorthTheRisk { risk, held, limit } => {
                words::worth_the_risk(lang, &percent(risk), held, limit)
            }
            Self::Behind { gap, needed, held } => words::behind(lang, gap, needed, held),
            Self::FinishNow { short, needed } => words::finish_now(lang, short, needed),
            Self::RollWinsMore { risk, held } => words::roll_wins_more(lang, &percent(risk), held),
            Self::TakeTheLead { total, risk } => words::take_the_lead(lang, total, &percent(risk)),
            Self::OpenFinalRound { total } => words::open_final_round(lang, total),
            Self::TooMuchToRisk { risk, held, limit } => {
                words::too_much_to_risk(lang, &percent(risk), held, limit)
            }
            Self::Ahead { gap, risk } => words::ahead(lang, gap, &percent(risk)),
            Self::StayInReach { held, short, risk } => {
                words::stay_in_reach(lang, held, short, &percent(risk))
            }
            Self::BankWinsMore { risk, held } => words::bank_wins_more(lang, &percent(risk), held),
        }
    }
}

/// Whether the game goes one way whatever is chosen, between the `best` move and the `worst`.
fn decided(best: f64, worst: f64) -> Option<GreedReason> {
    if best < UNSEEN {
        Some(GreedReason::AllButLost)
    } else {
        (worst >= 1.0 - UNSEEN).then_some(GreedReason::AllButWon)
    }
}

fn find(options: &[Prospect], played: Move) -> Option<&Prospect> {
    options.iter().find(|option| option.played.parse() == Ok(played))
}
