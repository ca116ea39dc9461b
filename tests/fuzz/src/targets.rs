//! What a reader accepts must come back the same when written, and survive being used.

use std::hash::{DefaultHasher, Hash, Hasher};

use harness::{Device, Monkey, Tab};
use platform::json;
use play::app::Message;
use play::files::OpenedFile;
use play::options::{Address, Options, Parameters};
use play::screens::profiles::Export;
use play::store::{FinishedGame, ProfileGames, Store};
use play::{link, packed, records};
use push_your_luck::{GameId, Overrides};
use rand::seq::IndexedRandom;
use serde_json::{Map, Value};
use ui::Route;

const PRESSES: usize = 12;

/// A link's query.
pub fn options(query: &str) -> bool {
    let query = query.split_once(['?', '#']).map_or(query, |(_, query)| query);
    let tab = Tab::open(&format!("{query}&seed=1"));
    let is_accepted = Options::parse(&Address::parse(&tab.address()).parameters).1.is_empty();
    assert!(is_accepted || !tab.alerts().is_empty(), "an option is refused in silence");
    if is_accepted {
        look_around(tab, query);
    }
    is_accepted
}

/// One step a line: `back`, `forward`, or the end of one of our addresses, such as `?a=1#/route`.
/// A reload must keep whatever screen each step leads to.
pub fn address(steps: &str) -> bool {
    let mut tab = Tab::open("seed=1");
    for step in steps.lines().take(PRESSES) {
        let history = tab.device.history.clone();
        match step {
            "back" if history.entries_behind() > 0 => tab.browser_back(),
            "forward" if history.entries_ahead() > 0 => tab.browser_forward(),
            _ if step.starts_with(['?', '#']) => tab.visit(step),
            _ => return false,
        };
        if let Some(route) = Address::parse(&tab.address()).route {
            assert_eq!(Route::parse(&route.to_string()), route);
        }
        let before = (tab.screen(), tab.app.depth());
        assert_eq!((tab.reload().screen(), tab.app.depth()), before);
    }
    let names_a_screen = tab.app.depth() > 0;
    look_around(tab, steps);
    names_a_screen
}

pub fn rules(text: &str) -> bool {
    let Some(written) = json::parse::<Overrides>(text) else { return false };
    let fits = |game: GameId| Some((game, game.check(&written).ok()?));
    let Some((game, rules)) = GameId::ALL.into_iter().find_map(fits) else { return false };

    let query = link::query(&link::to_game(game, &rules));
    let (options, errors) = Options::parse(&Parameters::parse(&query));
    // Records may hold endless rules, but a link starts no game under them.
    if game.check_playable(&written).is_ok() {
        assert_eq!(options.rules(game), Some(rules));
    } else {
        assert!(!errors.is_empty(), "endless rules are dropped in silence");
    }

    let view = ["play", "play", "rules", "lab"][digest(text) as usize % 4];
    let table = "opponents=calculator&pace=instant&seed=1";
    look_around(Tab::open(&format!("{query}&{table}&view={view}")), text);
    true
}

/// A record's file, or a replay link among other text.
pub fn record(text: &str) -> bool {
    let Ok(game) = records::read(text) else { return false };
    for written in [json::write(game.record()), packed::pack(game.record())] {
        assert_eq!(records::read(&written).as_ref(), Ok(&game));
    }
    let mut tab = Tab::open("seed=1");
    open_file(tab.press("open-record"), text);
    assert_eq!(tab.screen(), "review");
    look_around(tab, text);
    true
}

/// A student's file, or links among other text. The JSON inside a link is made into one, since a
/// fuzzer cannot guess check digits.
pub fn hand_in(text: &str) -> bool {
    let link = text.contains("tape").then(|| packed::pack_as(packed::HAND_IN, text.trim()));
    let text = link.as_deref().unwrap_or(text);
    let mut tab = Tab::open("view=teach&seed=1");
    open_file(tab.press("Mark hand-ins"), text);
    let names = tab.page.texts("bdi");
    if names.is_empty() {
        return false;
    }
    let mut next_day = Tab::open_on(&tab.device, "view=teach");
    assert_eq!(next_day.press("Mark hand-ins").page.texts("bdi"), names);
    look_around(tab, text);
    true
}

pub fn profile(text: &str) -> bool {
    let Ok(mut export) = Export::read(text) else { return false };
    if export.check_games(0..usize::MAX).is_err() {
        return false;
    }
    let mut tab = Tab::open("seed=1");
    open_file(tab.press("profiles"), text);
    let store = Store::new(Box::new(tab.settle().device.another_tab()));
    let mut games = ProfileGames::open(&store, store.profile(export.profile.id).unwrap());
    store.receive();
    games.refresh(&store);
    let again = Export::of(&games);
    assert_eq!(again.profile, export.profile);
    let is_stored = |game: &FinishedGame| again.games.iter().any(|stored| stored.id == game.id);
    assert!(export.games.iter().all(is_stored));
    // As values, since the order of a rule set's keys means nothing.
    let value = |export: &Export| serde_json::to_value(export).unwrap();
    assert_eq!(Export::read(&json::write(&again)).as_ref().map(value), Ok(value(&again)));

    // A guest without games is not listed.
    if tab.can("profile") {
        tab.press("profile");
    }
    look_around(tab, text);
    true
}

/// An object of the browser's keys and values. One more key, `visit`, may hold the page's options.
pub fn storage(text: &str) -> bool {
    let Some(mut stored) = json::parse::<Map<String, Value>>(text) else { return false };
    let visit = stored.remove("visit").unwrap_or_default();
    let device = Device::default();
    for (key, value) in stored {
        device.put(key, value.to_string());
    }
    let tab = Tab::open_on(&device, visit.as_str().unwrap_or_default());
    let is_whole = tab.alerts().is_empty();
    look_around(tab, text);
    is_whole
}

/// An entry for the lab's tournament. Only what the sliders wrote is run without a browser.
pub fn entry(text: &str) -> bool {
    let games = [r#"game=greed&rules={"target":500}"#, "game=ten-and-a-half"];
    games.into_iter().any(|game| {
        let mut tab = Tab::open(&format!("view=lab&seed=1&{game}"));
        open_file(tab.press("Tournament"), text);
        tab.open_file("copy", text);
        // Both copies are tabulated at once, and more is asked only if they take part.
        let takes_part = tab.solve() && tab.request.is_some();
        tab.settle();
        takes_part
    })
}

/// What a student's program wrote, for the student and for the teacher.
pub fn output(text: &str) -> bool {
    let game = GameId::ALL[digest(text) as usize % 2].id();
    let mut tab = Tab::open(&format!("view=exercise&game={game}"));
    open_file(tab.press("My output").fill("student-number", "11"), text);
    let is_marked = tab.alerts().is_empty();
    let shown = tab.page.texts(".gradebook-accuracy");
    assert_eq!(tab.reload().page.texts(".gradebook-accuracy"), shown);
    tab.press("Mark hand-ins").open_file("11.out", text).settle();
    assert_eq!(tab.reload().text().contains("Students marked: 1"), is_marked);
    is_marked
}

fn open_file(tab: &mut Tab, text: &str) {
    tab.send(Message::Files(vec![OpenedFile { name: "file".into(), text: Ok(text.into()) }]));
}

/// A few presses, which are the same whenever the input is.
fn look_around(tab: Tab, input: &str) {
    let mut monkey = Monkey::new(tab, digest(input));
    // Solving is slow, so most inputs get a solver that gives up.
    let solver_steps = *[1, 1, 1, 200].choose(&mut monkey.luck).unwrap();
    for press in 0..PRESSES {
        let is_at_rest = (0..3).any(|_| !monkey.wait(solver_steps));
        match is_at_rest && press % 4 != 3 && monkey.tab.screen().ends_with("table") {
            true => monkey.play(),
            false => monkey.explore(),
        }
    }
}

fn digest(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}
