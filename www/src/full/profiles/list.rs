//! Every profile on this device, and the ways to add one: by name, or from a file.

use super::{Export, ProfileScreen, book, display_name, words};
use crate::app::{self, Action, Context, FrameAction, FullScreen, Screen};
use crate::full::files::{self, OpenedFile};
use crate::pieces;
use crate::store::profiles::owner;
use crate::store::{Profile, profile_key};
use crate::view::View;
use crate::words::Phrase;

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
            cx.retire_oldest_records();
        } else {
            self.refusals.push(Phrase::new(|lang| words::no_room(lang, display_name(lang, name))));
        }
    }

    fn games_by(&self, name: &str) -> Option<usize> {
        let known = self.profiles.iter().find(|(known, _)| profile_key(known) == profile_key(name));
        known.map(|(_, games)| *games)
    }

    fn clash_view(&self, cx: &Context, export: &Export) -> View {
        let (lang, name) = (cx.lang, &export.profile.name);
        let (here, in_file) =
            (self.games_by(name).unwrap_or(0), games_of(&export.profile, export.games.len()));
        View::new("profile-clash")
            .key(self.clashes.len())
            .text("question", words::clash(lang, display_name(lang, name), here, in_file))
            .text("both-label", words::keep_both(lang))
            .press("keep-both", ListAction::KeepBoth)
            .text("replace-label", words::replace(lang))
            .press("replace", ListAction::Replace)
            .text("skip-label", words::cancel(lang))
            .press("cancel", ListAction::Skip)
    }
}

fn games_of(profile: &Profile, records: usize) -> usize {
    profile.earlier.iter().map(book::count).fold(records, usize::saturating_add)
}

impl Screen for ProfileList {
    fn title(&self, cx: &Context) -> String {
        app::words::profiles(cx.lang).into()
    }

    fn resume(&mut self, cx: &mut Context) {
        self.forget_imports();
        self.read_profiles(cx);
    }

    fn update(&mut self, action: Action, cx: &mut Context) {
        let Action::ProfileList(action) = action else { return };
        match action {
            ListAction::Type(name) => {
                self.typed = name;
                return self.forget_imports();
            }
            ListAction::Open => {
                let name = cx.store.open_profile(&std::mem::take(&mut self.typed)).name;
                return cx.open(ProfileScreen::new(name));
            }
            ListAction::KeepBoth => {
                let export = self.clashes.remove(0).renamed(&cx.store);
                self.import(&export, cx);
            }
            ListAction::Replace => {
                let export = self.clashes.remove(0);
                self.import(&export, cx);
            }
            ListAction::Skip => drop(self.clashes.remove(0)),
        }
        self.read_profiles(cx);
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

    fn view(&self, cx: &Context) -> View {
        let lang = cx.lang;
        let (error, is_blank) =
            (pieces::name_error(lang, &self.typed), profile_key(&self.typed).is_empty());
        let is_new = !is_blank && self.games_by(&self.typed).is_none();
        let row = |(name, games): &(String, usize)| {
            View::new("profile-row")
                .text("name", display_name(lang, name))
                .text("games", words::games(lang, *games))
                .press("profile", FrameAction::Open(FullScreen::Profile(name.clone())))
        };
        let lines = |lines: &[Phrase]| -> Vec<View> {
            lines.iter().map(|line| pieces::paragraph(line.say(lang))).collect()
        };
        View::new("profile-list")
            .text("name-label", words::your_name(lang))
            .text("typed", &self.typed)
            .edit("name", ListAction::Type)
            .text("open-label", if is_new { words::create(lang) } else { words::open(lang) })
            .press_if("open-profile", !is_blank && error.is_none(), ListAction::Open)
            .text_if("error", error)
            .text("about", words::about_profiles(lang))
            .children("profiles", self.profiles.iter().map(row))
            .child("picker", files::picker(lang, words::import(lang)))
            .children("clash", self.clashes.first().map(|export| self.clash_view(cx, export)))
            .children("imported", lines(&self.imported))
            .children("refusals", lines(&self.refusals))
    }
}
