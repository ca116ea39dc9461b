//! Unfinished games. Each has a key of its own, so that tabs cannot erase each other's.

use platform::Area;
use push_your_luck::{Game, Record};
use serde::{Deserialize, Serialize};

use super::{Id, Occasion, Seating, Store, Trouble, format};

const KIND: &str = "game:";
/// Past this many, the game left longest ago is removed.
pub(super) const MOST_SAVED: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedGame {
    /// The options that it began with.
    pub origin: String,
    pub saved_at: f64,
    pub seed: String,
    pub number: u32,
    pub record: Record,
    /// Version 1 had none.
    #[serde(default)]
    pub seating: Seating,
    /// Whether Calculator has made a choice for Master, since the solver was missing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub master_missed: bool,
    #[serde(default, skip_serializing_if = "Occasion::is_plain")]
    pub occasion: Occasion,
}

/// Where one table keeps its game.
#[derive(Clone, Default)]
pub struct Slot {
    key: String,
    /// What this table last stored there. Anything else is another tab's progress.
    text: Option<String>,
}

impl Slot {
    /// `None` until a game has been stored in it.
    pub fn name(&self) -> Option<&str> {
        self.text.as_ref().and(self.key.strip_prefix(KIND))
    }
}

impl Store {
    /// The unfinished games that began with `origin`, latest first.
    pub fn saved_games(&self, origin: &str) -> Vec<(Slot, SavedGame)> {
        let mut games = self.all_saved_games();
        games.retain(|(_, game)| game.origin == origin);
        games
    }

    /// The game whose slot has this [`Slot::name`].
    pub fn saved_game(&self, name: &str) -> Option<(Slot, SavedGame)> {
        self.open(format!("{KIND}{name}"))
    }

    /// Whether the daily game with this attempt's ID can be continued.
    pub fn has_saved_attempt(&self, attempt: Id) -> bool {
        self.all_saved_games().iter().any(|(_, game)| game.occasion.attempt == Some(attempt))
    }

    pub fn save_game(&self, slot: &mut Slot, game: &SavedGame) {
        if !self.owns(slot) {
            slot.key = format!("{KIND}{}", Id::random());
            self.make_room();
        }
        let text = format::encode(&slot.key, game);
        if self.set_text(Area::Device, &slot.key, Some(&text)) {
            slot.text = Some(text);
        }
    }

    pub fn discard_game(&self, slot: &Slot) {
        if self.owns(slot) {
            self.remove(&slot.key);
        }
    }

    /// A saved game is its record, replayed. One that the referee refuses is set aside.
    pub fn replay_saved(&self, slot: &Slot, saved: &SavedGame) -> Option<Game> {
        let game = format::replay(&saved.record, usize::MAX);
        game.inspect_err(|&cause| self.reject(&slot.key, cause)).ok()
    }

    /// Whether another tab has played on, finished or discarded the game since this slot stored it.
    pub fn has_changed_elsewhere(&self, slot: &Slot) -> bool {
        slot.text.is_some() && !self.owns(slot)
    }

    fn owns(&self, slot: &Slot) -> bool {
        slot.text.is_some() && self.text(Area::Device, &slot.key) == slot.text
    }

    fn open(&self, key: String) -> Option<(Slot, SavedGame)> {
        let mut game: SavedGame = self.read(&key)?;
        format::replay(&game.record, 0).inspect_err(|&cause| self.reject(&key, cause)).ok()?;
        if game.seating.is_empty() {
            game.seating = Seating::of_old_game(&game.record.players);
        }
        self.update_names(&mut game.record.players, &game.seating);
        Some((Slot { text: self.text(Area::Device, &key), key }, game))
    }

    /// Latest first.
    pub fn all_saved_games(&self) -> Vec<(Slot, SavedGame)> {
        let mut games: Vec<(Slot, SavedGame)> = Vec::new();
        for (slot, game) in self.keys(KIND).into_iter().filter_map(|key| self.open(key)) {
            let place = games.partition_point(|(_, later)| later.saved_at > game.saved_at);
            games.insert(place, (slot, game));
        }
        games
    }

    fn make_room(&self) {
        if self.keys(KIND).len() >= MOST_SAVED {
            for (slot, _) in self.all_saved_games().iter().skip(MOST_SAVED - 1) {
                self.discard_game(slot);
                self.report(Trouble::GameDropped);
            }
        }
    }
}
