//! The sliders and the code, and what can be done with the player that they make.

use solver::lab::Subject;

use super::{Act, Build, sliders, words};
use crate::full::lab::LabAction;
use crate::full::lab::player::{examples, slider_code};
use crate::full::lab::words::Words;
use crate::pieces;
use crate::view::View;
use crate::words::Lang;

impl Build {
    pub(super) fn editor(&self, subject: &Subject, lang: Lang) -> View {
        let draft = &self.draft;
        let mode = |(uses_code, label)| {
            pieces::chip(
                label,
                uses_code == draft.uses_code,
                LabAction::Build(Act::UseCode(uses_code)),
            )
        };
        let modes = [(false, words::sliders(lang)), (true, words::code(lang))].map(mode);
        let is_blocked = matches!(self.table.current(), Some(Err(fault)) if fault.is_blocked());
        let is_broken = matches!(self.table.current(), Some(Err(_))) && !is_blocked;
        let view = View::new("lab-editor")
            .text("name-label", words::name(lang))
            .text("typed-name", &draft.name)
            .flag("lacks-name", self.lacks_name)
            .text_if("name-error", self.lacks_name.then(|| words::name_needed(lang)))
            .edit("player-name", |name| LabAction::Build(Act::Rename(name)))
            .children(
                "choices",
                [pieces::chips(words::made_with(lang), modes), self.examples(subject, lang)],
            )
            .text_if("fault", self.fault(lang, subject))
            .text("use-sliders-label", words::use_sliders(lang))
            .press_if("use-sliders", is_blocked, LabAction::Build(Act::UseCode(false)))
            .text("sit-label", words::sit(lang))
            .press_if("sit", self.player().is_some(), LabAction::Build(Act::Sit))
            .text("download-label", words::download(lang))
            .press_if("download", !is_broken, LabAction::Build(Act::Download));
        match draft.code_in_use() {
            Some(code) => view
                .child("maker", self.code_view(subject, lang, code))
                .children("fields", fields(subject, lang)),
            None => view.children("maker", sliders::views(&draft.sliders, subject, lang)),
        }
    }

    /// The student's own comes last. It has its place from the start, so that nothing moves under
    /// a finger that is dragging a slider.
    fn examples(&self, subject: &Subject, lang: Lang) -> View {
        let (draft, examples) = (&self.draft, examples::of(subject.game()).iter());
        let mut chips = Vec::new();
        let mut chip = |label, shows: Option<(bool, Act)>| {
            chips.push(match shows {
                Some((is_shown, act)) => pieces::chip(label, is_shown, LabAction::Build(act)),
                None => View::new("chip").text("label", label).flag("is-chosen", false),
            });
        };
        if let Some(shown) = draft.code_in_use() {
            let show = |code: String| (code == shown, Act::ShowCode(code));
            examples.for_each(|it| chip((it.name)(lang), Some(show((it.code)(lang).into()))));
            chip(
                words::my_sliders(lang),
                draft.own_sliders.map(|it| show(slider_code::write(&it, lang))),
            );
            chip(words::my_code(lang), draft.own_code.clone().map(show));
        } else {
            let show = |sliders| (sliders == draft.sliders, Act::ShowSliders(sliders));
            examples.for_each(|it| chip((it.name)(lang), Some(show(it.sliders))));
            chip(words::my_sliders(lang), draft.own_sliders.map(show));
        }
        pieces::chips(words::examples(lang), chips)
    }

    fn code_view(&self, subject: &Subject, lang: Lang, code: &str) -> View {
        let label = match subject {
            Subject::Greed(_) => words::greed_code(lang),
            Subject::Cards(_) => words::cards_code(lang),
        };
        View::new("lab-code")
            .text("label", label)
            .text("text", code)
            .flag("is-broken", matches!(self.table.current(), Some(Err(_))))
            .edit("code", |code| LabAction::Build(Act::Type(code)))
    }
}

/// What the code is told of a position.
fn fields(subject: &Subject, lang: Lang) -> impl Iterator<Item = View> {
    let meanings: [Words; 3] = match subject {
        Subject::Greed(_) => [words::dice, words::turn_points, words::scores],
        Subject::Cards(_) => [words::total, words::player, words::dealer],
    };
    subject.fields().into_iter().zip(meanings).map(move |(name, meaning)| {
        View::new("lab-code-field").text("name", name).text("meaning", meaning(lang))
    })
}
