//! One student's file, on its way to a table of choices.

use play::files::OpenedFile;
use push_your_luck::{GameId, Player};
use solver::lab::{Fault, Recipe, Subject};
use solver::{Contender, HandResult};
use ui::{Lang, Phrase};

use crate::lab::player::{fault, limits, recipe};
use crate::words::lab_tournament as words;

/// Notepad adds `.txt` to a name that already has `.js`.
const ENDINGS: [&str; 6] = [".txt", ".csv", ".tsv", ".js", ".mjs", ".cjs"];

pub struct Entry {
    /// Never used again, so that results can name it.
    pub id: usize,
    pub name: String,
    /// `None` for a file that is broken under any rules.
    pub recipe: Option<Recipe>,
    pub state: State,
    /// At cards, its result.
    pub hand: Option<HandResult>,
}

pub enum State {
    Waiting,
    Ready(Contender),
    Unread(Phrase),
    Broken(Fault),
    /// The tables before it have taken all the memory that a tournament may have.
    NoRoom,
}

impl Entry {
    /// Its name is its file's, told apart from those of `others`.
    pub fn new(id: usize, file: OpenedFile, game: GameId, others: &[Self]) -> Self {
        let read = |text: String| match limits::is_table(&file.name, &text) {
            true => limits::read(&text, game).map(Recipe::Limits),
            false => recipe::read(&text, game),
        };
        let (recipe, state) = match file.text.map(read) {
            Ok(Ok(recipe)) => (Some(recipe), State::Waiting),
            Ok(Err(fault)) => (None, State::Broken(fault)),
            Err(cause) => (None, State::Unread(cause)),
        };
        let stem = stem(&file.name);
        let numbered = (2..).map(|number| format!("{stem} ({number})"));
        let is_free = |name: &String| others.iter().all(|other| other.name != *name);
        let name = [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        Self { id, name, recipe, state, hand: None }
    }

    pub fn player(&self) -> Option<&Contender> {
        if let State::Ready(player) = &self.state { Some(player) } else { None }
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.state, State::Waiting)
    }

    /// Why it takes no part.
    pub fn reason(&self, lang: Lang, subject: &Subject) -> Option<String> {
        match &self.state {
            State::Waiting | State::Ready(_) => None,
            State::Unread(cause) => Some(cause.say(lang).into()),
            State::Broken(fault) => {
                Some(fault::explain(fault, lang, subject, self.recipe.as_ref()))
            }
            State::NoRoom => Some(words::no_room(lang).into()),
        }
    }
}

fn stem(file_name: &str) -> String {
    let without = |name: &'_ str, ending: &str| -> usize {
        let cut = name.len().saturating_sub(ending.len());
        let has_it = cut > 0 && name.get(cut..).is_some_and(|end| end.eq_ignore_ascii_case(ending));
        if has_it { cut } else { name.len() }
    };
    let stem = ENDINGS.iter().fold(file_name, |name, ending| &name[..without(name, ending)]);
    let words: Vec<&str> = stem.split_whitespace().collect();
    words.join(" ").chars().take(Player::LONGEST_NAME).collect()
}
