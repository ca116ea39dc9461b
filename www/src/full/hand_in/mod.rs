//! Handing in without a platform: what a student sends, and the teacher's table of them.

mod class;
mod gradebook;
mod kept;
mod read;
mod sheet;
mod source;
mod split;
mod spreadsheet;
mod table;
mod terms;
mod words;

use push_your_luck::Record;
use serde::{Deserialize, Serialize};

pub use self::gradebook::{Gradebook, GradebookAction};
pub use self::terms::Terms;
use super::assignment::{Assignment, Attempt, Tape};
use super::files::{self, Format};
use crate::app::Page;
use crate::{json, packed};

/// Neither form holds a score: the teacher's page works that out from the games.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    version: u32,
    name: String,
    graded: usize,
    attempt: u32,
    class_seed: Option<String>,
    records: Vec<Record>,
}

/// The same in a few hundred characters, which fit a chat message.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Link {
    name: String,
    graded: usize,
    attempt: u32,
    table: Record,
    /// The attempt's own, which after the first is not the class's.
    seed: String,
    class_seed: Option<String>,
    tape: Tape,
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
