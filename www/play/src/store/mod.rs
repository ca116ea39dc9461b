//! What is kept between visits. Denied, full or damaged storage never stops play.
//!
//! What must be stored before it is drawn is in `localStorage`. Finished games and hand-ins are in
//! the database, which answers later: screens read it through a [`Subscription`].

mod database;
mod fields;
mod finished_games;
pub mod format;
mod game_counts;
mod id;
mod local;
mod migration;
mod names;
mod occasion;
mod outbox;
mod player;
mod preferences;
mod profile_backup;
mod profile_games;
mod profiles;
pub mod progress;
mod rule_sets;
mod saved_games;
mod seating;
pub mod slips;
mod subscription;
pub mod totals;
mod trouble;
mod typed_text;

use std::cell::RefCell;
use std::rc::Weak;

use platform::Host;

pub use self::database::Entry;
use self::database::Requests;
pub use self::finished_games::{FinishedGame, Import};
pub use self::game_counts::GameCounts;
pub use self::id::Id;
pub use self::migration::{OldGame, OldProfile};
pub use self::names::{display_name, name_key};
pub use self::occasion::Occasion;
pub use self::preferences::Preferences;
pub use self::profile_backup::ProfileBackup;
pub use self::profile_games::{GameSummary, ProfileGames};
pub use self::profiles::{EarlierTotals, Profile};
pub use self::progress::Progress;
pub use self::rule_sets::RuleSet;
pub use self::saved_games::{SavedGame, Slot};
pub use self::seating::Seating;
pub use self::subscription::{Subscription, Update};
pub use self::totals::Totals;
pub use self::trouble::Trouble;
pub use self::typed_text::TypedText;
use crate::day::Day;

pub struct Store {
    host: Box<dyn Host>,
    requests: Requests,
    subscriptions: RefCell<Vec<Weak<RefCell<subscription::State>>>>,
    unsaved_profiles: RefCell<Vec<Profile>>,
    known_trouble: RefCell<Vec<Trouble>>,
    untold_trouble: RefCell<Vec<Trouble>>,
}

impl Store {
    /// Also sends on what an earlier visit, or version 1, left waiting in `localStorage`.
    pub fn new(host: Box<dyn Host>) -> Self {
        let store = Self {
            host,
            requests: Requests::default(),
            subscriptions: RefCell::default(),
            unsaved_profiles: RefCell::default(),
            known_trouble: RefCell::default(),
            untold_trouble: RefCell::default(),
        };
        store.move_to_database(store.keys(""));
        store
    }

    pub fn host(&self) -> &dyn Host {
        self.host.as_ref()
    }

    /// The local date.
    pub fn today(&self) -> Day {
        Day::parse(&self.host.date(self.host.now())).unwrap_or(Day::FIRST)
    }
}
