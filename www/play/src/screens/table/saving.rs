//! Saves a game in play, and finds it again.

use push_your_luck::{Game, Seed};
use ui::Phrase;

use super::Session;
use crate::context::Context;
use crate::options::Parameters;
use crate::store::{SavedGame, Slot, Store};
use crate::words::table as words;

impl Session {
    /// The game that the options start, or the unfinished one that they started before.
    pub fn of_options(cx: &Context) -> Option<Self> {
        let game = cx.options.game?;
        let mut seats = cx.options.seats(game);
        cx.store.preferences().name_lone_person(&mut seats);
        let begun = cx.store.saved_games(&cx.options.origin(cx.page())).into_iter();
        let mut begun = begun.filter(|(_, saved)| saved.occasion.is_plain());
        let resumed = begun.find_map(|(slot, saved)| Self::resume(slot, saved, &cx.store));
        resumed.or_else(|| Self::new(game, cx.rules(game), seats, cx).ok())
    }

    /// The game that is [`Self::saved_as`] `name`.
    pub fn saved(name: &str, cx: &Context) -> Option<Self> {
        let (slot, saved) = cx.store.saved_game(name)?;
        Self::resume(slot, saved, &cx.store)
    }

    /// The game that only this tab knows, since it has had no move or could not be saved.
    pub fn noted(cx: &Context) -> Option<Self> {
        let saved: SavedGame = cx.store.noted(&note_key(&cx.options.origin(cx.page())))?;
        Some(Self::of_saved(Game::replay(&saved.record).ok()?, saved))
    }

    pub fn resume(slot: Slot, saved: SavedGame, store: &Store) -> Option<Self> {
        if saved.record.real_dice {
            return None;
        }
        let mut session = Self::of_saved(store.replay_saved(&slot, &saved)?, saved);
        session.slot = slot;
        Some(session)
    }

    fn of_saved(game: Game, saved: SavedGame) -> Self {
        let mut session = Self::unsaved(game, Seed::new(&saved.seed), saved.number);
        (session.origin, session.seating) = (saved.origin, saved.seating);
        (session.master_missed, session.occasion) = (saved.master_missed, saved.occasion);
        session
    }

    pub fn save(&mut self, cx: &mut Context) {
        // A saved game is only its record, and could not go on without the stand-in.
        // An assignment keeps its own games.
        if self.has_stand_in() || cx.supervisor.is_some() {
            return;
        }
        if std::mem::replace(&mut self.is_saved, true) {
            return;
        }
        let has_begun = !self.game().moves().is_empty();
        if has_begun && self.seating.is_empty() {
            self.update_seating(&cx.store);
        }
        let is_split = cx.store.has_changed_elsewhere(&self.slot);
        if has_begun && (is_split || self.saved_as().is_none()) {
            self.claim_attempt(is_split, cx);
        }
        let saved = SavedGame {
            origin: self.origin.clone(),
            saved_at: cx.store.host().now(),
            seed: self.seed.as_str().into(),
            number: self.number,
            record: self.game().record().clone(),
            seating: self.seating.clone(),
            master_missed: self.master_missed,
            occasion: self.occasion.clone(),
        };
        if has_begun {
            cx.store.save_game(&mut self.slot, &saved);
            if is_split && !cx.store.has_changed_elsewhere(&self.slot) {
                cx.notify(Phrase::new(words::split));
            }
        }
        if self.saved_as().is_none() {
            cx.store.note_in_tab(&note_key(&self.origin), &saved);
        }
    }

    pub(super) fn update_seating(&mut self, store: &Store) {
        self.seating = store.seat_profiles(self.players(), &self.seating);
    }

    /// `None` until it has been saved.
    pub fn saved_as(&self) -> Option<&str> {
        self.slot.name()
    }

    pub fn discard(&self, cx: &Context) {
        cx.store.discard_game(&self.slot);
    }
}

fn note_key(origin: &str) -> String {
    format!("unsaved-game:{origin}")
}

/// The games that Home offers to continue, latest first. They include those that links started,
/// but not those of a locked lesson or of another element.
pub fn unfinished_games(cx: &Context) -> Vec<(Slot, SavedGame)> {
    let (page, origin) = (cx.page(), cx.options.origin(cx.page()));
    let has_fixed_options = cx.options.locked || (page.is_ours && page.is_embedded);
    let place = (!page.is_ours).then_some(page.place.as_str());
    let is_from_link = |saved: &SavedGame| {
        let options = Parameters::parse(&saved.origin);
        options.get("place") == place && !options.has("locked")
    };
    let mut games = cx.store.all_saved_games();
    games
        .retain(|(_, saved)| saved.origin == origin || (!has_fixed_options && is_from_link(saved)));
    games
}
