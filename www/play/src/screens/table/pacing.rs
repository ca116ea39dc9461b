//! Runs the game on, at the chosen pace, until a person is needed.

use super::history::ProfileEntries;
use super::{State, Table};
use crate::board::Voice;
use crate::context::{Context, Effect};

/// At the instant pace, a table of computers gives the page a break after this many moves.
const MOVES_AT_ONCE: usize = 100;

/// How much of a hurry the player is in, until they are next asked.
#[derive(Clone, Copy, PartialEq)]
pub enum Haste {
    None,
    Hurried,
    Skipping,
}

impl Haste {
    fn scale(self, ms: u32) -> u32 {
        match self {
            Self::None => ms,
            Self::Hurried => ms / 3,
            Self::Skipping => 0,
        }
    }
}

impl Table {
    /// Shows events and makes the moves that need nobody, until there is a pause or a question.
    pub(super) fn run(&mut self, cx: &mut Context) {
        let voice = self.session.voice(cx.lang);
        let (mut sound, mut pause, mut moves) = (None, None, 0);
        while pause.is_none() {
            if let Some((event, beat)) = self.scene.show_next(self.session.game()) {
                self.shown += usize::from(event.is_some());
                if let Some(line) = event.and_then(|event| self.scene.narrate(&voice, event)) {
                    cx.announce(line);
                }
                sound = beat.sound.or(sound);
                pause = Some(self.haste.scale(cx.pace.scale(beat.ms))).filter(|&ms| ms > 0);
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
        for (seat, played) in self.scene.take_shown_moves() {
            cx.emit(Effect::MoveShown { seat, played: played.to_string() });
        }
        if let Some(sound) = sound {
            cx.play(sound, pause.unwrap_or_default(), !self.scene.is_computers_turn());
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
        self.haste = Haste::None;
        self.report_ending(cx);
        self.ask_for_verdict(cx);
        self.prompt().announce(voice, cx);
        cx.emit(Effect::StayAwake(!self.game().is_over()));
    }

    pub(super) fn report_ending(&mut self, cx: &mut Context) {
        if self.game().is_over() && !self.is_reported {
            self.is_reported = true;
            // A stand-in's moves would count as those of a person with its name.
            if !self.session.has_stand_in() && !self.session.occasion.is_replay() {
                self.entries = ProfileEntries::add(&mut self.session, cx);
            }
            self.session.discard(cx);
            cx.emit(Effect::GameOver(Box::new(self.session.credited_game().record().clone())));
        }
    }
}
