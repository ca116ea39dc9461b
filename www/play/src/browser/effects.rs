//! Carries out what the app asks for.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use platform::Download;
use platform::browser::glue::Guest;
use platform::browser::{Downloader, Speaker, WakeLock, can_share, copy, png, share, share_link};
use platform::json::to_js;
use push_your_luck::Record;
use serde::Serialize;

use super::{Mailbox, Solver, files};
use crate::app::Message;
use crate::context::Effect;
use crate::sound;

pub struct Effects {
    guest: Guest,
    timer: Option<Timeout>,
    solver: Box<dyn Solver>,
    speaker: Speaker,
    wake_lock: WakeLock,
    downloader: Downloader,
}

#[derive(Serialize)]
struct GameOver {
    record: Box<Record>,
}

#[derive(Serialize)]
struct MoveShown {
    seat: Option<usize>,
    r#move: String,
}

#[derive(Serialize)]
struct ScreenChange {
    depth: usize,
}

impl Effects {
    pub fn new(guest: Guest, solver: Box<dyn Solver>) -> Self {
        let (speaker, wake_lock, downloader) = Default::default();
        Self { guest, timer: None, solver, speaker, wake_lock, downloader }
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
                let post = move |ticket, news| mailbox.post(Message::Solver { ticket, news });
                self.solver.ask(ticket, request.as_deref(), Rc::new(post));
            }
            Effect::OpenSpeaker => self.speaker.open(),
            Effect::Sound { sound, ms } => {
                self.speaker.play(sound.samples(ms as f32 / 1000.0), sound::RATE);
            }
            Effect::Buzz(ms) => self.speaker.buzz(ms),
            Effect::StayAwake(is_wanted) => self.wake_lock.set(is_wanted),
            Effect::Copy(text) => copy(&text, move || mailbox.post(Message::Copied)),
            Effect::Download(file) => {
                self.downloader.save(&file);
                if can_share(&file) {
                    mailbox.post(Message::CanShare(file));
                }
            }
            Effect::OpenAsFile(text) => files::read_text(&text, mailbox),
            Effect::Share(file) => share(&file, move || mailbox.post(Message::NotShared)),
            Effect::ShareLink { link, picture } => {
                let file = picture.and_then(|picture| png(&picture).ok()).map(|bytes| Download {
                    name: "push-your-luck.png".into(),
                    mime: "image/png",
                    bytes,
                });
                match file {
                    Some(file) if !can_share(&file) => _ = self.downloader.save(&file),
                    // The link is on show to be copied, so a refusal needs no word.
                    _ => share_link(&link, file.as_ref(), || {}),
                }
            }
            Effect::OpenClassroom => self.guest.open_classroom(),
            Effect::Language(lang) => self.guest.emit("language-change", &lang.tag().into()),
            Effect::Navigated { depth } => {
                self.guest.emit("screen-change", &to_js(&ScreenChange { depth }));
            }
            Effect::HelpOpen(is_open) => self.guest.emit("help-change", &is_open.into()),
            Effect::PageLinks(links) => self.guest.emit("link-change", &to_js(&links)),
            Effect::MoveShown { seat, played } => {
                self.guest.emit("move", &to_js(&MoveShown { seat, r#move: played }))
            }
            Effect::Print => _ = gloo::utils::window().print(),
            Effect::GameOver(record) => self.guest.emit("game-over", &to_js(&GameOver { record })),
        }
    }
}
