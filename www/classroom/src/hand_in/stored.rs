//! A row of the teacher's table as the database holds it, under `hand-in:TIME-NUMBER-HASH`.

use play::packed;
use play::records::unpack::unpack;
use play::store::Entry;
use play::store::format::{self, Unreadable};
use push_your_luck::{Game, Record, Seed};
use serde::{Deserialize, Serialize};
use solver::Mark;

use super::read::HandIn;
use super::row::Row;
use super::source::Source;
use crate::assignment::submission::Answers;

pub const KIND: &str = "hand-in:";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredRow {
    name: String,
    graded: Option<usize>,
    attempt: Option<u32>,
    class_seed: Option<String>,
    seat: usize,
    /// Each as in a replay link.
    games: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answers: Option<Answers>,
    source: Source,
    mark: Option<Mark>,
}

fn write(hand_in: &HandIn, source: &Source) -> String {
    let stored = StoredRow {
        name: hand_in.name.clone(),
        graded: hand_in.graded,
        attempt: hand_in.attempt,
        class_seed: hand_in.class_seed.as_ref().map(|seed| seed.as_str().into()),
        seat: hand_in.seat,
        games: hand_in.games.iter().map(|game| packed::pack(game.record())).collect(),
        answers: hand_in.answers.clone(),
        source: source.clone(),
        mark: None,
    };
    format::encode(KIND, &stored)
}

/// The table's `index`th row, added at `time`. Keys sort in the order of arrival.
pub fn new_row(hand_in: &HandIn, source: Source, index: usize, time: f64) -> Row {
    let text = write(hand_in, &source);
    let key = format!("{KIND}{:013}-{index:04}-{:08x}", time as u64, packed::hash(text.as_bytes()));
    Row::new(Entry { key, text }, hand_in, source)
}

pub fn read(entry: &Entry) -> Result<Row, Unreadable> {
    let StoredRow { name, graded, attempt, class_seed, seat, games, answers, source, mark } =
        format::decode(&entry.key, &entry.text)?;
    let games: Vec<Game> = games.iter().map(|game| read_game(game)).collect::<Result<_, _>>()?;
    if games.is_empty() || games.iter().any(|game| seat >= game.referee().players().len()) {
        return Err(Unreadable::Damaged);
    }
    let class_seed = class_seed.as_deref().map(Seed::new);
    let hand_in = HandIn { name, graded, attempt, class_seed, seat, games, answers };
    let mut row = Row::new(entry.clone(), &hand_in, source);
    row.mark = mark;
    Ok(row)
}

/// The text of `row` once it has `mark`.
pub fn with_mark(row: &Row, mark: Mark) -> Option<String> {
    let stored: StoredRow = format::decode(KIND, &row.entry.text).ok()?;
    Some(format::encode(KIND, &StoredRow { mark: Some(mark), ..stored }))
}

pub fn records(row: &Row) -> Vec<Record> {
    let games = format::decode(KIND, &row.entry.text).map(|stored: StoredRow| stored.games);
    games.unwrap_or_default().iter().filter_map(|game| read_record(game).ok()).collect()
}

fn read_game(packed: &str) -> Result<Game, Unreadable> {
    format::replay(&read_record(packed)?, usize::MAX)
}

fn read_record(packed: &str) -> Result<Record, Unreadable> {
    format::decode_record(&unpack(packed::REPLAY, packed).map_err(|_| Unreadable::Damaged)?)
}
