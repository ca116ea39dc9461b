//! The ways to hand a lesson out: as a link in several forms, or as a file.

use platform::Download;
use play::context::Context;
use play::link;
use ui::{Phrase, View, view};

use super::{LessonAction, Teach, snippets};
use crate::packaging;
use crate::words::teach as words;

#[derive(Clone, Copy, PartialEq)]
pub enum LessonFile {
    Single,
    Scorm,
}

impl LessonFile {
    fn name(self) -> &'static str {
        match self {
            Self::Single => packaging::SINGLE_FILE,
            Self::Scorm => packaging::SCORM_FILE,
        }
    }
}

impl Teach {
    pub(super) fn save(&mut self, file: LessonFile, cx: &mut Context) {
        let outcome = match file {
            LessonFile::Single => self.lesson.outcome(cx),
            LessonFile::Scorm => self.lesson.as_assignment().outcome(cx),
        };
        let fault = self.trial.fault().filter(|_| outcome.trial.is_some());
        if let Some(error) = outcome.errors.into_iter().next().or(fault) {
            cx.notify(error);
            return;
        }
        let (page, settings) = (cx.store.host().single_file(), link::query(&outcome.parameters));
        let (media_type, made) = match file {
            LessonFile::Single => {
                ("text/html", packaging::with_settings(&page, &settings).map(Vec::from))
            }
            LessonFile::Scorm => ("application/zip", packaging::scorm_package(&page, &settings)),
        };
        let Ok(bytes) = made else {
            cx.notify(Phrase::new(words::not_made));
            return;
        };
        let same_form = cx.page().link(&format!("view=teach&{settings}"));
        cx.download(Download { name: file.name().into(), mime: media_type, bytes }, same_form);
        cx.announce(words::saved(cx.lang, file.name()));
        self.saved = Some(file);
    }

    pub(super) fn ways(&self, cx: &Context) -> View<LessonAction> {
        let (lang, parameters) = (cx.lang, &self.outcome.parameters);
        let (address, is_sound) = (self.hosting.address(cx), self.outcome.errors.is_empty());
        let usable = address.as_ref().ok().filter(|_| is_sound);
        let page_lang = self.lesson.lang.unwrap_or(lang);
        let link = usable.map(|address| snippets::link(address, parameters));
        let iframe = usable.map(|address| snippets::iframe(address, parameters, page_lang));
        // Whoever works from the single file has most likely hosted that, whatever they called it.
        let with_script =
            usable.filter(|it| !it.is_single_file() && !cx.store.host().is_single_file());
        let tag = with_script.map(|address| snippets::tag(address, parameters, page_lang));
        view!(TeachWays {
            heading: words::hand_out(lang),
            address: self.hosting.field(cx).map(LessonAction::Address),
            link_label: words::copy_link(lang),
            link_hint: words::link_hint(lang),
            qr_label: words::show_qr(lang),
            qr_hint: words::qr_hint(lang),
            iframe_label: words::copy_iframe(lang),
            iframe_hint: words::iframe_hint(lang),
            tag_label: words::copy_tag(lang),
            tag_hint: words::tag_hint(lang),
            file_label: words::save_file(lang),
            file_hint: words::file_hint(lang),
            save_file: is_sound.then_some(LessonAction::Save(LessonFile::Single)),
            scorm_label: words::save_scorm(lang),
            scorm_hint: words::scorm_hint(lang),
            save_scorm: is_sound.then_some(LessonAction::Save(LessonFile::Scorm)),
            unsound: (!is_sound).then(|| words::mend_first(lang)),
            saved: self.saved.map(|file| words::saved(lang, file.name())),
            link: link.as_ref(),
            copy_link: link.clone().map(LessonAction::Copy),
            show_qr: link.map(LessonAction::Project),
            copy_iframe: iframe.map(LessonAction::Copy),
            no_tag: (usable.is_some() && tag.is_none()).then(|| words::no_tag(lang)),
            copy_tag: tag.map(LessonAction::Copy)
        })
    }
}
