//! The ways to hand a lesson out: as a link in several forms, or as a file.

use super::address::{Address, AddressError};
use super::{Teach, TeachAction, snippets, words};
use crate::app::Context;
use crate::link;
use crate::view::View;
use crate::words::Phrase;

#[derive(Clone, Copy, PartialEq)]
pub enum LessonFile {
    Single,
    Scorm,
}

impl LessonFile {
    fn name(self) -> &'static str {
        match self {
            Self::Single => courseware::SINGLE_FILE,
            Self::Scorm => courseware::SCORM_FILE,
        }
    }
}

impl Teach {
    /// The typed one, else this page's own if a link to it would open with the link's options.
    pub(super) fn address(&self, cx: &Context) -> Result<Address, AddressError> {
        match self.typed_address.trim() {
            "" if !cx.page().is_ours || cx.store.host().has_settings_inside() => {
                Err(AddressError::OnlyHere)
            }
            "" => Address::read(&cx.page().address),
            typed => Address::read(typed),
        }
    }

    pub(super) fn save(&mut self, file: LessonFile, cx: &mut Context) {
        if file == LessonFile::Scorm {
            self.lesson.is_graded = true;
            self.refresh(cx);
        }
        if !self.outcome.errors.is_empty() {
            return;
        }
        let (page, settings) =
            (cx.store.host().single_file(), link::query(&self.outcome.parameters));
        let (media_type, made) = match file {
            LessonFile::Single => {
                ("text/html", courseware::with_settings(&page, &settings).map(Vec::from))
            }
            LessonFile::Scorm => ("application/zip", courseware::scorm_package(&page, &settings)),
        };
        let Ok(bytes) = made else { return cx.notify(Phrase::new(words::not_made)) };
        cx.download(file.name().into(), media_type, bytes);
        cx.announce(words::saved(cx.lang, file.name()));
        self.saved = Some(file);
    }

    pub(super) fn ways(&self, cx: &Context) -> View {
        let (lang, parameters) = (cx.lang, &self.outcome.parameters);
        let (address, is_sound) = (self.address(cx), self.outcome.errors.is_empty());
        let is_typed = !self.typed_address.trim().is_empty();
        let (hint, error) = match &address {
            Ok(address) if address.is_private => (words::private_address(lang), None),
            Ok(_) => (words::address_hint(lang), None),
            Err(_) if !is_typed => (words::no_address(lang), None),
            Err(AddressError::OnlyHere) => ("", Some(words::only_here(lang))),
            Err(AddressError::NotAnAddress) => ("", Some(words::not_an_address(lang))),
        };
        let view = View::new("teach-ways")
            .text("heading", words::hand_out(lang))
            .text("address-label", words::address(lang))
            .text("typed-address", &self.typed_address)
            .text("example", address.as_ref().map_or("https://…", |address| &address.page))
            .edit("address", TeachAction::Address)
            .text("address-hint", hint)
            .flag("is-refused", error.is_some())
            .text_if("error", error)
            .text("link-label", words::copy_link(lang))
            .text("link-hint", words::link_hint(lang))
            .text("qr-label", words::show_qr(lang))
            .text("qr-hint", words::qr_hint(lang))
            .text("iframe-label", words::copy_iframe(lang))
            .text("iframe-hint", words::iframe_hint(lang))
            .text("tag-label", words::copy_tag(lang))
            .text("tag-hint", words::tag_hint(lang))
            .text("file-label", words::save_file(lang))
            .text("file-hint", words::file_hint(lang))
            .press_if("save-file", is_sound, TeachAction::Save(LessonFile::Single))
            .text("scorm-label", words::save_scorm(lang))
            .text("scorm-hint", words::scorm_hint(lang))
            .press_if("save-scorm", is_sound, TeachAction::Save(LessonFile::Scorm))
            .text_if("unsound", (!is_sound).then(|| words::mend_first(lang)))
            .text_if("saved", self.saved.map(|file| words::saved(lang, file.name())))
            .text_if("blocked", cx.page().is_embedded.then(|| words::if_blocked(lang)));
        let Some(address) = address.ok().filter(|_| is_sound) else { return view };
        let link = snippets::link(&address, parameters);
        let page_lang = self.lesson.lang.unwrap_or(lang);
        let tag = snippets::tag(&address, parameters, page_lang);
        // Whoever works from the single file has most likely hosted that, whatever they called it.
        let has_script = !address.is_single_file() && !cx.store.host().is_single_file();
        view.text("link", &link)
            .press("copy-link", TeachAction::Copy(link.clone()))
            .press("show-qr", TeachAction::Project(link))
            .press(
                "copy-iframe",
                TeachAction::Copy(snippets::iframe(&address, parameters, page_lang)),
            )
            .press_if("copy-tag", has_script, TeachAction::Copy(tag))
            .text_if("no-tag", (!has_script).then(|| words::no_tag(lang)))
    }
}
