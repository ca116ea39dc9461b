//! The player being built, which is kept between visits.

use play::store::Store;
use push_your_luck::{GameId, Player};
use serde::{Deserialize, Serialize};
use solver::lab::{Fault, Recipe, Sliders};
use ui::Lang;

use crate::lab::player::recipe::{self, LONGEST_CODE};
use crate::lab::player::{examples, slider_code};
use crate::words::lab_build as words;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub name: String,
    pub sliders: Sliders,
    /// `None` until the student first turns to code.
    pub code: Option<String>,
    pub uses_code: bool,
    /// As the student last left them, so that looking at an example loses nothing.
    pub own_sliders: Option<Sliders>,
    pub own_code: Option<String>,
}

impl Draft {
    pub fn load(game: GameId, store: &Store) -> Self {
        let saved = store.read::<Self>(&key(game)).filter(|it| {
            it.own_sliders.iter().chain([&it.sliders]).all(|sliders| sliders.game() == game)
        });
        let sliders = examples::of(game)[0].sliders;
        saved.unwrap_or(Self {
            name: String::new(),
            sliders,
            code: None,
            uses_code: false,
            own_sliders: None,
            own_code: None,
        })
    }

    /// Code that is too long is refused on the screen, and never takes the place of what was saved.
    pub fn save(&self, store: &Store) {
        let (mut draft, game) = (self.clone(), self.sliders.game());
        let is_too_long =
            |code: &Option<String>| code.as_ref().is_some_and(|code| code.len() > LONGEST_CODE);
        if is_too_long(&self.code) {
            draft.code = Self::load(game, store).code;
        }
        if is_too_long(&self.own_code) {
            draft.own_code = Self::load(game, store).own_code;
        }
        store.write(&key(game), &draft);
    }

    pub fn name(&self, lang: Lang) -> String {
        match self.name.trim() {
            "" => words::my_player(lang).into(),
            name => name.chars().take(Player::LONGEST_NAME).collect(),
        }
    }

    pub fn code_in_use(&self) -> Option<&str> {
        self.code.as_deref().filter(|_| self.uses_code)
    }

    pub fn recipe(&self) -> Result<Recipe, Fault> {
        match self.code_in_use() {
            Some(code) => recipe::read(code, self.sliders.game()),
            None => Ok(Recipe::Sliders(self.sliders)),
        }
    }

    /// The text of its tournament entry.
    pub fn entry(&self, lang: Lang) -> String {
        self.code_in_use().map_or_else(|| slider_code::write(&self.sliders, lang), Into::into)
    }
}

fn key(game: GameId) -> String {
    format!("lab:{}", game.id())
}
