//! How much of a result was luck and how much skill, in brief: for the ending, and to share.

mod cause;
mod curve;
mod naming;
mod picture;

use push_your_luck::{Game, Grade};
use solver::{Review, Split};
use ui::{Lang, View, view};

pub use self::cause::sentence;
pub use self::curve::Curve;
pub use self::naming::{name_move, when};
use crate::board::Voice;
use crate::games::{Measure, describe};
use crate::moves::walk;
use crate::pieces::figures;
use crate::words::{coach as coach_words, review as words};

pub struct Verdict<'a> {
    pub voice: &'a Voice,
    pub game: &'a Game,
    pub review: &'a Review,
    pub seat: usize,
}

impl Verdict<'_> {
    pub fn view<A>(&self) -> View<A> {
        let (lang, id) = (self.voice.lang, self.game.id());
        let curve = Curve::new(id, self.review, self.seat);
        let figure = |(label, figure)| view!(VerdictFigure { label, figure });
        view!(VerdictInBrief {
            sentence: sentence(self.voice, self.game, self.review, self.seat),
            graph_label: (describe(id).review.curve)(lang),
            area: curve.area(),
            line: curve.line(),
            slips: curve.slips(),
            figures: self.figures().map(figure),
            costliest: self.costliest_choice(),
            estimate: (!self.review.exact).then(|| coach_words::estimate(lang))
        })
    }

    fn figures(&self) -> [(&'static str, String); 2] {
        let (lang, split) = (self.voice.lang, self.review.players[self.seat]);
        let luck = if self.is_in_points() { words::luck_in_points } else { words::luck };
        let scale = if split.accuracy.is_some() { "/100" } else { "" };
        [
            (luck(lang), figures::change(self.game.id(), split.luck)),
            (words::accuracy(lang), accuracy(split) + scale),
        ]
    }

    fn is_in_points(&self) -> bool {
        matches!(describe(self.game.id()).measure, Measure::Points)
    }

    fn costliest_choice(&self) -> String {
        let (lang, id) = (self.voice.lang, self.game.id());
        let own = self.review.choices.iter().filter(|choice| choice.seat == self.seat);
        let Some(worst) = own.max_by(|one, other| one.cost.total_cmp(&other.cost)) else {
            return words::had_no_choice(lang).into();
        };
        let mut line = all_best(lang, self.review.exact);
        walk(self.game, |place, referee, played| {
            if place == worst.place && Grade::of(id, worst.cost) > Grade::Best {
                let (when, played) = (when(lang, referee), name_move(lang, referee, played));
                let cost = figures::cost(id, worst.cost);
                let cost = if self.is_in_points() { words::in_points(lang, &cost) } else { cost };
                line = words::costliest(lang, &when, &played, &cost);
            }
        });
        line
    }
}

fn all_best(lang: Lang, is_exact: bool) -> String {
    if is_exact { words::all_best(lang) } else { words::no_error_found(lang) }.into()
}

pub fn accuracy(split: Split) -> String {
    split.accuracy.map_or("–".into(), |accuracy| (accuracy.round() as u32).to_string())
}
