//! Past a limit, the oldest records give way to totals.

use super::book;
use crate::store::profiles::{ROOM_FOR_RECORDS, owner};
use crate::store::{MOST_RECORDS, Store};

/// Says whether a profile lost its first record, which the player is to be told.
pub fn retire_oldest(store: &Store) -> bool {
    let keys = store.played_keys();
    let (mut kept, mut bytes, mut is_news) = (Vec::new(), 0, false);
    for key in &keys {
        let later = kept.iter().filter(|&&name| name == owner(key)).count();
        if later < MOST_RECORDS {
            bytes += store.size(key);
        }
        if later < MOST_RECORDS && bytes <= ROOM_FOR_RECORDS {
            kept.push(owner(key));
        } else {
            is_news |= retire(store, key) == Some(true);
        }
    }
    is_news
}

fn retire(store: &Store, key: &str) -> Option<bool> {
    let book::Entry { played, game, .. } = book::Entry::read(store, key.into())?;
    let mut profile = store.open_profile(owner(key));
    let is_first = profile.earlier.iter().all(|totals| book::count(totals) == 0);
    profile.earlier[game.id() as usize].add(&game, played.seat, played.accuracy);
    store.save_profile(&profile).then(|| store.remove(key))?;
    Some(is_first)
}
