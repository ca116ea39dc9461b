//! The coach: what each option is worth, and why the best one is best.

mod cards;
mod greed;

use push_your_luck::greed::{Calculator, Move as GreedMove, Phase};
use push_your_luck::{GameId, Grade, Referee};
use solver::{Advice, Prospect};
use ui::{Empty, Lang, View, view};

pub use self::cards::CardsReason;
pub use self::greed::GreedReason;
use crate::board::{Picked, Prompt, Voice};
use crate::games::{Measure, describe};
use crate::pieces::{self, figures};
use crate::words::coach as words;

/// The best option's reason, in one sentence.
pub fn reason(
    lang: Lang,
    referee: &Referee,
    calculator: Option<&Calculator>,
    advice: &Advice,
) -> String {
    let reason = match referee {
        Referee::Greed(referee) => calculator
            .and_then(|calculator| GreedReason::of(referee, calculator, &advice.options))
            .map(|reason| reason.say(lang)),
        Referee::TenAndHalf(referee) => {
            CardsReason::of(referee, advice).map(|reason| reason.say(lang))
        }
    };
    reason.unwrap_or_default()
}

/// `advice` is for the prompt's position.
pub fn hint(
    lang: Lang,
    prompt: Prompt,
    calculator: Option<&Calculator>,
    advice: &Advice,
) -> View<Picked> {
    let game = prompt.referee.id();
    let (mut options, mut keeps) = (&advice.options[..], Vec::new());
    if let Referee::Greed(referee) = prompt.referee
        && let Phase::Keeping(thrown) = referee.phase()
    {
        options = &[];
        for keep in &advice.options {
            let Ok(GreedMove::Keep(dice)) = keep.played.parse() else { continue };
            let is_picked = prompt.picked.are(&thrown, &dice);
            if is_picked {
                options = &keep.then;
            }
            keeps.push(view!(CoachKeep {
                dice: pieces::dice(lang, &dice),
                worth: worth(game, advice, keep.worth),
                best: is_best(game, keep, &advice.options).then(|| words::best(lang)),
                is_picked,
                pick_keep: Picked::of(&thrown, &dice)
            }));
        }
    }
    let wording = &describe(game).coach;
    let option = |prospect: &Prospect| {
        let (name, takes_risk) = match prospect.played.as_str() {
            "roll" => (words::roll(lang), true),
            "bank" => (words::bank(lang), false),
            "hit" => (words::hit(lang), true),
            _ => (words::stand(lang), false),
        };
        let worth = worth(game, advice, prospect.worth);
        view!(CoachOption {
            takes_risk,
            name,
            worth: (wording.worth)(lang, &worth),
            risk: takes_risk.then(|| (wording.risk)(lang, &figures::whole_percent(prospect.risk))),
            best: is_best(game, prospect, options).then(|| words::best(lang))
        })
    };
    view!(CoachHint {
        reason: reason(lang, prompt.referee, calculator, advice),
        estimate: (!advice.exact).then(|| words::estimate(lang)),
        keeps,
        options: options.iter().map(option)
    })
}

pub fn thinking<A>(lang: Lang) -> View<A> {
    view!(CoachHint {
        reason: words::thinking(lang),
        keeps: Empty,
        options: Empty,
        estimate: Empty
    })
}

/// Every player's chance of winning; in cards, the tally that each can expect to end on.
pub fn live_bar<A>(voice: &Voice, referee: &Referee, advice: Option<&Advice>) -> View<A> {
    let (lang, game) = (voice.lang, referee.id());
    let shares = advice.into_iter().flat_map(|advice| {
        advice.values.iter().enumerate().map(move |(seat, &value)| {
            let (share, figure) = match describe(game).measure {
                Measure::Chance => (value, figures::whole_percent(value)),
                Measure::Points => (1.0 / advice.values.len() as f64, figures::worth(game, value)),
            };
            view!(CoachShare {
                width: ((1000.0 * share) as u32).to_string(),
                is_narrow: share < 0.4,
                seat: seat + 1,
                face: pieces::face(referee.players()[seat].computer),
                name: voice.names.label(seat),
                figure
            })
        })
    });
    let label = (describe(game).coach.live_bar)(lang);
    let is_estimate = advice.is_some_and(|advice| !advice.exact);
    view!(CoachBar {
        label: if is_estimate { words::estimated(lang, label) } else { label.into() },
        shares
    })
}

/// As the review grades it, so equal moves are all best.
fn is_best(game: GameId, option: &Prospect, among: &[Prospect]) -> bool {
    Grade::of(game, among[0].worth - option.worth) == Grade::Best
}

fn worth(game: GameId, advice: &Advice, worth: f64) -> String {
    format!("{}{}", if advice.exact { "" } else { "≈" }, figures::worth(game, worth))
}
