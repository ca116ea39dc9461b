//! What a student hands in where there is no learning platform: a file or a link.

use platform::{Page, json};
use play::files::{self, Format};
use play::packed;
use push_your_luck::Record;
use serde::{Deserialize, Serialize};

use super::{Assignment, Attempt, Tape};

/// Neither form holds a score: the teacher's page works that out from the games.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct File {
    pub version: u32,
    pub name: String,
    pub graded: usize,
    pub attempt: u32,
    pub class_seed: Option<String>,
    pub records: Vec<Record>,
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
    };
    let value = packed::pack_as(packed::HAND_IN, &json::write(&link));
    match page.is_ours && page.address.starts_with("http") {
        true => format!("{}#hand-in={value}", page.link("view=teach")),
        false => value,
    }
}

/// The file's name and its text.
pub fn write_file(assignment: &Assignment, attempt: &Attempt) -> (String, String) {
    let file = File {
        version: Format::HandIn.version(),
        name: assignment.name.trim().into(),
        graded: assignment.graded,
        attempt: attempt.number,
        class_seed: class_seed(assignment),
        records: attempt.games().iter().map(|game| game.record().clone()).collect(),
    };
    (files::name(&["hand-in", &file.name], "json"), json::write(&file))
}

fn class_seed(assignment: &Assignment) -> Option<String> {
    assignment.class_seed.as_ref().map(|seed| seed.as_str().into())
}
