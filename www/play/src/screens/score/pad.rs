//! Where a turn is entered: face by face, or as its total.

use push_your_luck::Event;
use push_your_luck::greed::{self, Phase, Points};
use ui::{Lang, View, view};

use super::{Panel, ScoreAction, Scorer};
use crate::board::{self, Voice};
use crate::pieces;
use crate::words::{common, greed as greed_words, score as words};

impl Scorer {
    /// What the latest entry came to. The dice are in view, so they are not read out.
    pub(super) fn said(&self, voice: &Voice) -> String {
        if let Some(remark) = &self.entry.draft.remark {
            return self.say_remark(voice, remark);
        }
        let events = self
            .entry
            .latest_events()
            .iter()
            .filter(|event| !matches!(event, Event::Greed(greed::Event::Thrown { .. })));
        let lines = events.filter_map(|&event| self.narrator.narrate(voice, event));
        self.entry
            .prompt()
            .on_picked(voice, &self.narrator)
            .unwrap_or_else(|| voice.lang.sentences(&Vec::from_iter(lines)))
    }

    pub(super) fn asked(&self, voice: &Voice) -> String {
        let (lang, referee) = (voice.lang, self.entry.referee());
        if referee.phase() != Phase::Throwing {
            return self.entry.prompt().question(voice).unwrap_or_default();
        }
        let question = match referee.to_beat() {
            Some(lead) => greed_words::ask_last_turn(lang, lead),
            None => words::ask_faces(lang).into(),
        };
        voice.names.ask(lang, referee.seat(), &question)
    }

    pub(super) fn pad(&self, voice: &Voice) -> View<ScoreAction> {
        let (lang, entry) = (voice.lang, &self.entry);
        let takes_faces = entry.way_to_throw().is_some();
        let face = |face: u8| {
            view!(ScoreFace {
                number: usize::from(face),
                die: pieces::die(face),
                face: takes_faces.then_some(ScoreAction::Face(face))
            })
        };
        let held = entry.referee().turn_points();
        let shows = |panel: fn(&Panel) -> bool| self.panel.as_ref().is_some_and(panel);
        let (shows_worth, shows_master) =
            (shows(|it| matches!(it, Panel::Worth)), shows(|it| matches!(it, Panel::Master(_))));
        view!(ScorePad {
            dice: self.dice(lang),
            held_label: greed_words::this_turn(lang),
            // Dice that can be picked need the whole row, and the line above has the points.
            held: (held > Points::ZERO && !matches!(entry.referee().phase(), Phase::Keeping(_)))
                .then(|| held.to_string()),
            faces_label: words::faces(lang),
            faces: (1..=6).map(face),
            buttons: if entry.referee().phase() == Phase::Throwing {
                self.total_form(lang, entry.turns().len(), &entry.draft.typed, ScoreAction::Type)
            } else {
                let [roll, bank] =
                    board::roll_and_bank(lang, Some(entry.referee()), entry.draft.picked);
                view!(ScoreButtons {
                    roll_label: roll.0,
                    roll: roll.1.map(ScoreAction::Play),
                    bank_label: bank.0,
                    bank: bank.1.map(ScoreAction::Play)
                })
            },
            undo_label: common::undo(lang),
            undo: entry.can_undo().then_some(ScoreAction::Undo),
            worth_label: words::worth(lang),
            worth_question: words::worth_question(lang),
            shows_worth,
            worth: ScoreAction::Show((!shows_worth).then_some(Panel::Worth)),
            master_label: words::master(lang),
            master_question: words::master_question(lang),
            shows_master,
            master: ScoreAction::Show((!shows_master).then_some(Panel::Master(None))),
            sheet_label: words::sheet(lang),
            sheet: (!entry.turns().is_empty()).then_some(ScoreAction::Show(Some(Panel::Sheet))),
        })
    }

    /// The throw so far, with a blank for each die to come. A whole one shows what is kept.
    fn dice(&self, lang: Lang) -> Vec<View<ScoreAction>> {
        let (referee, picking) =
            (self.entry.referee(), self.entry.prompt().picking(ScoreAction::Pick));
        let (faces, count) =
            match self.entry.throw_in_view().filter(|_| referee.phase() != Phase::Throwing) {
                Some(thrown) => (thrown.faces().to_vec(), thrown.len()),
                None => (self.entry.draft.faces.clone(), referee.dice_left()),
            };
        let die = |place: usize| match (faces.get(place), &picking) {
            (Some(&face), Some(picking)) => view!(ScorePick {
                label: greed_words::keep_die(lang, face),
                die: pieces::die(face),
                is_picked: picking.is_picked(place),
                keep: picking.can_keep(face).then(|| picking.touch(place)),
            }),
            (face, _) => view!(ScoreDie {
                die: face.copied().map(pieces::die),
                number: face.map(|&it| usize::from(it))
            }),
        };
        (0..count).map(die).collect()
    }

    pub(super) fn total_form(
        &self,
        lang: Lang,
        turn: usize,
        typed: &str,
        retype: impl Fn(String) -> ScoreAction + 'static,
    ) -> View<ScoreAction> {
        view!(ScoreTotalForm {
            label: words::total(lang),
            typed,
            total: retype,
            is_correction: turn < self.entry.turns().len(),
            is_refused: self.error.is_some(),
            error: self.error.as_ref().map(|error| error.say(lang)),
            enter_label: words::enter(lang),
            enter_total: (!typed.trim().is_empty()).then(|| ScoreAction::Total(turn, typed.into())),
            bust_label: words::bust(lang),
            bust: ScoreAction::Total(turn, "0".into()),
        })
    }
}
