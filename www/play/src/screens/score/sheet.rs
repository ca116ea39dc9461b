//! The totals, and under them every round.

use push_your_luck::greed::{Line, Phase, Points};
use ui::{View, view};

use super::entry::Remark;
use super::{Panel, ScoreAction, Scorer};
use crate::board::Voice;
use crate::context::Context;
use crate::words::{common, greed as greed_words, score as words};
use crate::{pieces, rules};

impl Scorer {
    pub(super) fn totals(&self, voice: &Voice) -> Vec<View<ScoreAction>> {
        let referee = self.entry.referee();
        let mover = if let Phase::Over(winner) = referee.phase() { winner } else { referee.seat() };
        let total = |(seat, &Line { total, is_in, busts, .. }): (usize, &Line)| {
            view!(ScoreTotal {
                is_mover: seat == mover,
                name: voice.names.label(seat),
                total: total.to_string(),
                out: (!is_in).then(|| greed_words::not_in(voice.lang)),
                busts: pieces::busts(voice.lang, busts),
            })
        };
        referee.sheet().lines().iter().enumerate().map(total).collect()
    }

    /// Latest first. Before the first turn, the rules in brief take their place.
    pub(super) fn rounds(&self, voice: &Voice, cx: &Context) -> View<ScoreAction> {
        let (lang, referee, turns) = (voice.lang, self.entry.referee(), self.entry.turns());
        if turns.is_empty() {
            let settings = referee.rules().settings();
            let name = cx.store.name_of_rules(push_your_luck::GameId::Greed, settings);
            return view!(ScoreOpening {
                name: name.as_deref().unwrap_or(rules::name_of(lang, settings)),
                rules: rules::in_brief(lang, referee.rules()).map(pieces::list_item),
                players_label: words::players_and_rules(lang),
                players: self.entry.game().moves().is_empty().then_some(ScoreAction::Players),
            });
        }
        let seats = referee.players().len();
        let round = |round: usize| {
            let cells = (round * seats..(round + 1) * seats).map(|turn| self.cell(voice, turn));
            view!(ScoreRound {
                cells: view!(ScoreRoundNumber { number: round + 1 }).into_iter().chain(cells)
            })
            .key(round)
        };
        view!(ScoreRounds {
            label: greed_words::sheet(lang),
            names: [words::round(lang)]
                .into_iter()
                .chain((0..seats).map(|seat| voice.names.label(seat)))
                .map(|name| view!(ScoreName { name })),
            rounds: (0..turns.len().div_ceil(seats)).rev().map(round),
        })
    }

    fn cell(&self, voice: &Voice, number: usize) -> View<ScoreAction> {
        let Some(turn) = self.entry.turns().get(number) else { return view!(ScoreBlank {}) };
        let points = match (turn.banked, turn.penalty) {
            (Points::ZERO, Points::ZERO) => "–".into(),
            (Points::ZERO, penalty) => format!("−{penalty}"),
            (banked, _) => banked.to_string(),
        };
        let panel = Panel::Correction(number, String::new());
        view!(ScoreCell {
            label: words::correct(voice.lang, &points, &self.name_turn(voice, number)),
            is_open: matches!(self.panel, Some(Panel::Correction(open, _)) if open == number),
            is_empty: turn.banked == Points::ZERO,
            points,
            correct: self.may_change().then_some(ScoreAction::Show(Some(panel))),
        })
    }

    fn name_turn(&self, voice: &Voice, number: usize) -> String {
        let seats = self.entry.referee().players().len();
        words::turn_of(voice.lang, &voice.names.of(number % seats), number / seats + 1)
    }

    pub(super) fn say_remark(&self, voice: &Voice, remark: &Remark) -> String {
        match *remark {
            Remark::Changed { first, count: 1 } => {
                words::later_turn_changed(voice.lang, &self.name_turn(voice, first))
            }
            Remark::Changed { first, count } => {
                words::later_turns_changed(voice.lang, count, &self.name_turn(voice, first))
            }
            Remark::Undone => words::correction_undone(voice.lang).into(),
        }
    }

    pub(super) fn correction(&self, voice: &Voice, turn: usize, typed: &str) -> View<ScoreAction> {
        let lang = voice.lang;
        let retype = move |text| ScoreAction::Show(Some(Panel::Correction(turn, text)));
        view!(ScoreCorrection {
            heading: self.name_turn(voice, turn),
            note: words::correction_note(
                lang,
                self.entry.turns().get(turn).map_or(Points::ZERO, |it| it.banked)
            ),
            form: self.total_form(lang, turn, typed, retype).key(turn),
            cancel_label: common::close(lang),
            cancel: ScoreAction::Show(None),
        })
    }
}
