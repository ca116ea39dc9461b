//! What a student hands in where there is no learning platform: a file or a link.

use platform::{Page, json};
use play::{files, packed};
use push_your_luck::Record;
use serde::{Deserialize, Serialize};

use super::{Assignment, Attempt, Tape};

/// Neither form holds a score: the teacher's page works that out from the games or answers.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    pub version: u32,
    pub name: String,
    pub graded: usize,
    pub attempt: u32,
    pub class_seed: Option<String>,
    /// With `answers`, only the table of the puzzles.
    pub records: Vec<Record>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
}

/// To the set of puzzles that `seed` gives.
#[derive(Clone, Serialize, Deserialize)]
pub struct Answers {
    pub seed: String,
    pub moves: Vec<String>,
}

/// The same in a few hundred characters, which fit a chat message.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    pub name: String,
    pub graded: usize,
    pub attempt: u32,
    pub table: Record,
    /// The attempt's own, which after the first is not the class's.
    pub seed: String,
    pub class_seed: Option<String>,
    pub tape: Tape,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answers: Option<Vec<String>>,
}

/// A link to the teacher's table. From a file or someone else's page, only the link's value.
pub fn write_link(assignment: &Assignment, attempt: &Attempt, page: &Page) -> String {
    let link = Link {
        name: assignment.name.trim().into(),
        graded: assignment.graded,
        attempt: attempt.number,
        table: assignment.table.record().clone(),
        seed: attempt.seed.as_str().into(),
        class_seed: class_seed(assignment),
        tape: Tape::of(attempt.games()),
        answers: assignment.is_puzzles().then(|| attempt.answers.clone()),
    };
    let value = packed::pack_as(packed::HAND_IN, &json::write(&link));
    match page.is_ours && page.address.starts_with("http") {
        true => format!("{}#hand-in={value}", page.link("view=teach")),
        false => value,
    }
}

/// The file's name and its text.
pub fn write_file(assignment: &Assignment, attempt: &Attempt) -> (String, String) {
    let answers = assignment
        .is_puzzles()
        .then(|| Answers { seed: attempt.seed.as_str().into(), moves: attempt.answers.clone() });
    let games =
        if answers.is_some() { std::slice::from_ref(&assignment.table) } else { attempt.games() };
    let file = File {
        // Version 2 added the puzzles. A teacher's older copy of the page still reads the games.
        version: if answers.is_some() { 2 } else { 1 },
        name: assignment.name.trim().into(),
        graded: assignment.graded,
        attempt: attempt.number,
        class_seed: class_seed(assignment),
        records: games.iter().map(|game| game.record().clone()).collect(),
        answers,
    };
    (files::name(&["hand-in", &file.name], "json"), json::write(&file))
}

fn class_seed(assignment: &Assignment) -> Option<String> {
    assignment.class_seed.as_ref().map(|seed| seed.as_str().into())
}
