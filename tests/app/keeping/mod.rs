//! Everything that outlives a game: records, links, files, storage and profiles.

mod fairness;
mod fixtures;
mod games;
mod profiles;
mod reading;
mod sharing;
mod storage;
mod transfer;

use harness::{Device, Tab};
use play::store::Store;

const QUICK: &str = r#"pace=instant&rules={"target":500}"#;

fn store(device: &Device) -> Store {
    Store::new(Box::new(device.clone()))
}

/// Keeps `games` seeded games of Greed, each a second after the last.
fn keep_games(device: &Device, name: &str, games: usize) {
    for seed in 0..games {
        device.pass(1000);
        store(device).keep_game(games::greed(name, &seed.to_string()).record());
    }
}

fn open_profile(device: &Device, name: &str) -> Tab {
    let mut tab = Tab::open_on(device, "");
    tab.press("profiles").fill("name", name).press("open-profile");
    tab
}
