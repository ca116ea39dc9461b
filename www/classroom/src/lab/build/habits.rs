//! A built player's costliest habits, in words.

use solver::lab::Subject;
use solver::lab::habits::{Habit, Slip};
use ui::{Lang, View, view};

use crate::lab::parts::labels;
use crate::words::lab_build as words;

const COSTLIEST: usize = 4;
/// Anything cheaper is left out of the picture, and would read as 0 in a sentence.
pub const NEGLIGIBLE: f64 = 5e-5;
/// A habit is described by the totals that each make up this share of its cost.
const NOTABLE_SHARE: f64 = 0.03;

pub fn total_cost<'a>(habits: impl IntoIterator<Item = &'a Habit>) -> f64 {
    habits.into_iter().fold(0.0, |sum, habit| sum + habit.cost)
}

/// One slip with one number of dice, or against one dealer's card, counts as one habit.
pub fn costliest<A>(lang: Lang, subject: &Subject, habits: &[Habit]) -> View<A> {
    let mut habits = habits.to_vec();
    habits.sort_by(|a, b| {
        (a.slip as u8, a.with).cmp(&(b.slip as u8, b.with)).then(a.on.total_cmp(&b.on))
    });
    let mut groups: Vec<&[Habit]> =
        habits.chunk_by(|a, b| (a.slip, a.with) == (b.slip, b.with)).collect();
    groups.retain(|&group| total_cost(group) >= NEGLIGIBLE);
    groups.sort_by(|&a, &b| total_cost(b).total_cmp(&total_cost(a)));

    let is_greed = matches!(subject, Subject::Greed(_));
    let note = if is_greed { words::greed_habits_note } else { words::cards_habits_note };
    let show =
        |cost: f64| if is_greed { format!("{:.2}", 100.0 * cost) } else { format!("{cost:.4}") };
    let item = |&group: &&[Habit]| {
        view!(LabHabit {
            habit: describe(lang, subject, group),
            cost: format!("−{}", show(total_cost(group)))
        })
    };
    let note = if groups.is_empty() {
        words::flawless(lang).into()
    } else {
        note(lang, &show(total_cost(&habits)))
    };
    view!(LabHabits {
        heading: words::costliest(lang),
        note,
        habits: groups.iter().take(COSTLIEST).map(item)
    })
}

/// `group` is in rising order of the totals.
fn describe(lang: Lang, subject: &Subject, group: &[Habit]) -> String {
    let dearest = group.iter().fold(0.0, |most, habit| habit.cost.max(most));
    let least_cost = dearest.min(NOTABLE_SHARE * total_cost(group));
    let notable: Vec<f64> =
        group.iter().filter(|it| it.cost >= least_cost).map(|it| it.on).collect();
    let on = match notable[..] {
        [least, .., most] => format!("{least}–{most}"),
        _ => notable.iter().map(f64::to_string).collect(),
    };
    let Habit { slip, with, .. } = group[0];
    let (dice, card) = (labels::dice(lang, with as usize), labels::card(lang, with));
    match (subject, slip) {
        (Subject::Greed(_), Slip::Presses) => words::throws_on(lang, &on, &dice),
        (Subject::Greed(_), Slip::Stops) => words::banks(lang, &on, &dice),
        (_, Slip::Keeps) => words::keeps(lang, &dice),
        (_, Slip::Presses) if with == 0 => words::hits_blind(lang, &on),
        (_, Slip::Stops) if with == 0 => words::stands_blind(lang, &on),
        (_, Slip::Presses) => words::hits(lang, &on, &card),
        (_, Slip::Stops) => words::stands(lang, &on, &card),
    }
}
