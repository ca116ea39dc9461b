//! Random presses, edits, files, timers, reloads and options, over whatever screens there are.

use std::collections::BTreeSet;

use harness::{Device, Element, Monkey, Tab};
use platform::json;
use play::app::Message;
use rand::RngExt;
use rand::seq::IndexedRandom;
use ui::Lang;

/// Each visit takes one value of each, or leaves the option out.
const OPTIONS: [(&str, &[&str]); 8] = [
    ("game", &["greed", "greed", "ten-and-a-half"]),
    ("lang", &["zh", "zh", "en"]),
    ("preset", &["standard", "standard", "five-dice", "tavern", "folk", "hole-card"]),
    ("rules", &[r#"{"target":500}"#, r#"{"target":500,"dice":8,"keep":"choose"}"#, "{}"]),
    ("opponents", &["steady", "master", "reckless,timid,calculator,master"]),
    ("pace", &["instant", "instant", "slow"]),
    ("coach", &["off", "hints", "always"]),
    (
        "view",
        &[
            "play", "play", "play", "rules", "lab", "teach", "ladder", "daily", "puzzles", "score",
            "exercise",
        ],
    ),
];

/// What the exercise's programs read and write, its files, and its commands.
const FORMAT_WORDS: &str = "score game total hand throw keep roll bank error winner bust in out ak program Java Python PowerShell Get Content";
/// What a Chinese page writes in Latin letters too.
const SAME_IN_CHINESE: &str = "Esc JavaScript Safari iframe play true false null";

/// The lab names its players in the language of the moment, and a name stays as it was given.
const LAB_NAMES: &str =
    "My player, One limit, Count the dice, Watch the score, Watch the dealer, Go for five cards";

#[derive(Debug, Default)]
struct Tally {
    presses: usize,
    reloads: usize,
    option_changes: usize,
    endings: usize,
    english: BTreeSet<String>,
    in_chinese: BTreeSet<&'static str>,
}

impl Tally {
    fn act(&mut self, monkey: &mut Monkey) {
        let ended = monkey.tab.records().len();
        match monkey.luck.random_range(0..64) {
            0 => {
                monkey.tab.reload();
                self.reloads += 1;
            }
            1 => {
                change_options(monkey);
                self.option_changes += 1;
            }
            2 => monkey.tab.send(Message::Timer(monkey.luck.random_range(0..100))),
            3..11 => monkey.explore(),
            _ if monkey.wait(solver_steps(&monkey.tab)) => {}
            _ if monkey.tab.screen().ends_with("table") => monkey.play(),
            _ => monkey.explore(),
        }
        self.endings += monkey.tab.records().len().saturating_sub(ended);
        let is_chinese = monkey.tab.page.attribute("lang") == Some("zh-Hans");
        if is_chinese {
            find_english(&monkey.tab.page, monkey.tab.screen() == "exercise", &mut self.english);
            self.in_chinese.insert(monkey.tab.screen());
        }
    }
}

/// Cards and the shortest Greed are solved. The rest would take a debug build minutes in all.
pub fn solver_steps(tab: &Tab) -> usize {
    let asked = tab.request.as_ref().map(|(_, request)| json::write(request)).unwrap_or_default();
    let is_short = asked.contains(r#""target":500"#) && !asked.contains(r#""dice":8"#);
    if is_short || asked.contains("ten-and-a-half") { 100 } else { 0 }
}

fn change_options(Monkey { tab, luck, .. }: &mut Monkey) {
    let mut query = format!("seed={}", luck.random_range(0..1000));
    for (name, values) in OPTIONS {
        if luck.random_bool(0.6) {
            query += &format!("&{name}={}", values.choose(luck).unwrap());
        }
    }
    query += ["", "", "", "", "", "", "&locked", "&graded=3"].choose(luck).unwrap();
    if tab.device.page.is_ours {
        tab.visit(&format!("?{query}"));
    } else {
        tab.set_options(&query);
    }
}

/// Options, code, addresses, files and the names of languages are spelt the same in every language.
/// A refusal may quote what it was given.
fn find_english(element: &Element, is_exercise: bool, found: &mut BTreeSet<String>) {
    let is_code = ["code", "pre", "textarea"].contains(&element.tag);
    if is_code
        || ["bad-options", "exercise-result", "gradebook-refusal"].contains(&element.template)
    {
        return;
    }
    let labels = ["aria-label", "title", "placeholder"].map(|name| element.attribute(name));
    let is_language = |text: &&str| Lang::ALL.iter().any(|lang| lang.name() == text.trim());
    let texts = labels.into_iter().flatten().chain([element.own_text.as_str()]);
    for text in texts.filter(|text| !is_language(text)) {
        let nameless =
            LAB_NAMES.split(", ").fold(text.to_string(), |text, name| text.replace(name, ""));
        let is_format = |word: &str| is_exercise && FORMAT_WORDS.split(' ').any(|it| it == word);
        let prose = nameless
            .split_whitespace()
            .filter(|word| !word.contains("https://") && !word.contains("push-your-luck"));
        let mut words = prose.flat_map(|word| word.split(|c: char| !c.is_ascii_alphabetic()));
        let is_english = |word: &str| {
            word.len() > 1
                && !is_format(word)
                && word != word.to_uppercase()
                && SAME_IN_CHINESE.split(' ').all(|it| it != word)
        };
        found.extend(words.any(is_english).then(|| format!("{}: {text}", element.template)));
    }
    element.children.iter().for_each(|child| find_english(child, is_exercise, found));
}

#[test]
fn a_monkey_finds_no_panic_no_stuck_table_and_no_english_in_chinese() {
    let mut tally = Tally::default();
    for seed in 0..24 {
        let mut device = if seed % 2 == 0 { Device::default() } else { Device::embedding() };
        device.is_repeatable = true;
        let mut monkey = Monkey::new(Tab::open_on(&device, "seed=1"), seed);
        change_options(&mut monkey);

        (0..500).for_each(|_| tally.act(&mut monkey));
        tally.presses += monkey.uses.values().sum::<usize>();
    }
    println!("{tally:?}");
    assert!(tally.english.is_empty());
    assert!(tally.presses >= 4000 && tally.endings >= 20);
    assert!(tally.reloads >= 100 && tally.option_changes >= 100);
    let screens = "home setup house-rules rules-page table bad-options review share lab teach ladder daily puzzle puzzle-menu player score exercise";
    for screen in screens.split(' ') {
        assert!(tally.in_chinese.contains(screen), "the monkey never saw `{screen}`");
    }
}
