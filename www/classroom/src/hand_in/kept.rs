//! The teacher's table between visits. Each row has a key of its own, so no tab erases another's.

use play::store::Store;
use play::{packed, records};
use push_your_luck::Seed;
use serde::{Deserialize, Serialize};
use solver::Mark;

use super::class::Row;
use super::read::HandIn;
use super::source::Source;

const KIND: &str = "hand-in:";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Kept {
    name: String,
    graded: Option<usize>,
    attempt: Option<u32>,
    class_seed: Option<String>,
    seat: usize,
    /// Each as in a replay link.
    games: Vec<String>,
    source: Source,
    mark: Option<Mark>,
}

impl Kept {
    fn of(row: &Row) -> Self {
        let hand_in = &row.hand_in;
        Self {
            name: hand_in.name.clone(),
            graded: hand_in.graded,
            attempt: hand_in.attempt,
            class_seed: hand_in.class_seed.as_ref().map(|seed| seed.as_str().into()),
            seat: hand_in.seat,
            games: hand_in.games.iter().map(|game| packed::pack(game.record())).collect(),
            source: row.source.clone(),
            mark: row.mark,
        }
    }

    fn into_row(self, key: &str) -> Option<Row> {
        let Self { name, graded, attempt, class_seed, seat, games, source, mark } = self;
        let games: Vec<_> =
            games.iter().map(|game| records::read(game).ok()).collect::<Option<_>>()?;
        if games.is_empty() || games.iter().any(|game| seat >= game.referee().players().len()) {
            return None;
        }
        let class_seed = class_seed.as_deref().map(Seed::new);
        let hand_in = HandIn { name, graded, attempt, class_seed, seat, games };
        let mut row = Row::new(key.into(), hand_in, source);
        row.mark = mark;
        Some(row)
    }
}

/// Stores a new row, the table's `index`th. Keys sort in the order of arrival.
pub fn add(hand_in: HandIn, source: Source, index: usize, store: &Store) -> Row {
    let mut row = Row::new(String::new(), hand_in, source);
    let kept = Kept::of(&row);
    let (time, digest) =
        (store.host().now() as u64, packed::hash(platform::json::write(&kept).as_bytes()));
    row.key = format!("{KIND}{time:013}-{index:03}-{digest:08x}");
    store.write(&row.key, &kept);
    row
}

/// A row that another tab has removed stays removed.
pub fn note_mark(row: &Row, store: &Store) {
    if store.size(&row.key) > 0 {
        store.write(&row.key, &Kept::of(row));
    }
}

/// The stored rows that are not among `known`.
pub fn others(known: &[Row], store: &Store) -> Vec<Row> {
    let mut keys = store.keys(KIND);
    keys.retain(|key| known.iter().all(|row| row.key != *key));
    keys.sort_unstable();
    let open = |key: &String| {
        let row = store.read::<Kept>(key)?.into_row(key);
        if row.is_none() {
            store.set_aside(key);
        }
        row
    };
    keys.iter().filter_map(open).collect()
}
