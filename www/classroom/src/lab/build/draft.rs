//! The player being built, which is kept between visits.

use play::store::Store;
use push_your_luck::{GameId, Player};
use serde::{Deserialize, Serialize};
use solver::lab::{Fault, Recipe, Sliders};
use ui::Lang;

use super::shelf::Shelf;
use crate::lab::player::recipe::{self, LONGEST_CODE};
use crate::lab::player::{examples, slider_code};
use crate::words::lab_build as words;

pub struct Draft {
    pub name: String,
    pub sliders: Sliders,
    /// `None` until the student first turns to code.
    pub code: Option<String>,
    pub uses_code: bool,
    pub own_sliders: Shelf<Sliders>,
    pub own_code: Shelf<String>,
    /// What this tab last read or wrote. Anything else in storage is another tab's work.
    stored: Stored,
}

type Stored = (Option<Shown>, LaterVersions);

/// Under `lab:GAME`, in the first release's shape: what is on show, and the first own versions.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Shown {
    name: String,
    sliders: Sliders,
    code: Option<String>,
    uses_code: bool,
    own_sliders: Option<Sliders>,
    own_code: Option<String>,
}

/// Under `lab-versions:GAME`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct LaterVersions {
    sliders: Vec<Sliders>,
    code: Vec<String>,
}

impl Draft {
    pub fn load(game: GameId, store: &Store) -> Self {
        let stored = read(game, store);
        let (shown, later) = stored.clone();
        let Shown { name, sliders, code, uses_code, own_sliders, own_code } =
            shown.filter(|shown| shown.sliders.game() == game).unwrap_or(Shown {
                name: String::new(),
                sliders: examples::of(game)[0].sliders,
                code: None,
                uses_code: false,
                own_sliders: None,
                own_code: None,
            });
        let own_sliders =
            own_sliders.into_iter().chain(later.sliders).filter(|it| it.game() == game);
        Self {
            own_sliders: Shelf::new(own_sliders.collect(), Some(&sliders)),
            own_code: Shelf::new(own_code.into_iter().chain(later.code).collect(), code.as_ref()),
            name,
            sliders,
            code,
            uses_code,
            stored,
        }
    }

    /// Takes up what another tab has saved. Says whether there was any.
    pub fn catch_up(&mut self, store: &Store) -> bool {
        let game = self.sliders.game();
        let is_news = read(game, store) != self.stored;
        if is_news {
            *self = Self::load(game, store);
        }
        is_news
    }

    /// Code that is too long is refused on the screen, and never takes the place of what was saved.
    pub fn save(&mut self, store: &Store) {
        let game = self.sliders.game();
        let before = Self::load(game, store);
        let fitting = |code: &String, saved: Option<&String>| {
            if code.len() <= LONGEST_CODE { Some(code.clone()) } else { saved.cloned() }
        };
        let codes = self.own_code.versions().iter().enumerate();
        let mut codes =
            codes.filter_map(|(place, code)| fitting(code, before.own_code.versions().get(place)));
        let mut sliders = self.own_sliders.versions().iter().copied();
        let shown = Shown {
            name: self.name.clone(),
            sliders: self.sliders,
            code: self.code.as_ref().and_then(|code| fitting(code, before.code.as_ref())),
            uses_code: self.uses_code,
            own_sliders: sliders.next(),
            own_code: codes.next(),
        };
        store.write(&key(game), &shown);
        let later = LaterVersions { sliders: sliders.collect(), code: codes.collect() };
        if later != before.stored.1 {
            store.write(&versions_key(game), &later);
        }
        self.stored = read(game, store);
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

fn versions_key(game: GameId) -> String {
    format!("lab-versions:{}", game.id())
}

fn read(game: GameId, store: &Store) -> Stored {
    (store.read(&key(game)), store.read(&versions_key(game)).unwrap_or_default())
}
