//! What follows a game: a rematch, the next rung, the daily result or a look at both games.

use solver::Review;
use ui::{Lang, Route, View, view};

use super::{Session, Table, TableAction};
use crate::board::Ending;
use crate::context::Context;
use crate::ladder::RUNGS;
use crate::pieces::{self, Character};

use crate::screens::share::leading_person;
use crate::screens::versus::VersusScreen;
use crate::store::progress::Stars;
use crate::store::totals;
use crate::words::{daily, greed, ladder, table as words, versus};

#[derive(Clone, Copy)]
pub enum Sequel {
    Rung(usize),
    Ladder,
    Daily,
    Versus,
}

impl Table {
    /// The main button of the ending.
    pub(super) fn next_step(&self, cx: &Context) -> (&'static str, TableAction) {
        let (lang, occasion) = (cx.lang, &self.session.occasion);
        let (label, sequel) = match self.session.rung() {
            Some(place) if !self.has_opened_next(place, cx) => {
                (ladder::try_again(lang), Sequel::Rung(place))
            }
            Some(place) if place + 1 < RUNGS.len() => {
                (ladder::next_rung(lang), Sequel::Rung(place + 1))
            }
            Some(_) => (ladder::see_ladder(lang), Sequel::Ladder),
            None if occasion.challenge.is_some() => (versus::side_by_side(lang), Sequel::Versus),
            None if occasion.is_replay() => (daily::back(lang), Sequel::Daily),
            None if occasion.daily.is_some() => (daily::see_result(lang), Sequel::Daily),
            None => {
                return (
                    words::rematch(lang),
                    TableAction::Rematch(self.session.players().to_vec()),
                );
            }
        };
        (label, TableAction::GoOn(sequel))
    }

    /// By a win, or by good play that keeps losing.
    fn has_opened_next(&self, place: usize, cx: &Context) -> bool {
        let stars = Stars::of(self.game(), 0, self.judging.review());
        (stars.win || stars.accuracy)
            && cx.store.progress().rungs.get(RUNGS[place].id).opens_the_next()
    }

    pub(super) fn go_on(&self, sequel: Sequel, cx: &mut Context) {
        match sequel {
            Sequel::Rung(place) => {
                if let Some(session) = Session::of_rung(&RUNGS[place], cx) {
                    cx.back();
                    cx.open(Self::new(session));
                }
            }
            Sequel::Ladder | Sequel::Daily => {
                cx.back_to_root();
                cx.follow(Route::new(if matches!(sequel, Sequel::Daily) {
                    "daily"
                } else {
                    "ladder"
                }));
            }
            Sequel::Versus => {
                let theirs = self.session.occasion.game_to_beat();
                let own = self.session.credited_game();
                cx.open(VersusScreen::new(leading_person(&own), own, theirs));
            }
        }
    }
}

/// A rung is a duel, so at cards too it is the other seat that must be beaten.
pub fn rung_ending(lang: Lang, session: &Session, place: usize) -> Ending {
    let (game, rival) = (session.game(), RUNGS[place].opponent);
    let (winner, headline) = match [0, 1].map(|seat| totals::is_first(game, seat)) {
        [true, _] => {
            (Some(Character::Person), ladder::you_beat(lang, pieces::computer_name(lang, rival)))
        }
        [_, true] => {
            (Some(Some(rival).into()), greed::wins(lang, pieces::computer_name(lang, rival)))
        }
        _ => (None, ladder::level(lang).into()),
    };
    Ending { is_won: winner == Some(Character::Person), winner, headline, detail: None }
}

pub fn stars<A>(lang: Lang, session: &Session, review: Option<&Review>) -> View<A> {
    let stars = Stars::of(session.game(), 0, review);
    let has_few_choices = review.is_some_and(|review| {
        review.choices.iter().filter(|choice| choice.seat == 0).count() < Stars::LEAST_CHOICES
    });
    let accuracy = if has_few_choices {
        ladder::too_few_choices(lang).into()
    } else {
        ladder::accuracy_star(lang, Stars::ACCURACY)
    };
    let all = [
        (stars.win, ladder::win_star(lang).into()),
        (stars.accuracy, accuracy),
        (stars.unaided, ladder::unaided_star(lang).into()),
    ];
    let star = |(is_earned, label): (bool, String)| {
        let state = if is_earned { ladder::earned(lang) } else { ladder::not_earned(lang) };
        view!(EarnedStar { is_earned, star: pieces::star_row(state, is_earned.into(), 1), label })
    };
    view!(EarnedStars { stars: all.map(star) })
}
