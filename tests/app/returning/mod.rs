//! What brings a player back: the ladder, the daily games, challenges and puzzles.

mod challenges;
mod daily;
mod habits;
mod ladder;
mod puzzle_assignment;
mod puzzles;

use harness::{Device, Tab};
use play::store::Store;
use push_your_luck::{Record, Step};
use solver::{Prospect, Reply, Request, Service};

const QUICK: &str = "pace=instant&coach=off";
const DAY_MS: u32 = 86_400_000;

/// At noon on 30 December 2026.
fn device() -> Device {
    let mut device = Device::default();
    device.now.set(1_798_632_000_000.0);
    device.is_repeatable = true;
    device
}

fn open(device: &Device, view: &str) -> Tab {
    Tab::open_on(device, &format!("{QUICK}&view={view}"))
}

fn store(device: &Device) -> Store {
    Store::new(Box::new(device.another_tab()))
}

/// A player who asks a solver of their own, which the game does not see.
#[derive(Default)]
struct Expert(Service);

impl Expert {
    fn ask(&mut self, request: Request) -> Reply {
        self.0.begin(Ok(request));
        loop {
            if let Step::Done(reply) = self.0.step() {
                return reply;
            }
        }
    }

    /// Best first.
    fn options(&mut self, record: Record) -> Vec<Prospect> {
        let Reply::Advice(advice) = self.ask(Request::Advice(record)) else { panic!("no advice") };
        advice.options
    }

    fn play_to_end(&mut self, tab: &mut Tab) {
        while !tab.settle().is_over() {
            let latest = store(&tab.device).all_saved_games().into_iter().next();
            let is_begun = tab.address().contains("#/game/");
            let options = latest.filter(|_| is_begun).map(|(_, saved)| self.options(saved.record));
            match options.as_deref() {
                Some([best, ..]) => choose(tab, best),
                _ => _ = tab.make_move(),
            }
        }
    }
}

/// Makes the move, and after a keep the best one that follows.
fn choose(tab: &mut Tab, option: &Prospect) {
    let Some(faces) = option.played.strip_prefix("keep ") else {
        tab.press(&option.played);
        return;
    };
    tab.pick(&Vec::from_iter(faces.bytes().map(|face| face - b'0')));
    tab.press(option.then.first().map_or("bank", |next| &next.played));
}

/// From a screen with "Playing as".
fn play_as<'a>(tab: &'a mut Tab, name: &str) -> &'a mut Tab {
    tab.press("player").fill("name", name).press("start-as").settle()
}
