//! A profile as a file.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ui::Phrase;

use crate::files::{self, Document, Format};
use crate::pieces::{is_too_long, name_error};
use crate::records;
use crate::store::{FinishedGame, OldGame, OldProfile, Profile, ProfileGames, Totals};
use crate::words::profiles as words;

/// In the year 5138.
const LATEST_TIME: f64 = 1e14;
/// No choice can cost a hand more than twice what any hand pays.
const MOST_COST: f64 = 100.0;
const MOST_OUTCOMES: f64 = 1e9;
/// Each merge of two profiles of version 1 adds one.
const MOST_EARLIER: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    version: u32,
    pub profile: Profile,
    /// Latest first.
    pub games: Vec<FinishedGame>,
}

/// Version 1, which had no IDs.
#[derive(Deserialize)]
struct OldExport {
    profile: OldProfile,
    games: Vec<OldGame>,
}

impl Export {
    pub fn of(games: &ProfileGames) -> Self {
        Self {
            version: Format::Profile.version(),
            profile: games.profile.clone(),
            games: games.games().filter_map(|game| game.whole()).collect(),
        }
    }

    /// Its games are still to be checked, with [`Self::check_games`].
    pub fn read(text: &str) -> Result<Self, Phrase> {
        let mut export = files::read(text, Format::Profile, Self::from_document)?;
        let profile = &mut export.profile;
        (profile.name, profile.merged_into) = (profile.name.trim().into(), None);
        if is_too_long(&profile.name) {
            return Err(Phrase::new(|lang| name_error(lang, &profile.name).unwrap_or_default()));
        }
        let mut totals = profile.earlier.iter().flat_map(|earlier| &earlier.totals);
        if profile.earlier.len() > MOST_EARLIER || !totals.all(is_possible) {
            return Err(Phrase::new(words::impossible_totals));
        }
        if !profile.progress.is_possible() {
            return Err(Phrase::new(|lang| words::out_of_range(lang, "progress")));
        }
        Ok(export)
    }

    pub fn from_document(document: &Document) -> Result<Self, Phrase> {
        if document.version() != Some(1) {
            return document.read(Format::Profile);
        }
        let OldExport { profile, games } = document.read(Format::Profile)?;
        let games = games.into_iter().map(Into::into).collect();
        Ok(Self { version: Format::Profile.version(), profile: profile.into(), games })
    }

    /// Replays the games at these places.
    pub fn check_games(&mut self, places: Range<usize>) -> Result<(), Phrase> {
        for (played, number) in self.games.iter_mut().zip(1..).take(places.end).skip(places.start) {
            check(played).map_err(|cause| files::in_game(number, &cause))?;
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.profile.earlier_games().saturating_add(self.games.len())
    }
}

fn check(played: &mut FinishedGame) -> Result<(), Phrase> {
    let game = records::replay(&played.record)?;
    let field = match played {
        _ if !game.is_over() => return Err(Phrase::new(words::unfinished)),
        FinishedGame { seat, .. } if *seat >= game.referee().players().len() => "seat",
        FinishedGame { ended_at, .. } if !(0.0..LATEST_TIME).contains(ended_at) => "endedAt",
        FinishedGame { accuracy: Some(score), .. } if !(0.0..=100.0).contains(score) => "accuracy",
        FinishedGame { slips: Some(slips), .. }
            if slips.iter().any(|it| !(0.0..MOST_COST).contains(&it.cost)) =>
        {
            "slips"
        }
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
