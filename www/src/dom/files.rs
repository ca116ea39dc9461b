//! Reads the files that are chosen in a file input, or dropped while one is shown.

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FileList};

use super::{Mailbox, cast};
use crate::app::Message;
use crate::full::files::{self, OpenedFile, words};
use crate::host::glue;
use crate::words::Phrase;

pub fn listen(root: &Element, mailbox: &Mailbox) -> [EventListener; 3] {
    ["change", "dragover", "drop"].map(|name| {
        let (element, mailbox) = (root.clone(), mailbox.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(root, name, options, move |event| {
            hear(event, &element, &mailbox);
        })
    })
}

fn hear(event: &Event, root: &Element, mailbox: &Mailbox) -> Option<()> {
    // Files that are not in Unicode mostly come from a computer in the player's own language.
    let region = root.query_selector(".app:lang(zh)").ok()?.map_or("com", |_| "cn");
    let Some(drag) = cast::drag_event(event) else {
        let input = cast::target(event)?;
        read(&cast::field(&input).files()?, region, mailbox.clone());
        // So that choosing the same file again is a change too.
        cast::field(&input).set_value("");
        return Some(());
    };
    let dragged = drag.data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))?;
    cast::elements(root.query_selector_all("input[type=file]").ok()?).find(super::is_shown)?;
    event.prevent_default();
    read(&dragged.files().filter(|_| event.type_() == "drop")?, region, mailbox.clone());
    Some(())
}

fn read(list: &FileList, region: &str, mailbox: Mailbox) {
    let (admitted, mut verdicts, mut batch) = (Array::new(), Vec::new(), 0);
    for file in (0..list.length()).filter_map(|index| list.get(index)) {
        let verdict = files::admit(file.size() as usize, &mut batch);
        if verdict.is_ok() {
            admitted.push(&file);
        }
        verdicts.push((file.name(), verdict));
    }
    if verdicts.is_empty() {
        return;
    }
    // It is called with the texts of the admitted files, or with an error.
    let deliver = Closure::once_into_js(move |outcome: JsValue| {
        let texts = outcome.dyn_into::<Array>().ok();
        let open = |(name, verdict): (String, Result<(), Phrase>)| OpenedFile {
            name,
            text: verdict.and_then(|()| take_text(texts.as_ref())),
        };
        mailbox.post(Message::Files(verdicts.into_iter().map(open).collect()));
    });
    glue::read_files(&admitted, region).then(&deliver, &deliver);
}

fn take_text(texts: Option<&Array>) -> Result<String, Phrase> {
    let texts = texts.ok_or_else(|| Phrase::new(words::no_decoder))?;
    files::check_text(&texts.shift().as_string().ok_or_else(|| Phrase::new(words::unreadable))?)
}
