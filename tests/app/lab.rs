//! The lab's sections. Code needs a browser's sandbox, so its tests are in tests/browser.

use harness::{Tab, assert_says};
use play::app::Message;
use play::context::Effect;
use play::files::OpenedFile;
use solver::lab::{Answer, FaultKind};
use solver::{News, Reply, Request};

const SMALL: &str = r#"view=lab&game=greed&rules={"target":1000}&seed=lab&pace=instant"#;
const CARDS: &str = "view=lab&game=ten-and-a-half&seed=lab&pace=instant";

pub fn lab(query: &str, section: &str) -> Tab {
    let mut tab = Tab::open(query);
    tab.press(section).settle();
    tab
}

/// In either language.
fn go_to(tab: &mut Tab, section: usize) -> &mut Tab {
    let name = tab.page.one(".tabs").texts("button").remove(section);
    tab.press(&name)
}

/// The rows of a figure's table.
pub fn table(tab: &mut Tab, id: &str) -> Vec<Vec<String>> {
    let selector = format!("data-figure={id}");
    if tab.page.one(&selector).all("table").is_empty() {
        let place = tab
            .page
            .all("data-figure")
            .iter()
            .position(|it| it.attribute("data-figure") == Some(id));
        tab.press_nth("table", place.unwrap());
    }
    let rows = tab.page.one(&selector).all("tr");
    rows.iter().map(|row| row.children.iter().map(|cell| cell.text()).collect()).collect()
}

pub fn row(tab: &mut Tab, id: &str, heading: &str) -> Vec<String> {
    let row = table(tab, id).into_iter().skip(1).find(|row| row[0] == heading);
    row.unwrap_or_else(|| panic!("`{id}` has no row `{heading}`"))[1..].to_vec()
}

/// Types a position, and gives what the lab says of it.
pub fn ask(tab: &mut Tab, fields: &[&str]) -> String {
    for (index, text) in fields.iter().enumerate() {
        tab.fill_nth("position", index, text);
    }
    tab.settle().page.one(".lab-position").one("role=status").text()
}

pub fn number(text: &str) -> f64 {
    text.replace('−', "-").trim_end_matches('%').parse().unwrap()
}

fn open(tab: &mut Tab, files: impl IntoIterator<Item = (String, String)>) {
    let files = files.into_iter().map(|(name, text)| OpenedFile { name, text: Ok(text) });
    tab.send(Message::Files(files.collect()));
}

fn slider_entry(query: &str, value: &str) -> String {
    let mut tab = Tab::open(query);
    go_to(&mut tab, 2).fill_nth("slide", 0, value).fill("player-name", "a").press("download");
    tab.downloaded().1
}

#[test]
fn every_section_works_for_every_preset_and_every_chart_has_its_figures() {
    let presets = ["standard", "five-dice", "farkle", "family", "tavern"];
    let greed = presets.map(|it| format!(r#"game=greed&preset={it}&rules={{"target":600}}"#));
    let cards =
        ["standard", "hole-card", "folk"].map(|it| format!("game=ten-and-a-half&preset={it}"));
    for (query, lang) in greed.iter().chain(&cards).zip(["en", "zh"].iter().cycle()) {
        let mut tab = Tab::open(&format!("view=lab&lang={lang}&{query}"));
        for section in 0..5 {
            go_to(&mut tab, section).settle();
            match section {
                3 => tab.press("100").press("simulate").settle(),
                4 => tab.press("add-examples").settle(),
                _ => &mut tab,
            };
            assert_eq!(tab.page.texts(".error"), [""; 0], "{query}");
            let ids: Vec<String> = tab
                .page
                .all("data-figure")
                .iter()
                .map(|it| it.attribute("data-figure").unwrap().into())
                .collect();
            assert!(!ids.is_empty(), "{query} has no chart in section {section}");
            for (index, id) in ids.iter().enumerate() {
                let rows = table(&mut tab, id);
                let lines = tab.press_nth("csv", index).downloaded().1.matches("\r\n").count();
                assert!(rows.len() > 1 && lines == rows.len(), "{query} {id}");
                assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{query} {id}");
                tab.press_nth("table", index);
            }
            let mut drawn = tab.page.all("d").into_iter().filter_map(|path| path.attribute("d"));
            assert!(!drawn.any(|outline| outline.contains("NaN") || outline.contains("inf")));
        }
    }
}

#[test]
fn the_odds_move_with_the_rules_and_a_refused_rule_changes_nothing() {
    let mut tab = lab("view=lab", "Odds");
    assert_eq!(row(&mut tab, "bust", "1 die"), ["66.67%"]);
    tab.press("house-rules").fill("five", "0").press("done").settle();
    assert_eq!(row(&mut tab, "bust", "1 die"), ["83.33%", "66.67%"]);

    tab.fill_nth("slide", 0, "3").settle();
    assert_eq!(table(&mut tab, "bust").len(), 1 + 3);
    let before = tab.page.texts(".lab-tile");
    tab.fill_nth("slide", 2, "1500").settle();
    assert_says(&tab.alerts()[0], "one turn in a thousand");
    assert_eq!(tab.page.texts(".lab-tile"), before);
}

#[test]
fn locked_rules_cannot_be_changed() {
    let tab = lab("view=lab&game=greed&locked", "Odds");
    assert!(["preset", "house-rules", "slide", "Ten and a Half"].iter().all(|name| !tab.can(name)));
}

#[test]
fn the_heatmap_agrees_with_the_typed_position() {
    let mut tab = lab(SMALL, "Best play");
    let least = number(&row(&mut tab, "when-to-bank", "100")[14]) as u32;
    let mut best = |points: u32| ask(&mut tab, &["100", "700", &points.to_string(), "3"]);
    assert_says(&best(least), "Bank best");
    assert_says(&best(least - 50), "Throw again best");
}

#[test]
fn a_position_is_read_as_typed_or_refused_with_the_cause() {
    let mut tab = lab(SMALL, "Best play");
    let clean = ask(&mut tab, &["1000", "600", "300", "2"]);
    assert_eq!(ask(&mut tab, &[" 1,000", "６００", "300.0", "２"]), clean);
    assert_says(&ask(&mut tab, &["0", " / 500", "300", "2"]), "best");
    for (fields, cause) in [
        (["0", "0", "325", "2"], "325 is not a multiple of 50"),
        (["0", "abc", "300", "2"], "Opponent's score: “abc”"),
        (["0", "0", "300", "9"], "from 1 to 6"),
        (["0", "1050", "300", "2"], "1050 is past the target"),
        (["", "0", "50", "5"], "not in"),
        (["0", "0/0/0/0/0/0/0/0", "300", "2"], "up to 8"),
    ] {
        assert_says(&ask(&mut tab, &fields), cause);
    }

    let mut tab = lab(r#"view=lab&game=greed&preset=family&rules={"target":1000}"#, "Best play");
    assert_says(&ask(&mut tab, &["0", "1200", "600", "2"]), "Bank 0.00%");
    assert_says(&ask(&mut tab, &["0", "0", "0", "", "1 5 2 3 3 4"]), "Keep 1 5 for 150");

    let mut tab = lab(CARDS, "Best play");
    assert_eq!(ask(&mut tab, &["ｋ，1", "8"]), ask(&mut tab, &["A Q", "8"]));
    for (cards, cause) in
        [("4K", "“4k” is not a card"), ("9 9", "over 10½"), ("joker", "no jokers")]
    {
        assert_says(&ask(&mut tab, &[cards, "8"]), cause);
    }
}

#[test]
fn the_hand_chart_names_the_hands_that_change_the_answer() {
    let mut tab = lab(CARDS, "Best play");
    let (rows, mut checked) = (table(&mut tab, "hit-or-stand"), 0);
    for (dealer, cell) in rows[1..].iter().flat_map(|row| rows[0].iter().zip(row)) {
        let Some((usual, hands)) = cell.split_once(", except with ") else { continue };
        let hand = hands.rsplit("such as ").next().unwrap().split(", ").next().unwrap();
        let mut faces = "JJJJQQQQKKKK".chars();
        let mut card = |c| if c == '½' { faces.next().unwrap() } else { c };
        let typed = [hand, dealer].map(|cards| cards.chars().map(&mut card).collect::<String>());
        let other = if usual == "Hit" { "Stand best" } else { "Hit best" };
        assert_says(&ask(&mut tab, &[&typed[0], &typed[1]]), other);
        checked += 1;
    }
    assert!(checked > 0);
    assert_eq!(tab.page.texts(".lab-mark").iter().filter(|it| it.ends_with('*')).count(), checked);
}

#[test]
fn sliders_set_like_a_computer_player_draw_with_it_and_lose_what_their_habits_cost() {
    let mut tab = lab(SMALL, "Build a player");
    (0..5).for_each(|slider| _ = tab.fill_nth("slide", slider, "400"));
    assert_eq!(row(tab.settle(), "results", "Steady"), ["50.00%"]);
    let shortfall = 50.0 - number(&row(&mut tab, "results", "Master")[0]);
    assert_says(&tab.page.one(".lab-habits").text(), &format!("together lose {shortfall:.2}"));

    let mut tab = lab(CARDS, "Build a player");
    tab.fill_nth("slide", 0, "4").settle();
    assert_eq!(row(&mut tab, "results", "My player"), row(&mut tab, "results", "Timid"));
    assert_says(&tab.page.one(".lab-habits").text(), "where hitting is better");
}

#[test]
fn a_students_own_sliders_and_code_survive_examples_and_a_reload() {
    let mut tab = lab(SMALL, "Build a player");
    assert!(!tab.can("My sliders"));
    tab.fill("player-name", "a/b").fill_nth("slide", 1, "750").press("Count the dice");
    tab.press("JavaScript").fill("code", "dice > 3").press("Count the dice").press("My sliders");
    tab.reload();
    tab.press("Build a player").press("One limit").press("My code");
    assert_eq!(tab.press("download").downloaded(), ("a b.js".into(), "dice > 3".into()));
    tab.press("Sliders").press("My sliders");
    assert_says(&tab.press("download").downloaded().1, "[500, 750, 500,");
}

#[test]
fn code_that_is_too_long_loses_nothing_else() {
    let mut tab = lab(SMALL, "Build a player");
    tab.press("JavaScript").fill("code", "dice > 3").fill("code", &"1".repeat(50_001));
    tab.press("One limit").fill("player-name", "Ann").reload();
    tab.press("Build a player").press("My code");
    assert_eq!(tab.press("download").downloaded(), ("Ann.js".into(), "dice > 3".into()));
}

#[test]
fn an_entry_is_not_saved_without_a_name() {
    let mut tab = lab(CARDS, "Build a player");
    tab.fill("player-name", " ").press("download");
    assert_says(&tab.alerts().concat(), "Give your player a name");
    assert!(!tab.effects.iter().any(|effect| matches!(effect, Effect::Download(_))));
    assert_eq!(tab.fill("player-name", "小明").press("download").downloaded().0, "小明.js");
    assert_eq!(tab.page.texts(".error"), [""; 0]);
}

#[test]
fn the_chance_against_master_does_not_wait_for_the_others() {
    let mut tab = lab(SMALL, "Odds");
    tab.press("Build a player");
    assert!(tab.solve() && tab.solve());
    assert_says(&tab.page.one(".lab-headline").text(), "Beats Master in");
    assert_eq!(row(&mut tab, "results", "Timid"), ["–"]);
}

#[test]
fn a_built_player_faces_you_and_its_turn_can_be_skipped() {
    let mut tab = lab(&SMALL.replace("instant", "normal"), "Build a player");
    tab.press("sit");
    assert_eq!(tab.page.one(".sheet").texts("bdi"), ["You", "My player"]);
    while !tab.can("skip") {
        assert!(tab.tick() || tab.make_move(), "the game ended with nothing to skip");
    }
    tab.press("skip");
    assert!(!tab.can("skip") && (tab.can("roll") || tab.is_over()));
}

#[test]
fn code_is_never_run_without_a_sandbox() {
    let mut tab = lab(SMALL, "Build a player");
    tab.press("JavaScript").settle();
    assert_says(&tab.alerts()[0], "does not allow the sandbox");
    assert!(!tab.can("sit"));
    assert!(tab.press("use-sliders").settle().can("sit"));
}

#[test]
fn a_built_player_plays_its_own_seat_through_a_rematch() {
    let mut tab = lab(CARDS, "Build a player");
    tab.fill_nth("slide", 0, "10.5").settle().press("sit").play_to_end();
    assert!(tab.records()[0].moves.contains(&"hit".to_string()), "only the built player hits");

    let mut tab = lab(&SMALL.replace("1000", r#"2000,"entryPoints":0"#), "Build a player");
    (0..5).for_each(|slider| _ = tab.fill_nth("slide", slider, "3000"));
    tab.settle().press("sit").play_to_end().press("again").play_to_end();
    assert_eq!(tab.records().len(), 2);
    for record in tab.records() {
        assert!(record.moves.contains(&"roll".to_string()), "only the built player throws again");
    }
    assert_eq!(tab.press("back").screen(), "lab");
    let stored = tab.device.storage.borrow();
    assert!(stored.values().all(|text| !text.contains("throw")), "a game was stored");
}

#[test]
fn a_simulation_closes_on_the_exact_answer() {
    for query in [SMALL, CARDS] {
        let mut tab = lab(query, "Simulation");
        tab.press("simulate").solve();
        tab.press("stop").settle();
        assert_eq!(table(&mut tab, "simulation").len(), 1 + 1);
        let last = table(tab.press("stop").settle(), "simulation").pop().unwrap();
        let [games, _, rate, low, high, exact] = std::array::from_fn(|it| number(&last[it]));
        assert!(games == 10_000.0 && high - low < 2.0, "{last:?}");
        assert!((rate - exact).abs() < high - low, "{last:?}");
    }
}

#[test]
fn a_tournament_ranks_its_entries_and_lists_the_broken_ones() {
    let (careful, rash) =
        (slider_entry(SMALL, "50"), slider_entry(&format!("{SMALL}&lang=zh"), "3000"));
    let mut tab = lab(SMALL, "Tournament");
    let files = [
        ("王五.js", rash.replace('\n', "\r\n")),
        ("cards.js", slider_entry(CARDS, "5")),
        ("Ann.js", careful.clone()),
        ("Ann.js.txt", careful),
        ("huge.js", "1".repeat(50_001)),
    ];
    open(&mut tab, files.map(|(name, text)| (name.into(), text)));
    tab.solve();
    assert_says(&tab.press("stop").settle().text(), "Go on");
    let ranking = table(tab.press("stop").settle(), "ranking");
    let places: Vec<String> = ranking[1..].iter().map(|row| row[..2].join(" ")).collect();
    assert_eq!(places, ["Ann 1", "Ann (2) 1", "王五 3", "cards –", "huge –"]);
    assert_says(&ranking[4][3], "the other game");
    assert_says(&ranking[5][3], "limit of 50 KB");

    assert_eq!(tab.page.one(".lab-headline").text(), "2 players share first place.");
    let labels = tab.page.one("data-figure=grid").texts(".lab-end");
    assert_eq!(labels, ["王五 3", "Ann (2) 2", "Ann 1"]);

    let (first, last) = (row(&mut tab, "grid", "Ann"), row(&mut tab, "grid", "王五"));
    assert_eq!(first[..2], ["–", "50.00%"]);
    assert!((number(&first[2]) + number(&last[0]) - 100.0).abs() < 0.011);
    tab.press("Remove Ann (2)").settle();
    assert_eq!(row(&mut tab, "ranking", "Ann")[1], first[2]);
    tab.fill("preset", "standard").settle();
    assert_says(&tab.announcements().concat(), "“Ann” wins the tournament.");
    assert_ne!(row(&mut tab, "ranking", "Ann")[1], first[2]);
}

#[test]
fn a_tournament_refuses_more_than_it_holds() {
    let mut tab = lab(SMALL, "Tournament");
    open(&mut tab, (1..=102).map(|number| (format!("{number}.js"), "true".into())));
    assert_says(&tab.alerts()[0], "left out (2): 101.js, 102.js");
    assert_eq!(tab.page.all(".lab-entry").len(), 100);
}

#[test]
fn an_entry_that_is_slow_beside_others_gets_a_run_alone() {
    let mut tab = lab(SMALL, "Tournament");
    let file = |name: &str| OpenedFile { name: name.into(), text: Ok("return dice > 2;".into()) };
    tab.send(Message::Files(vec![file("ann.js"), file("bo.js")]));
    // Answers as a sandbox would, and says how many entries ran.
    let run_out_of_time = |tab: &mut Tab| {
        let slow = || Reply::from(Answer::Strategy(Err(FaultKind::Slow.into())));
        let (ticket, request) = tab.request.take().unwrap();
        let count = if let Request::Each(parts) = request { parts.len() } else { 1 };
        let reply = Reply::Each((0..count).map(|_| slow()).collect());
        tab.send(Message::Solver { ticket, news: News::Reply(reply) });
        count
    };
    assert_eq!([(); 3].map(|()| run_out_of_time(&mut tab)), [2, 1, 1]);
    assert!(tab.request.is_none());
}
