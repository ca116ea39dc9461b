//! What reaches the player from outside a screen: notices, speech, sound, text to copy and files.

use platform::{Download, Picture};
use ui::{Lang, Phrase};

use super::{Context, Effect};
use crate::link;
use crate::sound::Sound;
use crate::words::common;

/// In bytes. Laying out a longer text would hold up the page for seconds.
const LONGEST_OFFER: usize = 1_000_000;

/// Text to copy. It is also shown, in case the clipboard is out of reach.
pub(crate) struct Offer {
    pub text: String,
    pub status: fn(Lang) -> &'static str,
    /// The file that the text stands in for, if the device can share it.
    pub file: Option<Download>,
}

impl Context {
    /// Shows an alert until the player dismisses it.
    pub fn notify(&mut self, notice: Phrase) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub(crate) fn report_storage_trouble(&mut self) {
        for trouble in self.store.take_trouble() {
            self.notify(Phrase::new(|lang| trouble.explain(lang)));
        }
    }

    /// Says `line` to screen readers.
    pub fn announce(&mut self, line: String) {
        self.announcements.add(line);
    }

    /// A phone buzzes only if it `is_felt`, so that the computers' turns leave it still.
    pub fn play(&mut self, sound: Sound, ms: u32, is_felt: bool) {
        if self.sound {
            self.emit(Effect::Sound { sound, ms });
            if let Some(ms) = sound.buzz_ms().filter(|_| is_felt) {
                self.emit(Effect::Buzz(ms));
            }
        }
    }

    /// Also copies the link and shows it, for a device that has no share sheet.
    pub fn share_link(&mut self, link: String, picture: Option<Picture>) {
        self.emit(Effect::ShareLink { link: link.clone(), picture });
        self.offer_text(link);
    }

    pub fn offer_link(&mut self, parameters: &[(&str, String)]) {
        self.offer_text(self.page().link(&link::query(parameters)));
    }

    /// Pasted text comes back in `Screen::open_files`, with no name, once the decoder has loaded.
    pub fn open_as_file(&mut self, text: String) {
        self.emit(Effect::OpenAsFile(text));
    }

    pub fn offer_text(&mut self, text: String) {
        self.emit(Effect::Copy(text.clone()));
        self.offer = Some(Offer { text, status: common::copy_by_hand, file: None });
    }

    /// Also shows the text to copy, since a sandbox or a chat app blocks downloads without a word.
    pub fn download_text(&mut self, name: String, mime: &'static str, text: String) {
        self.emit(Effect::Download(Download { name, mime, bytes: text.clone().into() }));
        self.offer = Some(if text.len() <= LONGEST_OFFER {
            Offer { text, status: common::downloaded, file: None }
        } else {
            Offer { text: String::new(), status: common::download_too_long, file: None }
        });
    }

    /// For a file that cannot be copied as text. It shows the link to a page that makes it again.
    pub fn download(&mut self, file: Download, link: String) {
        self.emit(Effect::Download(file));
        self.offer = Some(Offer { text: link, status: common::download_elsewhere, file: None });
    }

    pub fn close_offer(&mut self) {
        self.offer = None;
    }

    pub(crate) fn offer_sharing(&mut self, file: Download) {
        if let Some(offer) = &mut self.offer {
            offer.file = Some(file);
        }
    }

    pub(crate) fn share_file(&mut self) {
        if let Some(file) = self.offer.as_ref().and_then(|offer| offer.file.clone()) {
            self.emit(Effect::Share(file));
        }
    }

    pub(crate) fn withdraw_sharing(&mut self) {
        if self.offer.as_mut().and_then(|offer| offer.file.take()).is_some() {
            self.notify(Phrase::new(common::not_shared));
        }
    }

    pub(crate) fn confirm_copy(&mut self) {
        if let Some(offer) = &mut self.offer {
            offer.status = common::copied;
        }
    }
}
