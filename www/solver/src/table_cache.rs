//! Solved tables of Greed, stored between visits.

use push_your_luck::keys::Settings;

/// Storage that answers later, or never. The solver does not wait for it: it starts to solve, and
/// stops if the table turns up.
pub trait TableCache {
    /// Begins to look for this table, in place of any other.
    fn look_up(&self, key: &str);

    /// The table that was last looked up, once, if it has been found by now.
    fn take_found(&self, key: &str) -> Option<Vec<f32>>;

    /// Offers the table that was last looked up, which has now been solved.
    fn save(&self, key: &str, table: &[f32]);
}

pub(crate) fn key_of(rules: &Settings, players: usize) -> String {
    format!("{players} {:?}", rules.overrides())
}
