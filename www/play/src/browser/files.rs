//! Reads the files that the player opens, within the limits.

use gloo::events::EventListener;
use platform::browser::files as browser;
use platform::browser::files::File;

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
        let opens_zips = matches!(shadow.query_selector("[data-zips=true]"), Ok(Some(_)));
        read(chosen, largest, if is_chinese { "cn" } else { "com" }, opens_zips, mailbox.clone());
    })
}

pub fn read_text(text: &str, mailbox: Mailbox) {
    read(Vec::from_iter(browser::with_text(text)), files::LARGEST_PROFILE, "com", false, mailbox);
}

fn read(chosen: Vec<File>, largest: usize, region: &str, opens_zips: bool, mailbox: Mailbox) {
    let (mut admitted, mut verdicts, mut batch) = (Vec::new(), Vec::new(), 0);
    for file in chosen {
        let verdict = files::admit(file.size() as usize, largest, &mut batch);
        admitted.extend(verdict.is_ok().then(|| file.clone()));
        verdicts.push((file.name(), verdict));
    }
    browser::read(&admitted, region, opens_zips, move |read| {
        let (mut read, mut opened) = (read.map(Vec::into_iter), Vec::new());
        for (name, verdict) in verdicts {
            match verdict
                .and_then(|()| read.as_mut().and_then(Iterator::next).ok_or_else(files::no_decoder))
            {
                Ok(parts) => opened.extend(
                    parts.into_iter().map(|(path, text)| OpenedFile::of_part(&name, &path, text)),
                ),
                Err(cause) => opened.push(OpenedFile { name, text: Err(cause) }),
            }
        }
        mailbox.post(Message::Files(opened));
    });
}
