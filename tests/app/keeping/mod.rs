//! Everything that outlives a game: records, links, files, storage and profiles.

mod fairness;
mod fixtures;
mod games;
mod identity;
mod later_samples;
mod migration;
mod newer;
mod profiles;
mod reading;
mod sharing;
mod storage;
mod transfer;
mod undoing;

use harness::{Device, Tab};
use play::store::{ProfileGames, Seating, Store};

const QUICK: &str = r#"pace=instant&rules={"target":500}"#;

fn store(device: &Device) -> Store {
    Store::new(Box::new(device.another_tab()))
}

/// Adds `games` seeded games of Greed, each a second after the last.
fn add_games(device: &Device, name: &str, games: usize) {
    let store = store(device);
    for seed in 0..games {
        device.pass(1000);
        let game = games::greed(name, &seed.to_string());
        let seating = store.seat_profiles(&game.record().players, &Seating::default());
        store.add_finished_game(&game, &seating, None);
        store.receive();
    }
}

fn open_profile(device: &Device, name: &str) -> Tab {
    let mut tab = Tab::open_on(device, "lang=en");
    match name {
        "" => tab.press("profiles").press("profile"),
        _ => tab.press("profiles").fill("name", name).press("open-profile"),
    };
    tab
}

fn listed(device: &Device) -> Vec<String> {
    Tab::open_on(device, "lang=en").press("profiles").page.texts("data-action=profile")
}

fn rename(device: &Device, old: &str, new: &str) {
    let store = store(device);
    store.rename_profile(store.profile_named(old).unwrap().id, new);
}

fn games_of(device: &Device, name: &str) -> ProfileGames {
    let store = store(device);
    let mut games = ProfileGames::open(&store, store.profile_named(name).unwrap());
    store.receive();
    assert!(games.refresh(&store) && games.is_loaded());
    games
}

fn exported_games(device: &Device, name: &str) -> usize {
    open_profile(device, name).press("export").downloaded().1.matches("endedAt").count()
}
