//! Why an output is wrong, when one cause explains it.

use play::pieces::shorten;
use play::rules;
use push_your_luck::exercise::{Diagnosis, Exercise, Fault, Mark, Slip};
use push_your_luck::greed::Rules;
use push_your_luck::keys::{Key, Value};
use ui::{Lang, Phrase};

use super::task::Task;
use crate::words::exercise_causes as words;

pub const LARGEST_OUTPUT_MB: usize = 1;

pub fn check_size(output: &str) -> Result<(), Phrase> {
    if output.len() > LARGEST_OUTPUT_MB * 1_000_000 {
        return Err(Phrase::new(|lang| words::too_large(lang, LARGEST_OUTPUT_MB)));
    }
    Ok(())
}

/// Says so if what was marked is no output at all.
pub fn check_kind(mark: &Mark) -> Result<(), Phrase> {
    Err(Phrase::new(match mark.fault {
        Some(Fault::Empty) => words::empty,
        Some(Fault::Binary) => words::binary,
        Some(Fault::SourceCode) => words::source_code,
        Some(Fault::Input) => words::input,
        _ => return Ok(()),
    }))
}

pub fn find(task: &Task, cases: &Exercise, output: &str, mark: &Mark) -> Option<Phrase> {
    Some(match &mark.fault {
        Some(Fault::Prompt { line, text }) => {
            Phrase::new(|lang| words::prompt(lang, *line, &shorten(text)))
        }
        Some(Fault::Stray { line, text }) => {
            Phrase::new(|lang| words::stray(lang, *line, &shorten(text)))
        }
        Some(Fault::LineCount { got, expected }) if got > expected => {
            Phrase::new(|lang| words::extra_lines(lang, *got, *expected))
        }
        Some(Fault::LineCount { got, expected }) => {
            Phrase::new(|lang| words::line_count(lang, *got, *expected))
        }
        _ => match cases.diagnose(output)? {
            Diagnosis::Slip(slip) => Phrase::new(slip_words(slip)?),
            Diagnosis::Rule(key, value) => changed_rule(task, key, value)?,
            _ => return None,
        },
    })
}

fn changed_rule(task: &Task, key: &Key, value: Value) -> Option<Phrase> {
    let own = task.game.check(&task.rules.overrides().with(key.name, value.clone())).ok()?;
    if let (Value::List(paid), Some(Value::List(right)), "triples") =
        (&value, task.rules.iter().find(|it| it.0.name == key.name).map(|it| it.1), key.name)
    {
        let place = (0..paid.len()).find(|&place| paid[place] != right[place])?;
        return Some(Phrase::new(|lang| {
            words::triple_pays(lang, place + 1, paid[place] as u32, right[place] as u32)
        }));
    }
    if key.name == "entryPoints"
        && let (Some(right), Ok(own)) = (task.greed_rules(), Rules::new(&own.overrides()))
        && own.entry_points().get() == right.entry_points().get() + 50
    {
        return Some(Phrase::new(|lang| words::entry_needs_more(lang, right.entry_points().get())));
    }
    if key.name == "win" {
        let rules = Rules::new(&own.overrides()).ok()?;
        let say =
            if rules.goal() > rules.target() { words::needs_more } else { words::exactly_wins };
        return Some(Phrase::new(|lang| say(lang, rules.target().get())));
    }
    Some(Phrase::new(|lang| {
        words::changed_rule(
            lang,
            &rules::differences(lang, &own, &task.rules),
            &rules::differences(lang, &task.rules, &own),
        )
    }))
}

fn slip_words(slip: Slip) -> Option<fn(Lang) -> &'static str> {
    Some(match slip {
        Slip::CountsUsedDice => words::counts_used_dice,
        Slip::TripleScoresTwice => words::triple_scores_twice,
        Slip::IgnoresExtraDice => words::ignores_extra_dice,
        Slip::OneTripleOnly => words::one_triple_only,
        Slip::NoTriples => words::no_triples,
        Slip::ExactlyThree => words::exactly_three,
        Slip::OnesLikeOtherTriples => words::ones_like_other_triples,
        Slip::IdsFromZero => words::ids_from_zero,
        Slip::ZeroForNotIn => words::zero_for_not_in,
        Slip::BustBanks => words::bust_banks,
        Slip::BustClearsTotal => words::bust_clears_total,
        Slip::TurnPointsStay => words::turn_points_stay,
        Slip::DiceStay => words::dice_stay,
        Slip::EntryEveryTurn => words::entry_every_turn,
        Slip::NoErrorCheck => words::no_error_check,
        Slip::CourtCardsTen => words::court_cards_ten,
        Slip::CourtCardsByNumber => words::court_cards_by_number,
        Slip::HalvesLost => words::halves_lost,
        Slip::TenIsHalf => words::ten_is_half,
        Slip::LimitBusts => words::limit_busts,
        Slip::DealerStopsAhead => words::dealer_stops_ahead,
        Slip::DealerPlaysOn => words::dealer_plays_on,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_slip_can_be_named() {
        assert!(super::Slip::ALL.iter().all(|&slip| super::slip_words(slip).is_some()));
    }
}
