//! Every profile on this device, and the ways to add one: by name, or from a file.

use ui::{Lang, Phrase, Route, View, view};

use super::import::{Decision, Importer};
use super::{Export, ProfileScreen, display_name};
use crate::context::{Context, Destination, Screen};
use crate::files::{self, OpenedFile};
use crate::pieces;
use crate::store::{GameCounts, Profile, TypedText, name_key};
use crate::words::{common, profiles as words};

#[derive(Default)]
pub struct ProfileList {
    typed: TypedText,
    pasted: TypedText,
    shows_paste: bool,
    counts: GameCounts,
    /// Each with how many games it has played.
    profiles: Vec<(Profile, usize)>,
    importer: Importer,
}

#[derive(Clone)]
pub enum ListAction {
    Type(String),
    Open,
    Show(Profile),
    Decide(Decision),
    TogglePaste,
    Paste(String),
    ImportPasted,
}

impl ProfileList {
    pub fn new(cx: &Context) -> Self {
        let pasted = TypedText::open("profile-text", &cx.store);
        let typed = TypedText::open("profile-name", &cx.store);
        Self { typed, shows_paste: !pasted.is_blank(), pasted, ..Self::default() }
    }

    fn read_profiles(&mut self, cx: &Context) {
        self.profiles = self.counts.profiles(&cx.store);
        self.profiles.retain(|(profile, games)| {
            !profile.is_guest() || *games > 0 || !profile.progress.is_empty()
        });
    }

    fn clash_view(&self, lang: Lang, export: &Export, here: &Profile) -> View<ListAction> {
        let listed = self.profiles.iter().find(|(profile, _)| profile.id == here.id);
        let (name, games) = (display_name(lang, &here.name), listed.map_or(0, |(_, games)| *games));
        view!(ProfileClash {
            question: words::clash(lang, name, games, export.count()),
            both_label: words::keep_both(lang),
            keep_both: ListAction::Decide(Decision::KeepBoth),
            replace_label: words::replace(lang),
            replace: ListAction::Decide(Decision::Replace),
            skip_label: words::cancel(lang),
            cancel: ListAction::Decide(Decision::Cancel)
        })
        .key(self.importer.files_left())
    }
}

impl Destination for ProfileList {
    const NAME: &str = "profiles";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(|| Self::new(cx))
    }
}

impl Screen for ProfileList {
    type Action = ListAction;

    fn title(&self, cx: &Context) -> String {
        common::profiles(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.importer.forget_results();
        self.counts = GameCounts::open(&cx.store);
        self.storage_changed(cx);
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.importer.advance(cx);
        self.read_profiles(cx);
    }

    fn undone(&mut self, cx: &mut Context) {
        self.resume(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.importer.advance(cx);
    }

    fn has_open_panel(&self) -> bool {
        self.shows_paste
    }

    fn close_panel(&mut self) {
        self.shows_paste = false;
    }

    fn update(&mut self, action: ListAction, cx: &mut Context) {
        match action {
            ListAction::Type(name) => {
                self.typed.set(name, &cx.store);
                self.importer.forget_results();
            }
            ListAction::Open => {
                let profile = cx.store.open_profile(&self.typed.take(&cx.store));
                cx.open(ProfileScreen::new(profile, cx));
            }
            ListAction::Show(profile) => cx.open(ProfileScreen::new(profile, cx)),
            ListAction::Decide(decision) => self.importer.decide(decision, cx),
            ListAction::TogglePaste => self.shows_paste = !self.shows_paste,
            ListAction::Paste(text) => self.pasted.set(text, &cx.store),
            ListAction::ImportPasted => cx.open_as_file(self.pasted.get().into()),
        }
    }

    fn open_files(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        self.importer.open(opened, cx);
    }

    fn view(&self, cx: &Context) -> View<ListAction> {
        let lang = cx.lang;
        let (error, is_blank) =
            (pieces::name_error(lang, self.typed.get()), name_key(self.typed.get()).is_empty());
        let is_typed = |(it, _): &(Profile, _)| name_key(&it.name) == name_key(self.typed.get());
        let is_new = !is_blank && !self.profiles.iter().any(is_typed);
        let row = |(profile, games): &(Profile, usize)| {
            view!(ProfileRow {
                name: display_name(lang, &profile.name),
                games: self.counts.is_loaded().then(|| super::count_of_games(lang, *games)),
                profile: ListAction::Show(profile.clone())
            })
        };
        let lines = |lines: &[Phrase]| -> Vec<View<ListAction>> {
            lines.iter().map(|line| pieces::paragraph(line.say(lang))).collect()
        };
        let question = self.importer.question().filter(|_| self.counts.is_loaded());
        let busy = self.importer.busy_with();
        let busy =
            busy.map(|name| pieces::paragraph(words::importing(lang, display_name(lang, name))));
        view!(ProfileList {
            name_label: words::your_name(lang),
            typed: self.typed.get(),
            name: ListAction::Type,
            open_label: if is_new { words::create(lang) } else { words::open(lang) },
            open_profile: (!is_blank && error.is_none()).then_some(ListAction::Open),
            error,
            about: words::about_profiles(lang),
            profiles: self.profiles.iter().map(row),
            picker: files::large_picker(lang, words::import(lang)),
            toggle_label: words::paste_instead(lang),
            toggle_paste: ListAction::TogglePaste,
            shows_paste: self.shows_paste,
            paste_label: words::paste_here(lang),
            pasted: self.pasted.get(),
            paste: ListAction::Paste,
            import_label: words::import_pasted(lang),
            import_pasted: (!self.pasted.is_blank()).then_some(ListAction::ImportPasted),
            clash: question.map(|(export, here)| self.clash_view(lang, export, here)),
            imported: lines(&self.importer.imported).into_iter().chain(busy),
            refusals: lines(&self.importer.refusals)
        })
    }
}
