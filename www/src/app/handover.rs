//! What the light build leaves to the full one: screens, and making room in storage.

use push_your_luck::{GameId, Record};
use serde::{Deserialize, Serialize};

use super::{Context, words};
use crate::json;
use crate::store::Preferences;
use crate::words::Phrase;

#[derive(Clone, Serialize, Deserialize)]
pub enum FullScreen {
    OpenRecord,
    Profiles,
    Profile(String),
    /// A profile that is opened from the end of this game.
    ProfileAfter(String, Box<Record>),
}

/// What the element carries from one build to the other, since storage may be denied.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    pub screen: FullScreen,
    pub preferences: Preferences,
}

impl Context {
    #[cfg(feature = "full")]
    pub fn open_full(&mut self, screen: FullScreen) {
        use crate::full::open_record::OpenRecord;
        use crate::full::profiles::{ProfileList, ProfileScreen};
        match screen {
            FullScreen::OpenRecord => self.open(OpenRecord::default()),
            FullScreen::Profiles => self.open(ProfileList::default()),
            FullScreen::Profile(name) | FullScreen::ProfileAfter(name, _) => {
                self.open(ProfileScreen::new(name))
            }
        }
    }

    #[cfg(not(feature = "full"))]
    pub fn open_full(&mut self, screen: FullScreen) {
        use crate::options::Choice;
        let mut preferences = Preferences::default();
        preferences.lang = Some(self.lang.id().into());
        preferences.pace = Some(self.pace.id().into());
        preferences.coach = Some(self.coach.id().into());
        preferences.sound = Some(self.sound);
        preferences.keys = Some(self.keys);
        for game in GameId::ALL {
            preferences.set_rules(game, self.rules(game));
        }
        self.progress = Some(0.3);
        self.emit(super::Effect::MoveToFull(json::write(&Handover { screen, preferences })));
    }

    /// Only the full build can add up records, so the light one has it do that.
    pub fn retire_oldest_records(&mut self) {
        if !self.store.is_crowded() {
            return;
        }
        #[cfg(not(feature = "full"))]
        self.emit(super::Effect::RetireRecords);
        #[cfg(feature = "full")]
        if crate::full::profiles::retire_oldest(&self.store) {
            self.note_records_gave_way();
        }
    }

    pub(super) fn note_records_gave_way(&mut self) {
        self.notify(Phrase::new(|lang| words::gave_way(lang, crate::store::MOST_RECORDS)));
    }

    pub(super) fn note_full_build_failed(&mut self) {
        self.progress = None;
        self.notify(Phrase::new(words::not_loaded));
    }

    /// Carries on where the light build left off, if it did.
    #[cfg(feature = "full")]
    pub(super) fn take_over(&mut self) -> bool {
        let handover = self.page().handover.as_deref().and_then(json::parse);
        let Some(Handover { screen, preferences }) = handover else { return false };
        self.set_lang(preferences.lang().unwrap_or(self.lang));
        (self.pace, self.coach) = (preferences.pace(), preferences.coach());
        (self.sound, self.keys) = (preferences.sound == Some(true), preferences.keys == Some(true));
        self.rules = GameId::ALL.map(|game| preferences.rules(game));
        self.store.set_game_at_table(None);
        self.start_over(vec![crate::screens::root(self)]);
        if let FullScreen::ProfileAfter(_, record) = &screen
            && let Some(table) = crate::screens::table::Table::finished(record)
        {
            self.open(table);
        }
        self.open_full(screen);
        true
    }
}
