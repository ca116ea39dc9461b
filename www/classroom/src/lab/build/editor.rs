//! The sliders and the code, and what can be done with the player that they make.

use play::pieces;
use solver::lab::Subject;
use ui::{Lang, View, view};

use super::shelf::{Shelf, ShelfAction};
use super::{Build, BuildAction, sliders};
use crate::lab::player::{examples, slider_code};
use crate::words::{Words, lab_build as words};

impl Build {
    pub(super) fn editor(&self, subject: &Subject, lang: Lang) -> View<BuildAction> {
        let draft = &self.draft;
        let mode = |(uses_code, label)| {
            pieces::chip(label, uses_code == draft.uses_code, BuildAction::UseCode(uses_code))
        };
        let modes = [(false, words::sliders(lang)), (true, words::code(lang))].map(mode);
        let is_blocked = matches!(self.strategy.current(), Some(Err(fault)) if fault.is_blocked());
        let is_broken = matches!(self.strategy.current(), Some(Err(_))) && !is_blocked;
        let (maker, fields) = match draft.code_in_use() {
            Some(code) => {
                (vec![self.code_view(subject, lang, code)], fields(subject, lang).collect())
            }
            None => (
                sliders::views(&draft.sliders, self.latest_input.as_ref(), subject, lang),
                Vec::new(),
            ),
        };
        view!(LabEditor {
            name_label: words::name(lang),
            typed_name: &draft.name,
            lacks_name: self.lacks_name,
            name_error: self.lacks_name.then(|| words::name_needed(lang)),
            player_name: BuildAction::Rename,
            choices: [pieces::chips(words::made_with(lang), modes), self.examples(subject, lang)],
            versions: if draft.uses_code {
                versions(lang, &draft.own_code, words::my_code(lang))
            } else {
                versions(lang, &draft.own_sliders, words::my_sliders(lang))
            },
            fault: self.fault(lang, subject),
            use_sliders_label: words::use_sliders(lang),
            use_sliders: is_blocked.then_some(BuildAction::UseCode(false)),
            sit_label: words::sit(lang),
            sit: self.player().is_some().then_some(BuildAction::Sit),
            download_label: words::download(lang),
            download: (!is_broken).then_some(BuildAction::Download),
            maker,
            fields
        })
    }

    /// The student's own comes last. It has its place from the start, so that nothing moves under
    /// a finger that is dragging a slider.
    fn examples(&self, subject: &Subject, lang: Lang) -> View<BuildAction> {
        let (draft, examples) = (&self.draft, examples::of(subject.game()).iter());
        let mut chips = Vec::new();
        let mut chip = |label, shows: Option<(bool, BuildAction)>| {
            chips.push(match shows {
                Some((is_shown, action)) => pieces::chip(label, is_shown, action),
                None => view!(LabUnsetExample { label, choose: None::<BuildAction> }),
            });
        };
        let first =
            |open: Option<usize>| (open == Some(0), BuildAction::Shelf(ShelfAction::Open(0)));
        if let Some(shown) = draft.code_in_use() {
            let is_example = draft.own_code.open().is_none();
            let show = |code: String| (is_example && code == shown, BuildAction::ShowCode(code));
            examples.for_each(|it| chip((it.name)(lang), Some(show((it.code)(lang).into()))));
            let sliders = draft.own_sliders.versions().get(draft.own_sliders.open().unwrap_or(0));
            chip(words::my_sliders(lang), sliders.map(|it| show(slider_code::write(it, lang))));
            let own = &draft.own_code;
            chip(words::my_code(lang), own.versions().first().map(|_| first(own.open())));
        } else {
            let own = &draft.own_sliders;
            let show = |sliders| {
                (
                    own.open().is_none() && sliders == draft.sliders,
                    BuildAction::ShowSliders(sliders),
                )
            };
            examples.for_each(|it| chip((it.name)(lang), Some(show(it.sliders))));
            chip(words::my_sliders(lang), own.versions().first().map(|_| first(own.open())));
        }
        pieces::chips(words::examples(lang), chips)
    }

    fn code_view(&self, subject: &Subject, lang: Lang, code: &str) -> View<BuildAction> {
        let label = match subject {
            Subject::Greed(_) => words::greed_code(lang),
            Subject::Cards(_) => words::cards_code(lang),
        };
        view!(LabCode {
            label,
            text: code,
            is_broken: matches!(self.strategy.current(), Some(Err(_))),
            code: BuildAction::Type
        })
    }
}

/// The versions after the first. They come under the editor, so that a new one moves nothing.
fn versions<T: Clone + PartialEq>(
    lang: Lang,
    shelf: &Shelf<T>,
    name: &str,
) -> Option<View<BuildAction>> {
    let count = shelf.versions().len();
    let chip = |place: usize| {
        let is_open = shelf.open() == Some(place);
        pieces::chip(&format!("{name} {}", place + 1), is_open, ShelfAction::Open(place))
    };
    let view = view!(LabVersions {
        chips: (count > 1)
            .then(|| pieces::chips(words::other_versions(lang), (1..count).map(chip))),
        remove_label: words::remove_version(lang),
        remove_version: shelf.open().filter(|_| count > 1).map(|_| ShelfAction::Remove),
        back_label: words::bring_back(lang),
        bring_back: shelf.has_removed().then_some(ShelfAction::BringBack),
    });
    (count > 1 || shelf.has_removed()).then(|| view.map(BuildAction::Shelf))
}

/// What the code is told of a position.
fn fields(subject: &Subject, lang: Lang) -> impl Iterator<Item = View<BuildAction>> {
    let meanings: [Words; 3] = match subject {
        Subject::Greed(_) => [words::dice, words::turn_points, words::scores],
        Subject::Cards(_) => [words::total, words::player, words::dealer],
    };
    subject
        .fields()
        .into_iter()
        .zip(meanings)
        .map(move |(name, meaning)| view!(LabCodeField { name, meaning: meaning(lang) }))
}
