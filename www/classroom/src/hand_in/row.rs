//! What the teacher's table knows of one hand-in. Its games stay packed until they are needed.

use platform::json;
use play::store::{Entry, Id, name_key};
use push_your_luck::Game;
use solver::{Mark, PuzzleQuery};

use super::Terms;
use super::read::HandIn;
use super::source::Source;
use crate::assignment::choices::real_choices;
use crate::assignment::submission::Answers;

pub struct Row {
    /// As the database has it, or would if it took it.
    pub entry: Entry,
    /// The same for every copy of this hand-in.
    pub id: Id,
    /// The same for the same moves from the same seat, whoever hands them in.
    pub games_id: Id,
    pub name: String,
    /// The name without its case, width and spaces.
    pub plain_name: String,
    pub attempt: Option<u32>,
    pub seat: usize,
    pub games: usize,
    pub repeats_a_game: bool,
    pub source: Source,
    pub terms: Terms,
    /// The real choices that count.
    pub choices: usize,
    pub coached: usize,
    /// If the assignment was puzzles: the set, and the answers to it.
    pub puzzles: Option<(PuzzleQuery, Vec<String>)>,
    pub mark: Option<Mark>,
    /// Whether the solver has refused to mark it.
    pub is_refused: bool,
}

impl Row {
    pub fn new(entry: Entry, hand_in: &HandIn, source: Source) -> Self {
        let HandIn { name, graded, attempt, class_seed, seat, games, answers } = hand_in;
        let places = games.iter().flat_map(|game| {
            let is_coached = |place: usize| game.record().coach_seen.contains(&(place as u32));
            real_choices(game, *seat).into_iter().map(is_coached)
        });
        let counted: Vec<bool> = places.take(graded.unwrap_or(usize::MAX)).collect();
        let moves: Vec<Id> = games.iter().map(id_of_moves).collect();
        let records = Vec::from_iter(games.iter().map(Game::record));
        let puzzles = answers.as_ref().zip(*graded).map(|(Answers { seed, moves }, count)| {
            (PuzzleQuery::of_assignment(records[0], seed, count), moves.clone())
        });
        let seed = class_seed.as_ref().map(|seed| seed.as_str());
        Self {
            entry,
            id: Id::of(&json::write(&(name, graded, attempt, seed, seat, records, answers))),
            games_id: Id::of(&json::write(&(seat, &moves, answers))),
            name: name.clone(),
            plain_name: name_key(name).to_lowercase().replace(' ', ""),
            attempt: *attempt,
            seat: *seat,
            games: games.len(),
            repeats_a_game: (1..moves.len()).any(|index| moves[..index].contains(&moves[index])),
            source,
            terms: Terms::of(&games[0], *graded, answers.is_some(), class_seed.clone()),
            choices: answers.as_ref().map_or(counted.len(), |answers| answers.moves.len()),
            puzzles,
            coached: counted.iter().filter(|&&is_coached| is_coached).count(),
            mark: None,
            is_refused: false,
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.mark.is_none() && self.choices > 0 && !self.is_refused
    }
}

/// Whichever way its keeps were written.
fn id_of_moves(game: &Game) -> Id {
    Id::of(&Vec::from_iter(game.moves().iter().map(|played| played.sorted().to_string())).join(","))
}
