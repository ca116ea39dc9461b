//! One try at an assignment: its answers to the puzzles, or as many games as its choices take.

use push_your_luck::{Game, Seed};
use solver::Mark;

use super::choices::real_choices;

/// The student plays first at every table.
pub const STUDENT: usize = 0;

#[derive(Clone)]
pub struct Attempt {
    /// Counted from 1.
    pub number: u32,
    pub seed: Seed,
    /// Only the last can be unfinished. It stops at the last choice that counts.
    games: Vec<Game>,
    /// How many of the student's real choices each game holds.
    choices: Vec<usize>,
    /// To the puzzles, as a record writes moves.
    pub answers: Vec<String>,
    pub mark: Option<Mark>,
}

impl Attempt {
    pub fn new(number: u32, seed: Seed, games: Vec<Game>, mark: Option<Mark>) -> Self {
        let choices = games.iter().map(|game| real_choices(game, STUDENT).len()).collect();
        Self { number, seed, games, choices, answers: Vec::new(), mark }
    }

    pub fn games(&self) -> &[Game] {
        &self.games
    }

    pub fn choices(&self) -> usize {
        self.choices.iter().sum::<usize>() + self.answers.len()
    }

    /// The game to play on, and its number: the unfinished one, else a fresh `table`.
    pub fn next_game(&self, table: &Game) -> (Game, u32) {
        match self.games.last().filter(|game| !game.is_over()) {
            Some(game) => (game.clone(), self.games.len() as u32),
            None => (table.clone(), self.games.len() as u32 + 1),
        }
    }

    /// Takes in game `number` as it now stands, up to choice `graded`. Says whether that was news.
    pub fn follow(&mut self, game: &Game, number: u32, graded: usize) -> bool {
        let index = number as usize - 1;
        let known = self.games.get(index).map_or(0, |known| known.moves().len());
        if known == game.moves().len() || self.choices() >= graded {
            return false;
        }
        self.games.truncate(index);
        self.choices.truncate(index);
        let (places, wanted) = (real_choices(game, STUDENT), graded - self.choices());
        let last = places.get(wanted - 1);
        let cut = last.and_then(|place| Game::replay_to(game.record(), place + 1).ok());
        self.games.push(cut.unwrap_or_else(|| game.clone()));
        self.choices.push(places.len().min(wanted));
        true
    }

    pub fn score(&self) -> Option<f64> {
        Some(self.mark?.score)
    }
}
