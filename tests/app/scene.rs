//! The table shows all that the engine reports, and its dice keep their identity.

use std::collections::BTreeSet;

use harness::Tab;
use play::board::{Scene, Voice};
use push_your_luck::{Chance, Event, Game, GameId, Overrides, Player, Seed};
use ui::Lang;

/// The variants of `enum Event` in a file of the engine. The enums are non-exhaustive, so the
/// compiler cannot tell the front end that one is new.
fn declared_events(source: &str) -> BTreeSet<String> {
    let (_, after) = source.split_once("pub enum Event {").unwrap();
    let (body, _) = after.split_once("\n}").unwrap();
    let lines = body.lines().map(str::trim);
    lines.filter(|line| line.starts_with(char::is_uppercase)).map(first_word).collect()
}

fn first_word(text: &str) -> String {
    text.chars().take_while(char::is_ascii_alphanumeric).collect()
}

fn kind(event: Event) -> String {
    match event {
        Event::Greed(event) => first_word(&format!("{event:?}")),
        Event::TenAndHalf(event) => first_word(&format!("{event:?}")),
    }
}

/// Plays a game, and checks that each event changes the board or is put into words.
fn shown_events(id: GameId, rules: &Overrides, number: u32) -> BTreeSet<String> {
    let mut game = Game::new(id, rules, vec![Player::person("Ann"), Player::person("Bo")]).unwrap();
    let (mut scene, voice) = (Scene::of(&game), Voice::new(Lang::En, game.referee()));
    let board = |scene: &Scene| {
        ui::html::render(&scene.view::<()>(&voice, None, None).into_node()).to_string()
    };
    let chance = Chance::new(&Seed::new("every event"), number);
    let (mut before, mut shown) = (board(&scene), Vec::new());
    while !game.is_over() {
        let choices = game.referee().legal_moves();
        let choice = || choices[game.moves().len() / 3 % choices.len()];
        game.play(game.outcome(&chance).unwrap_or_else(choice)).unwrap();
        while let Some((event, _)) = scene.show_next(&game) {
            let Some(event) = event else { continue };
            let after = board(&scene);
            let is_shown = after != before || scene.narrate(&voice, event).is_some();
            assert!(is_shown, "the table does not show {event:?}");
            before = after;
            shown.push(event);
        }
    }
    assert_eq!(shown, game.events());
    shown.into_iter().map(kind).collect()
}

fn check_every_event(id: GameId, source: &str, rule_sets: &[Overrides]) {
    let games = rule_sets.iter().flat_map(|rules| (1..=3).map(move |number| (rules, number)));
    let shown = games.flat_map(|(rules, number)| shown_events(id, rules, number));
    let advice = "an event never happened: add rules that give it";
    assert_eq!(shown.collect::<BTreeSet<_>>(), declared_events(source), "{advice}");
}

fn presets(id: GameId) -> impl Iterator<Item = Overrides> {
    id.rule_book().presets.iter().map(|preset| Overrides::preset(preset.name))
}

#[test]
fn the_table_shows_every_event_of_greed() {
    let short = presets(GameId::Greed).map(|rules| rules.with("target", 1500));
    let short = short.chain([Overrides::default().with("entryPoints", 0).with("leastBank", 700)]);
    let source = include_str!("../../crate/src/greed/event.rs");
    check_every_event(GameId::Greed, source, &Vec::from_iter(short));
}

#[test]
fn the_table_shows_every_event_of_ten_and_a_half() {
    let source = include_str!("../../crate/src/ten_and_half/event.rs");
    check_every_event(GameId::TenAndHalf, source, &Vec::from_iter(presets(GameId::TenAndHalf)));
}

fn pieces(tab: &Tab, selector: &str) -> Vec<String> {
    let dice = tab.page.all(selector).into_iter();
    dice.filter_map(|die| die.attribute("data-piece").map(String::from)).collect()
}

#[test]
fn of_two_equal_dice_the_picked_one_goes_to_the_tray() {
    let thrown = |seed| {
        let mut tab = Tab::open(&format!("coach=off&game=greed&preset=tavern&seed={seed}"));
        tab.press("roll").settle();
        tab
    };
    let ones = |tab: &Tab| -> Vec<usize> {
        let faces =
            tab.page.all("data-lying=true").into_iter().map(|cube| cube.one(".die")).enumerate();
        let ones = faces.filter(|(_, die)| die.attribute("data-face") == Some("1"));
        ones.map(|(place, _)| place).collect()
    };
    let has_two_ones = |tab: &Tab| tab.can("keep") && ones(tab).len() == 2;
    let mut tab = (0..100).map(thrown).find(has_two_ones).unwrap();
    let (second, mut lying) = (ones(&tab)[1], pieces(&tab, ".spot"));

    tab.press_nth("keep", second).press("roll");
    assert_eq!(pieces(&tab, ".kept"), [lying.remove(second)]);
    assert_eq!(pieces(&tab, ".spot"), lying);
}
