//! A profile as a file.

use serde::{Deserialize, Serialize};
use ui::Phrase;

use super::Totals;
use super::book::{self, Book};
use crate::files::{self, Document, Format};
use crate::pieces::{is_too_long, name_error};
use crate::records;
use crate::store::{MOST_RECORDS, PlayedGame, Profile, Store};
use crate::words::profiles as words;

/// In the year 5138. Keys hold the time in a fixed number of digits.
const LATEST_TIME: f64 = 1e14;
const MOST_OUTCOMES: f64 = 1e9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    version: u32,
    pub profile: Profile,
    /// Latest first.
    pub games: Vec<PlayedGame>,
}

impl Export {
    pub fn of(book: &Book) -> Self {
        let games = book.entries.iter().map(|entry| entry.played.clone()).collect();
        Self { version: Format::Profile.version(), profile: book.profile.clone(), games }
    }

    /// Accepts the whole file or none of it.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let mut export: Self = Document::parse(text)?.read(Format::Profile)?;
        export.profile.name = export.profile.name.trim().into();
        if is_too_long(&export.profile.name) {
            return Err(Phrase::new(|lang| {
                name_error(lang, &export.profile.name).unwrap_or_default()
            }));
        }
        if export.games.len() > MOST_RECORDS {
            return Err(Phrase::new(|lang| words::too_many_games(lang, MOST_RECORDS)));
        }
        if !export.profile.earlier.iter().all(is_possible) {
            return Err(Phrase::new(words::impossible_totals));
        }
        for (played, number) in export.games.iter_mut().zip(1..) {
            check(played).map_err(|cause| files::in_game(number, &cause))?;
        }
        Ok(export)
    }

    /// Whether storing it would overwrite anything.
    pub fn is_taken(&self, store: &Store) -> bool {
        let name = &self.profile.name;
        store.profile(name).is_some() || !book::keys_of(store, name).is_empty()
    }

    /// As "Ann 2", or the first such name that is free.
    pub fn renamed(mut self, store: &Store) -> Self {
        let stem: String = self.profile.name.chars().take(90).collect();
        for number in 2.. {
            self.profile.name = format!("{stem} {number}").trim().into();
            if !self.is_taken(store) {
                break;
            }
        }
        self
    }

    /// Takes the place of any profile of its name. If storage refuses, nothing changes.
    pub fn store(&self, store: &Store) -> bool {
        let replaced = book::keys_of(store, &self.profile.name);
        let is_stored = book::store_all(store, &self.profile, self.games.iter());
        if is_stored {
            replaced.iter().for_each(|key| store.remove(key));
        }
        is_stored
    }
}

fn check(played: &mut PlayedGame) -> Result<(), Phrase> {
    let game = records::replay(&played.record)?;
    let field = match played {
        _ if !game.is_over() => return Err(Phrase::new(words::unfinished)),
        PlayedGame { seat, .. } if *seat >= game.referee().players().len() => "seat",
        PlayedGame { ended_at, .. } if !(0.0..LATEST_TIME).contains(ended_at) => "endedAt",
        PlayedGame { accuracy: Some(score), .. } if !(0.0..=100.0).contains(score) => "accuracy",
        _ => {
            // As the referee writes it, whatever an editor did to its spelling.
            played.record = game.record().clone();
            return Ok(());
        }
    };
    Err(Phrase::new(|lang| words::out_of_range(lang, field)))
}

fn is_possible(totals: &Totals) -> bool {
    let is_luck = |luck: &[[f64; 2]]| {
        luck.len() <= 14 && luck.as_flattened().iter().all(|n| (0.0..MOST_OUTCOMES).contains(n))
    };
    is_luck(&totals.own_luck)
        && is_luck(&totals.others_luck)
        && totals.opponents.len() <= Totals::MOST_OPPONENTS
        && totals.opponents.iter().all(|(player, _)| !is_too_long(&player.name))
        && totals.bests.len() <= 100
}
