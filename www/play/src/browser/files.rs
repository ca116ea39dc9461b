//! Reads the files that the player opens, within the limits.

use gloo::events::EventListener;
use platform::browser::files as browser;
use platform::browser::files::File;
use ui::Phrase;
use web_sys::ShadowRoot;

use super::Mailbox;
use crate::app::Message;
use crate::files::{self, OpenedFile};

pub fn listen(root: &ShadowRoot, mailbox: &Mailbox) -> [EventListener; 3] {
    let (shadow, mailbox) = (root.clone(), mailbox.clone());
    browser::listen(root, move |chosen| {
        // Files that are not in Unicode mostly come from a computer in the player's own language.
        let is_chinese = matches!(shadow.query_selector(".app:lang(zh)"), Ok(Some(_)));
        let is_large = matches!(shadow.query_selector("[data-large=true]"), Ok(Some(_)));
        let largest = if is_large { files::LARGEST_PROFILE } else { files::LARGEST };
        read(chosen, largest, if is_chinese { "cn" } else { "com" }, mailbox.clone());
    })
}

pub fn read_text(text: &str, mailbox: Mailbox) {
    read(Vec::from_iter(browser::with_text(text)), files::LARGEST_PROFILE, "com", mailbox);
}

fn read(chosen: Vec<File>, largest: usize, region: &str, mailbox: Mailbox) {
    let (mut admitted, mut verdicts, mut batch) = (Vec::new(), Vec::new(), 0);
    for file in chosen {
        let verdict = files::admit(file.size() as usize, largest, &mut batch);
        admitted.extend(verdict.is_ok().then(|| file.clone()));
        verdicts.push((file.name(), verdict));
    }
    browser::read(&admitted, region, move |texts| {
        let mut texts = texts.map(Vec::into_iter);
        let mut next_text = || match texts.as_mut().map(|texts| texts.next().flatten()) {
            Some(Some(text)) => files::check_text(&text),
            Some(None) => Err(files::unreadable()),
            None => Err(files::no_decoder()),
        };
        let open = |(name, verdict): (String, Result<(), Phrase>)| OpenedFile {
            name,
            text: verdict.and_then(|()| next_text()),
        };
        mailbox.post(Message::Files(verdicts.into_iter().map(open).collect()));
    });
}
