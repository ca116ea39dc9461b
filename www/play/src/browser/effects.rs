//! Carries out what the app asks for.

use gloo::timers::callback::Timeout;
use platform::browser::glue::Guest;
use platform::browser::{Downloader, Speaker, can_share, copy, share};
use platform::json::to_js;
use push_your_luck::Record;
use serde::Serialize;

use super::{Mailbox, Solver, files};
use crate::app::Message;
use crate::context::Effect;

pub struct Effects {
    guest: Guest,
    timer: Option<Timeout>,
    solver: Box<dyn Solver>,
    speaker: Speaker,
    downloader: Downloader,
}

#[derive(Serialize)]
struct GameOver {
    record: Box<Record>,
}

#[derive(Serialize)]
struct ScreenChange {
    depth: usize,
}

impl Effects {
    pub fn new(guest: Guest, solver: Box<dyn Solver>) -> Self {
        let (speaker, downloader) = Default::default();
        Self { guest, timer: None, solver, speaker, downloader }
    }

    pub fn allow_sound(&mut self) {
        self.speaker.allow();
    }

    pub fn run(&mut self, effect: Effect, mailbox: Mailbox) {
        match effect {
            Effect::Timer { ticket, ms } => {
                self.timer = Some(Timeout::new(ms, move || mailbox.post(Message::Timer(ticket))));
            }
            Effect::Solve { ticket, request } => {
                self.solver.ask(ticket, request.as_deref(), mailbox)
            }
            Effect::OpenSpeaker => self.speaker.open(),
            Effect::Sound(sound) => self.speaker.play(sound.tune()),
            Effect::Copy(text) => copy(&text, move || mailbox.post(Message::Copied)),
            Effect::Download(file) => {
                self.downloader.save(&file);
                if can_share(&file) {
                    mailbox.post(Message::CanShare(file));
                }
            }
            Effect::OpenAsFile(text) => files::read_text(&text, mailbox),
            Effect::Share(file) => share(&file, move || mailbox.post(Message::NotShared)),
            Effect::OpenClassroom => self.guest.open_classroom(),
            Effect::Language(lang) => self.guest.emit("language-change", &lang.tag().into()),
            Effect::Navigated { depth } => {
                self.guest.emit("screen-change", &to_js(&ScreenChange { depth }));
            }
            Effect::HelpOpen(is_open) => self.guest.emit("help-change", &is_open.into()),
            Effect::PageLinks(links) => self.guest.emit("link-change", &to_js(&links)),
            Effect::GameOver(record) => self.guest.emit("game-over", &to_js(&GameOver { record })),
        }
    }
}
