//! Carries out what the App asks for.

use gloo::timers::callback::Timeout;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::download::Downloader;
use super::glue::{self, Guest};
use super::solver_line::SolverLine;
use super::sound::Speaker;
use crate::app::{Effect, Message};
use crate::dom::Mailbox;
#[cfg(feature = "full")]
use crate::full::sandbox::Sandbox;
use crate::json;

pub struct Effects {
    guest: Guest,
    mailbox: Mailbox,
    timer: Option<Timeout>,
    solver: Option<SolverLine>,
    speaker: Speaker,
    #[cfg(feature = "full")]
    sandbox: Option<Sandbox>,
    downloader: Downloader,
}

#[derive(Serialize)]
struct GameOver<'a> {
    record: &'a push_your_luck::Record,
}

#[derive(Serialize)]
struct ScreenChange {
    depth: usize,
}

impl Effects {
    pub fn new(guest: Guest, mailbox: Mailbox) -> Self {
        Self {
            guest,
            mailbox,
            timer: None,
            solver: None,
            speaker: Speaker::default(),
            #[cfg(feature = "full")]
            sandbox: None,
            downloader: Downloader::default(),
        }
    }

    pub fn note_gesture(&mut self) {
        self.speaker.allow();
    }

    pub fn run(&mut self, effect: Effect) {
        let mailbox = self.mailbox.clone();
        match effect {
            Effect::Timer { ticket, ms } => {
                self.timer = Some(Timeout::new(ms, move || mailbox.post(Message::Timer(ticket))));
            }
            Effect::Solve { ticket, request } => {
                // A student's code goes to the sandbox, and the solver only stops what it was doing.
                #[cfg(feature = "full")]
                let request = {
                    self.sandbox =
                        request.as_ref().and_then(|it| Sandbox::start(it, ticket, mailbox.clone()));
                    request.filter(|_| self.sandbox.is_none())
                };
                self.solver
                    .get_or_insert_with(|| SolverLine::open(mailbox))
                    .ask(ticket, request.as_deref());
            }
            #[cfg(feature = "full")]
            Effect::HelpOpen(is_open) => self.guest.emit("help-change", &is_open.into()),
            Effect::OpenSpeaker => self.speaker.open(),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Copy(text) => copy(&text, mailbox),
            Effect::Download(file) => drop(self.downloader.save(&file)),
            Effect::MoveToFull(handover) => {
                let failed = move |_: JsValue| mailbox.post(Message::FullBuildFailed);
                self.guest.move_to_full(&handover, &Closure::once_into_js(failed));
            }
            Effect::RetireRecords => {
                let tell = move |_: JsValue| mailbox.post(Message::RecordsGaveWay);
                self.guest.retire_records(&Closure::once_into_js(tell));
            }
            Effect::Language(lang) => self.guest.emit("language-change", &lang.tag().into()),
            Effect::Navigated { depth } => {
                self.guest.emit("screen-change", &json::to_js(&ScreenChange { depth }));
            }
            Effect::GameOver(record) => {
                self.guest.emit("game-over", &json::to_js(&GameOver { record: &record }));
            }
        }
    }
}

fn copy(text: &str, mailbox: Mailbox) {
    let Ok(written) = glue::write_clipboard(text) else { return };
    // It resolves with nothing, and rejects with an error.
    let settled = Closure::once_into_js(move |error: JsValue| {
        if error.is_undefined() {
            mailbox.post(Message::Copied);
        }
    });
    written.then(&settled, &settled);
}
