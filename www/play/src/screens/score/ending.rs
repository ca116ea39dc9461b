//! Who won, and where every throw was entered, who was lucky and who played best.

use push_your_luck::GameId;
use solver::{Review, Split};
use ui::{View, view};

use super::{Panel, ScoreAction, Scorer};
use crate::board::{self, Voice};
use crate::context::Context;
use crate::pieces::{self, figures};
use crate::verdict;
use crate::words::{coach, common, review as review_words, score as words, table};

impl Scorer {
    /// It takes the place of the rounds, which are one press away.
    pub(super) fn verdict(&self, voice: &Voice) -> Option<View<ScoreAction>> {
        let review = self.review.as_ref().filter(|_| self.panel.is_none())?;
        Some(view!(ScoreAnswer {
            question: words::verdict(voice.lang),
            answer: verdict(voice, review)
        }))
    }

    pub(super) fn ending(&self, voice: &Voice, cx: &Context) -> View<ScoreAction> {
        let (lang, game) = (voice.lang, self.entry.game());
        let note = match &self.review {
            _ if game.has_totals() => Some(words::totals_were_typed(lang)),
            Some(review) => (!review.exact).then(|| coach::estimate(lang)),
            None if cx.is_solver_missing() => Some(table::no_verdict(lang)),
            None => Some(table::judging(lang)),
        };
        view!(ScoreEnding {
            burst: pieces::burst(),
            headline: board::ending(voice, game).headline,
            note,
            changed: self.entry.draft.remark.is_some().then(|| self.said(voice)),
            again_label: table::rematch(lang),
            again: ScoreAction::Rematch,
            undo_label: common::undo(lang),
            undo: self.may_change().then_some(ScoreAction::Undo),
            review_label: table::review(lang),
            review: (!game.has_totals()).then_some(ScoreAction::Review),
            sheet_label: words::sheet(lang),
            sheet: ScoreAction::Show(Some(Panel::Sheet)),
        })
    }
}

fn verdict<A>(voice: &Voice, review: &Review) -> View<A> {
    let (lang, splits) = (voice.lang, &review.players);
    // Those who lead on the figure as it is shown.
    let leaders = |figure: fn(&Split) -> Option<i32>| {
        let best = splits.iter().filter_map(figure).max()?;
        let seats = (0..splits.len()).filter(|&seat| figure(&splits[seat]) == Some(best));
        Some(lang.list(&Vec::from_iter(seats.map(|seat| voice.names.of(seat)))))
    };
    let row = |(seat, split): (usize, &Split)| {
        view!(ScoreSplit {
            name: voice.names.label(seat),
            luck: figures::change(GameId::Greed, split.luck),
            accuracy: verdict::accuracy(*split)
        })
    };
    view!(ScoreVerdict {
        luckiest: leaders(|it| Some((1000.0 * it.luck).round() as i32))
            .map(|names| words::luckiest(lang, &names)),
        best: leaders(|it| Some(it.accuracy?.round() as i32))
            .map(|names| words::played_best(lang, &names)),
        player_label: words::player(lang),
        luck_label: review_words::luck(lang),
        accuracy_label: review_words::accuracy(lang),
        rows: splits.iter().enumerate().map(row),
    })
}
