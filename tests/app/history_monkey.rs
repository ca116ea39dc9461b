//! A monkey that also has the browser's Back, Forward and reload.

use harness::{Device, Monkey, Tab};
use rand::RngExt;

use crate::monkey::solver_steps;

const LINKS: [&str; 10] = [
    "pace=instant&seed=1",
    r#"game=greed&rules={"target":500}&opponents=timid&pace=instant&seed=1"#,
    "game=ten-and-a-half&lang=en&pace=instant&seed=1",
    "game=ten-and-a-half&locked&pace=instant&seed=1",
    "game=ten-and-a-half&graded=3&pace=instant&seed=1",
    "view=rules&game=ten-and-a-half&seed=1",
    "view=lab&game=ten-and-a-half&seed=1",
    "view=teach&game=ten-and-a-half&seed=1",
    "view=score&game=greed&seed=1",
    "view=exercise&game=ten-and-a-half&locked&seed=1",
];

#[derive(Clone, Debug, PartialEq)]
struct Place {
    screen: &'static str,
    depth: usize,
    panels: usize,
}

impl Place {
    fn of(tab: &Tab) -> Self {
        // Puzzles draw three templates, as they are found and as their menu opens.
        let screen = if tab.screen().contains("puzzle") { "puzzles" } else { tab.screen() };
        Self { screen, depth: tab.app.depth(), panels: tab.open_panels() }
    }

    fn steps(&self) -> usize {
        self.depth + self.panels
    }
}

#[derive(Debug, Default)]
struct Tally {
    panels_closed: usize,
    screens_closed: usize,
    forwards: usize,
    reloads: usize,
}

struct Walk<'a> {
    monkey: Monkey,
    /// The screen that was last seen at each depth.
    seen: Vec<Option<&'static str>>,
    /// The fewest steps from the root so far. From there, Back leaves the site.
    nearest: usize,
    has_made_every_choice: bool,
    tally: &'a mut Tally,
}

impl Walk<'_> {
    fn act(&mut self) {
        let history = self.monkey.tab.device.history.clone();
        match self.monkey.luck.random_range(0..24) {
            0 => self.reload(),
            1 | 2 if history.entries_behind() > 0 => self.go_back(),
            3 if history.entries_ahead() > 0 => self.look_ahead(),
            4 => _ = self.monkey.tab.press("settings"),
            5 => self.press_in_haste(),
            6..14 => self.monkey.explore(),
            _ if self.monkey.wait(solver_steps(&self.monkey.tab)) => {}
            _ if self.monkey.tab.screen().ends_with("table") => self.monkey.play(),
            _ => self.monkey.explore(),
        }
        let place = self.look();
        if self.monkey.tab.device.page.is_embedded {
            assert_eq!(history.writes(), 0);
        } else {
            let has_way_back = history.entries_behind() > 0;
            assert!(has_way_back || place.steps() == self.nearest, "Back would leave {place:?}");
        }
    }

    fn look(&mut self) -> Place {
        let place = Place::of(&self.monkey.tab);
        self.seen.resize(place.depth, None);
        self.seen.push(Some(place.screen));
        self.nearest = self.nearest.min(place.steps());
        if place.screen == "graded-table" {
            self.has_made_every_choice = self.monkey.tab.page.one("h1").text().contains("3/3");
        }
        place
    }

    /// Before the browser has gone back for the page.
    fn press_in_haste(&mut self) {
        self.monkey.tab.is_history_slow = true;
        for _ in 0..3 {
            self.monkey.explore();
            self.look();
        }
        let before = self.look();
        self.monkey.tab.is_history_slow = false;
        let after = Place::of(self.monkey.tab.finish_going_back());
        // The classroom's wasm waits for the browser.
        let screen = if before.screen == "loading" { after.screen } else { before.screen };
        assert_eq!(after, Place { screen, ..before });
    }

    fn go_back(&mut self) {
        let can_return = self.has_only_routes();
        let (tab, seen) = (&mut self.monkey.tab, &self.seen);
        let (before, address) = (Place::of(tab), tab.address());
        let after = Place::of(tab.browser_back());
        if before.panels > 0 {
            assert_eq!(after, Place { panels: before.panels - 1, ..before }, "{address}");
            self.tally.panels_closed += 1;
            return;
        }
        assert_eq!(after.depth + 1, before.depth, "Back from {address} led to {after:?}");
        // A link's end can change the root.
        let expected = seen[after.depth].filter(|_| after.depth > 0);
        assert!(expected.is_none_or(|it| it == after.screen), "{address} led to {after:?}");
        self.tally.screens_closed += 1;
        if can_return && after.panels == 0 && self.monkey.luck.random_bool(0.3) {
            self.look();
            assert_eq!(Place::of(self.monkey.tab.browser_forward()), before, "to {address}");
            self.tally.forwards += 1;
        }
    }

    /// Whatever Forward finds, Back returns from it. A panel that was left behind stays closed.
    fn look_ahead(&mut self) {
        let tab = &mut self.monkey.tab;
        let mut before = Place::of(tab);
        if Place::of(tab.browser_forward()) != before {
            tab.browser_back();
            before.panels = 0;
        }
        assert_eq!(Place::of(tab), before, "{}", tab.address());
    }

    /// Two tables do not open again: one with the lab's own player, which cannot be saved, and an
    /// assignment's once all its choices are made, which gives way to the score.
    fn has_only_routes(&self) -> bool {
        let has_lab_player = self.seen.windows(2).any(|it| it == [Some("lab"), Some("table")]);
        let is_graded = self.seen.contains(&Some("graded-table"));
        !(has_lab_player || (is_graded && self.has_made_every_choice))
    }

    fn reload(&mut self) {
        // From its root, an embedded element starts again with what its host has set.
        let tab = &self.monkey.tab;
        if !self.has_only_routes() || (tab.device.page.is_embedded && tab.app.depth() == 0) {
            self.monkey.tab.reload();
            return self.seen.clear();
        }
        let tab = &mut self.monkey.tab;
        // The themes are a panel over the puzzle, which itself comes back a moment later.
        let screen = |tab: &Tab| match tab.screen() {
            "puzzle-menu" | "no-puzzle" => "puzzle",
            other => other,
        };
        let shown = |tab: &Tab| (screen(tab), tab.app.depth(), tab.page.one("h1").text());
        let (before, address) = (shown(tab), tab.address());
        assert_eq!(shown(tab.reload()), before, "{address}");
        self.tally.reloads += 1;
    }
}

#[test]
fn back_undoes_one_step_and_a_reload_keeps_the_screen() {
    let mut tally = Tally::default();
    let devices = [Device::default, Device::default, Device::framing, Device::embedding];
    for seed in 0..4 * LINKS.len() {
        let (link, mut device) = (LINKS[seed % LINKS.len()], devices[seed / LINKS.len()]());
        device.is_repeatable = true;
        println!("seed {seed}: {link} on {:?}", device.page);
        let monkey = Monkey::new(Tab::open_on(&device, link), seed as u64);
        let mut walk = Walk {
            monkey,
            seen: Vec::new(),
            nearest: usize::MAX,
            has_made_every_choice: false,
            tally: &mut tally,
        };
        walk.look();
        (0..200).for_each(|_| walk.act());
    }
    println!("{tally:?}");
    assert!(tally.panels_closed >= 20 && tally.screens_closed >= 50);
    assert!(tally.forwards >= 10 && tally.reloads >= 200);
}
