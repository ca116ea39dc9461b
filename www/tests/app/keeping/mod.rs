//! Everything that outlives a game: records, links, files, storage and profiles.

mod fairness;
mod fixtures;
mod games;
mod profiles;
mod reading;
mod sharing;
mod storage;
mod transfer;

use www::app::{Effect, Message};
use www::full::files::OpenedFile;
use www::store::Store;

use crate::harness::{Device, Tab};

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

impl Tab {
    pub fn open_file(&mut self, name: &str, text: &str) -> &mut Self {
        assert_eq!(self.page.all("type=file").len(), 1, "the screen takes no files");
        self.send(Message::Files(vec![OpenedFile { name: name.into(), text: Ok(text.into()) }]));
        self
    }

    /// The name and text of the last file saved.
    pub fn downloaded(&self) -> (String, String) {
        let file = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Download(file) => Some((file.name.clone(), file.bytes.clone())),
            _ => None,
        });
        file.map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap())).unwrap()
    }

    /// Opens the link last copied, on another device.
    fn follow_copied(&self) -> Self {
        let (_, options) = self.copied().unwrap().split_once(['?', '#']).unwrap();
        Self::open(&format!("pace=instant&{options}"))
    }
}
