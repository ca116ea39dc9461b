//! Runs the game on, at the chosen pace, until a person is needed.

use super::history::ProfileEntries;
use super::{State, Table};
use crate::board::Voice;
use crate::context::{Context, Effect};

/// At the instant pace, a table of computers gives the page a break after this many moves.
const MOVES_AT_ONCE: usize = 100;

impl Table {
    /// Shows events and makes the moves that need nobody, until there is a pause or a question.
    pub(super) fn run(&mut self, cx: &mut Context) {
        let voice = self.session.voice(cx.lang);
        let (mut sound, mut pause, mut moves) = (None, None, 0);
        while pause.is_none() {
            if let Some((event, beat)) = self.scene.show_next(self.session.game()) {
                self.shown += 1;
                if let Some(line) = self.scene.narrate(&voice, event) {
                    cx.announce(line);
                }
                sound = beat.sound.or(sound);
                pause = Some(cx.pace.scale(beat.ms)).filter(|&ms| ms > 0 && !self.is_skipping);
            } else if moves == MOVES_AT_ONCE {
                pause = Some(0);
            } else if self.play_unasked() {
                moves += 1;
            } else {
                break;
            }
        }
        // Before anything is drawn, so that a reload cannot undo an outcome.
        self.session.save(cx);
        if let Some(sound) = sound {
            cx.play(sound);
        }
        self.state = match pause {
            Some(_) => State::Pausing,
            None if self.adviser.keeps_master_waiting(self.session.game()) => State::AwaitingMaster,
            None => State::Open,
        };
        match pause {
            Some(ms) => cx.set_timer(ms),
            None => cx.cancel_timer(),
        }
        if self.state == State::Open {
            self.wait(cx, &voice);
        }
        self.coach(cx);
    }

    fn play_unasked(&mut self) -> bool {
        let game = self.session.game();
        !self.adviser.keeps_master_waiting(game)
            && self.session.play_unasked(self.adviser.masters_move(game))
    }

    fn wait(&mut self, cx: &mut Context, voice: &Voice) {
        self.is_skipping = false;
        self.report_ending(cx);
        self.prompt().announce(voice, cx);
    }

    pub(super) fn report_ending(&mut self, cx: &mut Context) {
        if self.game().is_over() && !self.is_reported {
            self.is_reported = true;
            // A stand-in's moves would count as those of a person with its name.
            if !self.session.has_stand_in() {
                self.entries =
                    ProfileEntries::add(&mut self.session, self.adviser.latest.is_some(), cx);
            }
            self.session.discard(cx);
            cx.emit(Effect::GameOver(Box::new(self.session.credited_game().record().clone())));
        }
    }
}
