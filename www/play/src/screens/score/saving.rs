//! Keeps every entry on the device, and puts the finished game in its players' profiles.

use push_your_luck::{Game, GameId, Player};
use ui::Phrase;

use super::Scorer;
use super::entry::{Draft, Entry};
use crate::context::{Context, Effect};
use crate::store::{Id, Occasion, SavedGame, Slot};
use crate::words::table as table_words;

const SEATS_KEY: &str = "real-dice-seats";
const DRAFT_KEY: &str = "real-dice-draft";
/// The keys of the finished game in the profiles, so that Undo can take it out after a reload.
const ENDING_KEY: &str = "real-dice-ending";

/// Those who played last, or else two people.
pub fn usual_seats(cx: &Context) -> Vec<Player> {
    let seats = cx.store.read::<Vec<Player>>(SEATS_KEY);
    seats
        .filter(|seats| GameId::Greed.seats().contains(&seats.len()))
        .unwrap_or_else(|| vec![Player::person(""); 2])
}

impl Scorer {
    pub fn new(players: Vec<Player>, cx: &Context) -> Option<Self> {
        let game = Game::with_real_dice(&cx.rules(GameId::Greed).overrides(), players).ok()?;
        Some(Self::begin(game, cx))
    }

    pub(super) fn begin(game: Game, cx: &Context) -> Self {
        cx.store.write(SEATS_KEY, &game.record().players);
        Self::of(game, cx.options.origin(cx.page()))
    }

    pub fn resume(slot: Slot, saved: &SavedGame, cx: &Context) -> Option<Self> {
        let game = cx.store.replay_saved(&slot, saved).filter(|_| saved.record.real_dice)?;
        Some(Self { slot, seating: saved.seating.clone(), ..Self::of(game, saved.origin.clone()) })
    }

    /// The unfinished game that these options began, or else a new one.
    pub(super) fn of_options(cx: &Context) -> Option<Self> {
        let mut begun = cx.store.saved_games(&cx.options.origin(cx.page())).into_iter();
        begun
            .find_map(|(slot, saved)| Self::resume(slot, &saved, cx))
            .or_else(|| Self::new(usual_seats(cx), cx))
    }

    pub(super) fn recall(&mut self, cx: &Context) {
        let position = self.position();
        if let Some((_, draft)) =
            cx.store.noted_on_device::<(Id, Draft)>(DRAFT_KEY).filter(|it| it.0 == position)
        {
            let fits = draft.faces.len() < self.entry.referee().dice_left().max(1)
                && draft.faces.iter().all(|face| (1..=6).contains(face));
            self.entry.draft = if fits { draft } else { Draft::default() };
        }
        if let Some((_, keys)) =
            cx.store.noted::<(Id, Vec<String>)>(ENDING_KEY).filter(|it| it.0 == position)
        {
            self.in_profiles = Some(keys);
        }
    }

    fn position(&self) -> Id {
        Id::of(&format!("{:?} {}", self.slot.name(), self.entry.game().record().moves.join(",")))
    }

    /// After every entry, and before it is drawn.
    pub(super) fn save(&mut self, cx: &mut Context) {
        let game = self.entry.game().clone();
        if game.is_over() || game.moves().is_empty() {
            cx.store.discard_game(&std::mem::take(&mut self.slot));
        } else {
            if self.seating.is_empty() {
                self.seating = cx.store.seat_profiles(&game.record().players, &self.seating);
            }
            if cx.store.has_changed_elsewhere(&self.slot) {
                cx.notify(Phrase::new(table_words::split));
            }
            let saved = SavedGame {
                origin: self.origin.clone(),
                saved_at: cx.store.host().now(),
                seed: String::new(),
                number: 1,
                record: game.record().clone(),
                seating: self.seating.clone(),
                master_missed: false,
                occasion: Occasion::default(),
            };
            cx.store.save_game(&mut self.slot, &saved);
        }
        cx.store.note_on_device(DRAFT_KEY, &(self.position(), &self.entry.draft));
    }

    /// Takes out a result that has been undone or corrected, and puts in the one that stands.
    pub(super) fn report(&mut self, cx: &mut Context) {
        cx.store.remove_entries(self.in_profiles.take().unwrap_or_default());
        cx.store.forget_note(ENDING_KEY);
        self.entries.clear();
        let game = self.entry.game();
        if game.is_over() {
            self.seating = cx.store.seat_profiles(&game.record().players, &self.seating);
            self.entries = cx.store.add_finished_game(game, &self.seating, None);
            let keys = Vec::from_iter(self.entries.iter().map(|entry| entry.key.clone()));
            cx.store.note_in_tab(ENDING_KEY, &(self.position(), &keys));
            self.in_profiles = Some(keys);
            cx.emit(Effect::GameOver(Box::new(game.record().clone())));
        }
    }

    /// Another tab may be keeping the same score.
    pub(super) fn follow_other_tab(&mut self, cx: &Context) {
        if cx.store.has_changed_elsewhere(&self.slot)
            && let Some((slot, saved)) = self.slot.name().and_then(|name| cx.store.saved_game(name))
            && let Some(game) = cx.store.replay_saved(&slot, &saved)
        {
            (self.slot, self.entry, self.panel) = (slot, Entry::new(game), None);
            self.recall(cx);
        }
    }
}
