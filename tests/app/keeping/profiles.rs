//! Whose games go where, and what a profile makes of them.

use harness::{Device, Tab, assert_says};
use play::store::totals::{Best, Totals};
use push_your_luck::{Computer, Game, GameId, Overrides, Player};

use super::{QUICK, add_games, games_of, listed, open_profile};

fn totals_of(id: GameId, rules: Overrides, moves: &str) -> [Totals; 2] {
    let players = vec![Player::person("Ann"), Player::computer(Computer::Timid)];
    let mut game = Game::new(id, &rules, players).unwrap();
    for text in moves.split(", ") {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    assert!(game.is_over());
    [0, 1].map(|seat| {
        let mut totals = Totals::default();
        totals.add(&game, seat, None);
        totals
    })
}

#[test]
fn a_name_opens_its_profile_or_creates_it() {
    let device = Device::default();
    let mut tab = Tab::open_on(&device, "");
    assert!(!tab.press("profiles").fill("name", " \u{200b}").can("open-profile"));
    assert!(!tab.fill("name", &"x".repeat(101)).can("open-profile"));
    assert_says(&tab.fill("name", "Ann Lee").press("Create").text(), "No finished games yet");
    tab.press("back").fill("name", " ａｎｎ  LEE").press("Open");
    assert_eq!(tab.page.one("h1").text(), "Ann Lee");
    open_profile(&device, "<b>a:b</b>");
    add_games(&device, "<b>a:b</b>", 2);
    assert_eq!(listed(&device), ["<b>a:b</b> 2 games", "Ann Lee 0 games"]);
}

#[test]
fn each_person_at_a_table_gets_the_game_from_their_own_seat() {
    let mut tab = Tab::open(QUICK);
    tab.press("setup").fill("name", "Ann").seat(1, "Person").fill_nth("name", 1, "小明");
    assert_says(&tab.text(), "A new name starts a new profile");
    tab.press("start").play_to_end();
    assert_eq!(listed(&tab.device), ["Ann 1 game", "小明 1 game"]);
    let seat = |name| games_of(&tab.device, name).games().next().unwrap().header.seat;
    assert_eq!([seat("Ann"), seat("小明")], [0, 1]);

    tab.press("leave").press("setup");
    assert_says(&tab.text(), "Games go into this name's profile");
    assert_eq!(tab.page.one("datalist").texts("option"), ["Ann", "小明"]);
}

#[test]
fn a_name_typed_once_follows_its_owner_until_it_is_cleared() {
    let device = Device::default();
    open_profile(&device, "Ann").press("play").press("start");
    let name =
        |options| Tab::open_on(&device, options).play_to_end().records()[0].players[0].name.clone();
    assert_eq!(name("game=ten-and-a-half&seed=a"), "Ann");
    Tab::open_on(&device, "").press("setup").fill("name", "").press("start");
    assert_eq!(name("game=ten-and-a-half&seed=b"), "");
}

#[test]
fn games_without_a_name_are_kept_and_can_be_given_one() {
    let mut tab = Tab::open(&format!("game=greed&{QUICK}"));
    add_games(&tab.device, "Ann", 2);
    tab.play_to_end().press("profile");
    assert_eq!(listed(&tab.device), ["Guest 1 game", "Ann 2 games"]);
    tab.press("Give a name").fill("name", "ann").press("Add these games to “Ann”");
    assert_eq!(tab.page.one("h1").text(), "Ann");
    assert_eq!(listed(&tab.device), ["Ann 3 games"]);
}

#[test]
fn a_game_counts_once_whatever_follows_its_ending() {
    let mut tab = Tab::open(&format!("game=greed&{QUICK}"));
    tab.play_to_end().press("review").settle().press("back").press("share").press("back");
    tab.reload();
    assert_eq!(listed(&tab.device), ["Guest 1 game"]);
}

#[test]
fn accuracy_is_noted_at_the_table_or_else_when_the_profile_is_opened() {
    let accuracy = |solver_steps| {
        let mut tab = Tab::open("game=ten-and-a-half&seed=a&coach=off&pace=instant");
        while !tab.is_over() {
            tab.press(if tab.can("stand") { "stand" } else { "again" });
        }
        tab.solve_or_give_up(solver_steps);
        let stored = |tab: &Tab| games_of(&tab.device, "").games().next().unwrap().header.accuracy;
        let at_the_table = stored(tab.settle());
        (at_the_table, stored(tab.press("profile").settle()))
    };
    let (with_solver, without) = (accuracy(usize::MAX), accuracy(0));
    assert!(with_solver.0.is_some_and(|accuracy| accuracy < 100.0));
    assert_eq!(without, (None, with_solver.0));
}

#[test]
fn the_history_leads_to_each_review_with_the_accuracy_that_it_lists() {
    let device = Device::default();
    add_games(&device, "Ann", 3);
    let mut tab = open_profile(&device, "Ann");
    assert_says(&tab.text(), "Games still to be reviewed: 3");
    assert_says(&tab.settle().text(), "over the last 3 games");
    let rows = tab.press("History").page.texts(".profile-game");
    assert_eq!(rows.len(), 3);
    for (index, row) in rows.iter().enumerate() {
        assert_says(row, "2023-11-14 · Timid");
        let accuracy =
            tab.press_nth("review", index).settle().page.one(".accuracy").one("b").text();
        assert!(row.ends_with(&format!("{accuracy} accuracy")), "{row} lacks {accuracy}");
        tab.press("back");
    }
}

#[test]
fn the_totals_of_a_game_of_greed() {
    let moves =
        "throw 111234, bank, throw 223346, throw 666111, throw 555234, bank, throw 444123, bank";
    let [ann, timid] = totals_of(GameId::Greed, Overrides::default(), moves);
    assert_eq!((ann.games, timid.games), ([1, 0, 0], [0, 0, 1]));
    assert_eq!((ann.opponents[0].1, timid.opponents[0].1), ([1, 0, 0], [0, 0, 1]));
    let bests = [Best::Score, Best::Gain, Best::QuickWin];
    assert_eq!(bests.map(|best| ann.best(best)), [Some(3100), Some(1600), Some(-3)]);
    assert_eq!(bests.map(|best| timid.best(best)), [Some(500), Some(500), None]);
    let seen: Vec<f64> = ann.own_luck.iter().map(|[seen, _]| *seen).collect();
    assert_eq!(seen, [7.0, 2.0, 2.0, 4.0, 0.0, 3.0]);
    assert_eq!(ann.own_luck, timid.others_luck);
}

#[test]
fn the_totals_of_a_game_of_cards() {
    let moves = "card 9H, card 8H, card 8S, stand, stand, again, \
                 card 9H, card 2H, card 8S, stand, stand, leave";
    let [ann, timid] = totals_of(GameId::TenAndHalf, Overrides::default(), moves);
    assert_eq!((ann.hands, timid.hands), ([2, 0, 0], [0, 1, 1]));
    assert_eq!((ann.games, timid.games), ([1, 0, 0], [0, 0, 1]));
    assert_eq!([ann.best(Best::Score), ann.best(Best::Run)], [Some(2), Some(2)]);
    // Each time, Ann's nine leaves three among the 51 cards that Timid draws from.
    assert_eq!(timid.own_luck[8], [0.0, 6.0 / 51.0]);
}

#[test]
fn deleting_asks_first_and_takes_only_that_profile() {
    let device = Device::default();
    add_games(&device, "Ann", 2);
    add_games(&device, "Annie", 1);
    let mut tab = open_profile(&device, "Ann");
    tab.press("play").press("back").press("delete").press("cancel");
    assert_eq!(listed(&device).len(), 2);
    assert_eq!(tab.press("delete").press("confirm").screen(), "profile-list");
    assert_eq!(tab.announcements(), ["“Ann” has been deleted.", "Profiles"]);
    assert_eq!(listed(&device), ["Annie 1 game"]);
    assert!(!device.contents().values().any(|text| text.contains("\"Ann\"")));
}
