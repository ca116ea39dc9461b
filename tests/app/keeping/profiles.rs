//! Whose games go where, and what a profile makes of them.

use harness::{Device, Tab, assert_says};
use play::screens::profiles::{Best, Book, Totals, retire_oldest};
use play::store::MOST_RECORDS;
use play::store::profiles::ROOM_FOR_RECORDS;
use push_your_luck::{Computer, Game, GameId, Overrides, Player};

use super::{QUICK, games, keep_games, open_profile, store};

fn listed(device: &Device) -> Vec<String> {
    Tab::open_on(device, "").press("profiles").page.texts("data-action=profile")
}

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
    keep_games(&device, "<b>a:b</b>", 2);
    assert_eq!(listed(&device), ["<b>a:b</b> 2 games", "Ann Lee 0 games"]);
}

#[test]
fn each_person_at_a_table_gets_the_game_from_their_own_seat() {
    let mut tab = Tab::open(QUICK);
    tab.press("play").fill("name", "Ann").fill_nth("kind", 1, "person").fill_nth("name", 1, "小明");
    assert_says(&tab.text(), "A new name starts a new profile");
    tab.press("start").play_to_end();
    assert_eq!(listed(&tab.device), ["Ann 1 game", "小明 1 game"]);
    let seat = |name| Book::open(&store(&tab.device), name).entries[0].played.seat;
    assert_eq!([seat("Ann"), seat("小明")], [0, 1]);

    tab.press("leave").press("play");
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
    Tab::open_on(&device, "").press("play").fill("name", "").press("start");
    assert_eq!(name("game=ten-and-a-half&seed=b"), "");
}

#[test]
fn games_without_a_name_are_kept_and_can_be_given_one() {
    let mut tab = Tab::open(&format!("game=greed&{QUICK}"));
    keep_games(&tab.device, "Ann", 2);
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
    let accuracy = |coach: &str| {
        let mut tab = Tab::open(&format!("game=ten-and-a-half&seed=a&coach={coach}"));
        let stored = |tab: &Tab| Book::open(&store(&tab.device), "").entries[0].played.accuracy;
        let at_the_table = stored(tab.play_to_end());
        (at_the_table, stored(tab.press("profile").settle()))
    };
    let (with_solver, without) = (accuracy("hints"), accuracy("off"));
    assert!(with_solver.0.is_some_and(|accuracy| accuracy < 100.0));
    assert_eq!(without, (None, with_solver.0));
}

#[test]
fn the_history_leads_to_each_review_with_the_accuracy_that_it_lists() {
    let device = Device::default();
    keep_games(&device, "Ann", 3);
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
fn past_the_limit_the_oldest_give_way_the_totals_stay_and_the_player_is_told_once() {
    let device = Device::default();
    keep_games(&device, "Bo", 1);
    keep_games(&device, "", MOST_RECORDS);
    let before = Book::open(&store(&device), "");
    let mut expected = before.totals(GameId::Greed);

    for is_first in [true, false] {
        let mut tab = Tab::open_on(&device, &format!("game=greed&coach=off&{QUICK}"));
        expected.add(&Game::replay(tab.play_to_end().records()[0]).unwrap(), 0, None);
        assert_eq!(tab.alerts().iter().any(|alert| alert.contains("give way")), is_first);
    }
    let after = Book::open(&store(&device), "");
    assert_eq!(after.entries.len(), MOST_RECORDS);
    assert_eq!(after.entries.last().unwrap().key, before.entries[MOST_RECORDS - 3].key);
    assert_eq!(after.totals(GameId::Greed), expected);
    assert_eq!(listed(&device), ["Guest 202 games", "Bo 1 game"]);
    let mut tab = Tab::open_on(&device, "");
    assert_says(&tab.press("profiles").press("profile").press("History").text(), "given way: 2.");

    assert!(Book::rename(&store(&device), "", "Bo"));
    assert_eq!(listed(&device), ["Bo 203 games"]);
}

#[test]
fn long_games_give_way_sooner_so_that_storage_never_fills() {
    let device = Device::default();
    let rules = Overrides::preset("farkle").with("target", 20_000);
    let players = (1..=8).map(|seat| Player::person(&format!("P{seat}"))).collect();
    let game = games::finished(GameId::Greed, &rules, players, "a");
    let bytes = || device.storage.borrow().values().map(String::len).sum::<usize>();
    let mut games = 0;
    while bytes() < ROOM_FOR_RECORDS + 100_000 {
        device.pass(1000);
        store(&device).keep_game(game.record());
        games += 1;
    }
    assert!(store(&device).is_crowded() && retire_oldest(&store(&device)));
    assert!(bytes() < ROOM_FOR_RECORDS + 20_000);
    let all = Vec::from_iter((1..=8).map(|seat| format!("P{seat} {games} games")));
    assert_eq!(listed(&device), all);
}

#[test]
fn deleting_asks_first_and_takes_only_that_profile() {
    let device = Device::default();
    keep_games(&device, "Ann", 2);
    keep_games(&device, "Annie", 1);
    let mut tab = open_profile(&device, "Ann");
    tab.press("play").press("back").press("delete").press("cancel");
    assert_eq!(listed(&device).len(), 2);
    assert_eq!(tab.press("delete").press("confirm").screen(), "profile-list");
    assert_eq!(tab.announcements(), ["“Ann” has been deleted.", "Profiles"]);
    assert_eq!(listed(&device), ["Annie 1 game"]);
    assert!(!device.storage.borrow().values().any(|text| text.contains("\"Ann\"")));
}
