//! Profiles on their way in from files. Each is checked, perhaps asked about, and then stored.

use std::collections::VecDeque;

use ui::Phrase;

use super::{Export, display_name};
use crate::context::Context;
use crate::files::{self, OpenedFile};
use crate::store::{Id, Import, Profile, ProfileBackup, Store};
use crate::words::profiles as words;

/// How many games are replayed before the page gets a turn.
const GAMES_AT_ONCE: usize = 200;

#[derive(Default)]
pub struct Importer {
    /// They are dealt with one at a time, so that each meets the profiles of those before it.
    files: VecDeque<File>,
    pub imported: Vec<Phrase>,
    pub refusals: Vec<Phrase>,
}

struct File {
    name: String,
    export: Export,
    stage: Stage,
}

enum Stage {
    /// This many games have been checked.
    Checking(usize),
    /// The player is asked what to do about this profile, which is here already.
    Asking(Profile),
    /// With the profile that it replaces, if any.
    Storing(Import, Option<Box<ProfileBackup>>),
}

#[derive(Clone, Copy)]
pub enum Decision {
    KeepBoth,
    Replace,
    Cancel,
}

impl Importer {
    pub fn forget_results(&mut self) {
        (self.imported, self.refusals) = (Vec::new(), Vec::new());
    }

    pub fn open(&mut self, opened: Vec<OpenedFile>, cx: &mut Context) {
        self.forget_results();
        for OpenedFile { name, text } in opened {
            match text.and_then(|text| Export::read(&text)) {
                Ok(export) => {
                    self.files.push_back(File { name, export, stage: Stage::Checking(0) })
                }
                Err(cause) => self.refusals.push(files::refusal(&name, &cause)),
            }
        }
        self.advance(cx);
    }

    /// Goes on until it must wait for the timer, the player or the database.
    pub fn advance(&mut self, cx: &mut Context) {
        while let Some(File { name, export, stage }) = self.files.front_mut() {
            match stage {
                Stage::Checking(checked) => {
                    let places = *checked..*checked + GAMES_AT_ONCE;
                    *checked = places.end;
                    match export.check_games(places) {
                        Ok(()) if *checked < export.games.len() => return cx.set_timer(0),
                        Ok(()) => {
                            *stage = ask_or_store(export, &cx.store);
                            return;
                        }
                        Err(cause) => self.refusals.push(files::refusal(name, &cause)),
                    }
                }
                Stage::Asking(_) => return,
                Stage::Storing(import, replaced) => {
                    let name = |lang| display_name(lang, &export.profile.name);
                    match import.is_stored() {
                        None => return,
                        Some(true) => {
                            let count = export.count();
                            self.imported
                                .push(Phrase::new(|lang| words::imported(lang, name(lang), count)));
                            if let Some(replaced) = replaced.take() {
                                offer_undo(export, *replaced, cx);
                            }
                        }
                        Some(false) => {
                            self.refusals
                                .push(Phrase::new(|lang| words::no_room(lang, name(lang))));
                        }
                    }
                }
            }
            self.files.pop_front();
        }
    }

    /// The file and the profile that the player is being asked about.
    pub fn question(&self) -> Option<(&Export, &Profile)> {
        let file = self.files.front()?;
        if let Stage::Asking(here) = &file.stage { Some((&file.export, here)) } else { None }
    }

    /// The name of the profile that is being checked or stored.
    pub fn busy_with(&self) -> Option<&str> {
        let file = self.files.front().filter(|_| self.question().is_none())?;
        Some(&file.export.profile.name)
    }

    pub fn files_left(&self) -> usize {
        self.files.len()
    }

    pub fn decide(&mut self, decision: Decision, cx: &mut Context) {
        let Some(File { export, stage, .. }) = self.files.front_mut() else { return };
        let Stage::Asking(here) = stage else { return };
        let (profile, mut replaced) = (&mut export.profile, None);
        match decision {
            Decision::KeepBoth => {
                (profile.id, profile.name) = (Id::random(), free_name(&profile.name, &cx.store));
            }
            Decision::Replace => {
                profile.id = cx.store.profile(here.id).map_or(here.id, |it| it.id);
                replaced = Some(Box::new(cx.store.back_up_profile(profile.id)));
            }
            Decision::Cancel => {
                self.files.pop_front();
                return self.advance(cx);
            }
        }
        *stage = Stage::Storing(cx.store.replace_profile(profile.clone(), &export.games), replaced);
    }
}

fn offer_undo(Export { profile, games, .. }: &Export, replaced: ProfileBackup, cx: &mut Context) {
    let imported = games.iter().map(|game| game.key(profile.id)).collect();
    let what = Phrase::new(|lang| words::replaced(lang, display_name(lang, &profile.name)));
    cx.offer_undo(what, |cx| {
        cx.store.remove_entries(imported);
        cx.store.restore_profile(replaced);
    });
}

/// A profile is here already if its name is, or if its ID is, under another name.
fn ask_or_store(Export { profile, games, .. }: &Export, store: &Store) -> Stage {
    match store.profile_named(&profile.name).or_else(|| store.profile(profile.id)) {
        Some(here) => Stage::Asking(here),
        None => Stage::Storing(store.add_profile(profile.clone(), games), None),
    }
}

/// `name`, or else "Ann 2" or the first such name that is free.
fn free_name(name: &str, store: &Store) -> String {
    let stem: String = name.chars().take(90).collect();
    let numbered = (2..).map(|number| format!("{stem} {number}").trim().to_string());
    let mut names = [name.to_string()].into_iter().chain(numbered);
    names.find(|name| store.profile_named(name).is_none()).unwrap_or_default()
}
