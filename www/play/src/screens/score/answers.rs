//! What settles an argument: what a throw is worth, and what Master would do.

use push_your_luck::greed::{Combination, Dice, Rules};
use ui::{Lang, View, view};

use super::{Panel, ScoreAction, Scorer};
use crate::board::{self, Voice};
use crate::words::score as words;
use crate::{coach, pieces};

impl Scorer {
    pub(super) fn answer(&self, voice: &Voice) -> Option<View<ScoreAction>> {
        let (lang, referee) = (voice.lang, self.entry.game().referee());
        let (question, answer) = match self.panel.as_ref()? {
            Panel::Worth => (
                words::worth_question(lang),
                match self.entry.throw_in_view() {
                    Some(thrown) => worth(lang, self.entry.referee().rules(), &thrown),
                    None => pieces::paragraph(words::worth_needs_faces(lang)),
                },
            ),
            Panel::Master(advice) => match (self.entry.choice_in_view(), advice) {
                (None, _) => (
                    words::master_question(lang),
                    pieces::paragraph(words::master_needs_faces(lang)),
                ),
                (Some(_), None) => (words::master_question(lang), coach::thinking(lang)),
                (Some(choice), Some(advice)) => {
                    let is_pending = referee.chooser().is_some();
                    let hint =
                        coach::hint(lang, choice.prompt(), self.computers.calculator(), advice);
                    match is_pending {
                        true => (words::master_question(lang), hint.map(ScoreAction::Pick)),
                        false => {
                            (words::master_looks_back(lang), hint.map(|_| ScoreAction::Show(None)))
                        }
                    }
                }
            },
            Panel::Sheet | Panel::Correction(..) => return None,
        };
        Some(view!(ScoreAnswer { question, answer }))
    }
}

fn worth<A>(lang: Lang, rules: &Rules, thrown: &Dice) -> View<A> {
    let best = thrown.score(rules);
    let part = |part: Combination| {
        view!(ScorePart {
            dice: pieces::dice(lang, &part.dice()),
            name: board::combination_name(lang, &part),
            points: part.points.to_string()
        })
    };
    view!(ScoreWorth {
        thrown: pieces::dice(lang, thrown),
        sum: if best.dice.is_empty() {
            words::worth_nothing(lang).into()
        } else {
            words::worth_points(lang, best.points)
        },
        parts: rules.split(&best.dice).unwrap_or_default().into_iter().map(part),
    })
}
