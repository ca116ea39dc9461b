//! Every profile on this device, and the ways to add one: by name, or from a file.

use ui::{Phrase, Route, View, view};

use super::{Export, ProfileScreen, book, display_name};
use crate::context::{Context, Destination, Screen};
use crate::files::{self, OpenedFile};
use crate::pieces;
use crate::store::profiles::owner;
use crate::store::{Profile, profile_key};
use crate::words::{common, profiles as words};

#[derive(Default)]
pub struct ProfileList {
    typed: String,
    /// Each name, with how many games it has played.
    profiles: Vec<(String, usize)>,
    /// Imports whose names are taken. The player is asked about the first.
    clashes: Vec<Export>,
    imported: Vec<Phrase>,
    refusals: Vec<Phrase>,
}

#[derive(Clone)]
pub enum ListAction {
    Type(String),
    Open,
    Show(String),
    KeepBoth,
    Replace,
    Skip,
}

impl ProfileList {
    fn read_profiles(&mut self, cx: &Context) {
        let (keys, mut profiles) = (cx.store.played_keys(), cx.store.profiles());
        // Games outlive a damaged profile entry.
        for name in keys.iter().map(|key| owner(key)) {
            if profiles.iter().all(|profile| profile_key(&profile.name) != name) {
                profiles.push(cx.store.open_profile(name));
            }
        }
        profiles.sort_by_cached_key(|profile| profile_key(&profile.name));
        let listed = |profile: Profile| {
            let name = profile_key(&profile.name);
            let games = games_of(&profile, keys.iter().filter(|key| owner(key) == name).count());
            (profile.name, games)
        };
        self.profiles = profiles.into_iter().map(listed).collect();
    }

    fn forget_imports(&mut self) {
        (self.imported, self.refusals) = (Vec::new(), Vec::new());
    }

    fn import(&mut self, export: &Export, cx: &mut Context) {
        let (name, games) = (&export.profile.name, games_of(&export.profile, export.games.len()));
        if export.store(&cx.store) {
            let said = Phrase::new(|lang| words::imported(lang, display_name(lang, name), games));
            self.imported.push(said);
            super::retire_oldest(&cx.store);
        } else {
            self.refusals.push(Phrase::new(|lang| words::no_room(lang, display_name(lang, name))));
        }
        self.read_profiles(cx);
    }

    fn games_by(&self, name: &str) -> Option<usize> {
        let known = self.profiles.iter().find(|(known, _)| profile_key(known) == profile_key(name));
        known.map(|(_, games)| *games)
    }

    fn clash_view(&self, cx: &Context, export: &Export) -> View<ListAction> {
        let (lang, name) = (cx.lang, &export.profile.name);
        let (here, in_file) =
            (self.games_by(name).unwrap_or(0), games_of(&export.profile, export.games.len()));
        view!(ProfileClash {
            question: words::clash(lang, display_name(lang, name), here, in_file),
            both_label: words::keep_both(lang),
            keep_both: ListAction::KeepBoth,
            replace_label: words::replace(lang),
            replace: ListAction::Replace,
            skip_label: words::cancel(lang),
            cancel: ListAction::Skip
        })
        .key(self.clashes.len())
    }
}

fn games_of(profile: &Profile, records: usize) -> usize {
    profile.earlier.iter().map(book::count).fold(records, usize::saturating_add)
}

impl Destination for ProfileList {
    const NAME: &str = "profiles";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(Self::default)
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
        self.forget_imports();
        self.read_profiles(cx);
    }

    fn update(&mut self, action: ListAction, cx: &mut Context) {
        match action {
            ListAction::Type(name) => {
                self.typed = name;
                self.forget_imports();
            }
            ListAction::Open => {
                let name = cx.store.open_profile(&std::mem::take(&mut self.typed)).name;
                cx.open(ProfileScreen::new(name));
            }
            ListAction::Show(name) => cx.open(ProfileScreen::new(name)),
            ListAction::KeepBoth => {
                let export = self.clashes.remove(0).renamed(&cx.store);
                self.import(&export, cx);
            }
            ListAction::Replace => {
                let export = self.clashes.remove(0);
                self.import(&export, cx);
            }
            ListAction::Skip => {
                self.clashes.remove(0);
            }
        }
    }

    fn open_files(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        self.forget_imports();
        for OpenedFile { name, text } in opened {
            match text.and_then(|text| Export::read(&text)) {
                Ok(export) if export.is_taken(&cx.store) => self.clashes.push(export),
                Ok(export) => self.import(&export, cx),
                Err(cause) => self.refusals.push(files::refusal(&name, &cause)),
            }
        }
        self.read_profiles(cx);
    }

    fn view(&self, cx: &Context) -> View<ListAction> {
        let lang = cx.lang;
        let (error, is_blank) =
            (pieces::name_error(lang, &self.typed), profile_key(&self.typed).is_empty());
        let is_new = !is_blank && self.games_by(&self.typed).is_none();
        let row = |(name, games): &(String, usize)| {
            view!(ProfileRow {
                name: display_name(lang, name),
                games: super::count_of_games(lang, *games),
                profile: ListAction::Show(name.clone())
            })
        };
        let lines = |lines: &[Phrase]| -> Vec<View<ListAction>> {
            lines.iter().map(|line| pieces::paragraph(line.say(lang))).collect()
        };
        view!(ProfileList {
            name_label: words::your_name(lang),
            typed: &self.typed,
            name: ListAction::Type,
            open_label: if is_new { words::create(lang) } else { words::open(lang) },
            open_profile: (!is_blank && error.is_none()).then_some(ListAction::Open),
            error,
            about: words::about_profiles(lang),
            profiles: self.profiles.iter().map(row),
            picker: files::picker(lang, words::import(lang)),
            clash: self.clashes.first().map(|export| self.clash_view(cx, export)),
            imported: lines(&self.imported),
            refusals: lines(&self.refusals)
        })
    }
}
