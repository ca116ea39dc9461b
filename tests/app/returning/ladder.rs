use harness::{Device, Tab, assert_says};
use play::ladder::RUNGS;
use play::store::progress::Stars;
use push_your_luck::{Chance, Computer, Game, GameId, Seed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use solver::{Reply, Request};

use super::{Expert, QUICK, device, open, play_as, store};

fn stars(device: &Device, place: usize) -> Stars {
    store(device).progress().rungs.get(RUNGS[place].id).stars
}

fn open_rungs(tab: &Tab) -> usize {
    tab.controls("rung").iter().filter(|rung| rung.control.is_some()).count()
}

fn has_won(tab: &Tab) -> bool {
    tab.page.one(".ending").attribute("data-won") == Some("true")
}

/// The end of a first rung, on the first seed that `is_wanted` takes.
fn first_rung(mut play: impl FnMut(&mut Tab), is_wanted: impl Fn(&Tab) -> bool) -> Tab {
    let played = |seed| {
        let mut tab = Tab::open_on(&device(), &format!("pace=instant&view=ladder&seed={seed}"));
        play(tab.press("play"));
        Some(tab).filter(&is_wanted)
    };
    (0..100).find_map(played).expect("no seed gives such a game")
}

#[test]
fn it_goes_from_the_courses_rules_against_timid_to_farkle_against_master() {
    let (first, last) = (&RUNGS[0], &RUNGS[RUNGS.len() - 1]);
    assert!((first.rules)().is_empty() && first.opponent == Computer::Timid);
    assert_eq!(last.opponent, Computer::Master);
    assert!(GameId::ALL.iter().all(|&game| RUNGS.iter().any(|rung| rung.game == game)));
}

#[test]
fn best_play_climbs_every_rung_and_each_review_is_exact() {
    let (device, mut expert) = (device(), Expert::default());
    let mut tab = open(&device, "ladder");
    assert_eq!(open_rungs(&tab), 1);
    tab.press("play");
    for _ in 0..60 {
        assert!(!tab.settle().page.one(".tip").text().is_empty());
        expert.play_to_end(&mut tab);
        assert!(!tab.text().contains("estimate"), "{}", tab.text());
        if tab.press("again").screen() == "ladder" {
            break;
        }
    }
    assert_says(&tab.settle().text(), "You have reached the top!");
    assert_eq!(open_rungs(&tab), RUNGS.len());
    assert_says(&tab.press("back").controls("ladder")[0].text(), "/36");
}

#[test]
fn the_first_rung_teaches_getting_in_and_then_banking() {
    let mut tab = Tab::open(&format!("{QUICK}&view=ladder&seed=a"));
    assert_says(&tab.press("play").settle().page.one(".tip").text(), "First get in");
    assert_says(&tab.press("roll").settle().page.one(".tip").text(), "Bank to keep these points");
}

#[test]
fn a_lucky_win_opens_the_next_rung_and_earns_one_star() {
    let never_bank_early = |tab: &mut Tab| {
        while !tab.settle().is_over() {
            let is_rich =
                tab.can("bank") && tab.controls("bank")[0].text().len() > "Bank 950".len();
            tab.press(if is_rich || !tab.can("roll") { "bank" } else { "roll" });
        }
    };
    let mut tab =
        first_rung(never_bank_early, |tab| has_won(tab) && !stars(&tab.device, 0).accuracy);
    assert_eq!(stars(&tab.device, 0).count(), 1);
    assert_says(&tab.reload().settle().text(), "You beat Timid!");
    assert_eq!(tab.press("Next rung").page.one("h1").text(), "2. Counting the dice");
    assert_eq!(open_rungs(tab.press("back")), 2);
}

#[test]
fn a_hint_costs_the_third_star() {
    let mut expert = Expert::default();
    let with_a_hint = |tab: &mut Tab| {
        while !tab.settle().can("hint") && tab.make_move() {}
        if tab.can("hint") {
            tab.press("hint");
        }
        expert.play_to_end(tab);
    };
    let tab = first_rung(with_a_hint, |tab| stars(&tab.device, 0).accuracy);
    assert!(!stars(&tab.device, 0).unaided);
}

#[test]
fn two_well_played_losses_open_the_next_rung_and_a_reload_counts_none_twice() {
    let mut expert = Expert::default();
    let is_good_loss = |tab: &Tab| !has_won(tab) && tab.page.all("data-earned=true").len() == 2;
    let mut lose = |device: &Device, seed: usize| {
        let mut tab = Tab::open_on(device, &format!("{QUICK}&view=ladder&seed={seed}"));
        expert.play_to_end(tab.press("play"));
        tab
    };
    let seeds =
        Vec::from_iter((0..100).filter(|&seed| is_good_loss(&lose(&device(), seed))).take(2));
    let device = device();
    assert!(!lose(&device, seeds[0]).reload().settle().can("Next rung"));
    let mut tab = lose(&device, seeds[1]);
    assert!(tab.can("Next rung"));
    assert_eq!(open_rungs(tab.press("leave")), 2);
}

#[test]
fn a_game_that_is_left_before_its_verdict_gets_its_stars_on_the_ladder() {
    let (mut expert, device) = (Expert::default(), device());
    let mut model =
        first_rung(|tab| expert.play_to_end(tab), |tab| stars(&tab.device, 0).count() == 3);
    let record = model.settle().records()[0].clone();
    let mut tab =
        Tab::open_on(&device, &format!("{QUICK}&view=ladder&seed={}", record.seed.unwrap()));
    tab.press("play");
    while !tab.is_over() {
        let saved = store(&device).all_saved_games().into_iter().next();
        let next = saved.and_then(|(_, saved)| record.moves.get(saved.record.moves.len()).cloned());
        tab.press(next.as_deref().filter(|&it| it == "bank").unwrap_or("roll"));
    }
    assert_eq!(stars(&device, 0).count(), 1);
    tab.press("leave").settle();
    assert_eq!(stars(&device, 0).count(), 3);
}

#[test]
fn leaving_a_rung_undoes_no_throw() {
    let mut tab = open(&device(), "ladder");
    let before = tab.press("play").play_until("bank").text();
    assert_eq!(tab.press("back").press("play").settle().text(), before);
    assert_says(&tab.press("back").press("back").page.one(".unfinished").text(), "1. Banking");
}

#[test]
fn progress_belongs_to_a_profile_and_travels_with_its_file() {
    let mut tab = first_rung(|tab| _ = tab.play_to_end(), has_won);
    tab.press("leave").press("player").fill("name", "Ann").press("claim").settle();
    assert_says(&tab.text(), "Playing as Ann");
    assert_eq!(open_rungs(&tab), 2);
    assert_eq!(open_rungs(play_as(&mut tab, "Bo")), 1);

    let mut own = open(&tab.device, "profiles");
    let (_, file) = own.settle().press("profile").settle().press("export").downloaded();
    let stars = open(&tab.device, "ladder").press("player").press("Ann").press("back").text();
    let stars = stars.split_once("★ ").unwrap().1.split(' ').next().unwrap();
    assert_says(&own.text(), &format!("Ladder stars {stars}"));
    assert_says(&own.reload().settle().press("visit").text(), "Playing as Ann");
    play_as(&mut own, "Bo").press("back").settle();
    assert_says(&own.text(), "Ladder stars");
    assert!(!own.can("visit"), "the ladder would be Bo's");

    let elsewhere = device();
    open(&elsewhere, "profiles").open_file("ann.json", &file).settle();
    assert_eq!(open_rungs(open(&elsewhere, "ladder").press("player").press("Ann")), 2);
}

#[test]
fn home_says_whose_progress_it_shows_once_there_is_a_name() {
    let mut tab = Tab::open_on(&device(), QUICK);
    assert!(!tab.can("player"), "a first visit has no name");
    assert_says(&play_as(tab.press("ladder"), "Ann").press("back").text(), "Playing as Ann");
    assert_says(&play_as(&mut tab, "Bo").text(), "Playing as Bo");
    assert_says(&tab.press("player").press("Guest").text(), "Playing as Guest");
    assert_eq!(tab.screen(), "home");
}

#[test]
fn a_locked_page_opens_none_of_it() {
    for view in ["ladder", "daily", "puzzles", "profiles"] {
        let tab = Tab::open(&format!("game=greed&locked&view={view}"));
        assert_eq!(tab.screen(), "table", "{view}");
    }
}

#[test]
fn a_player_who_tosses_a_coin_seldom_earns_the_accuracy_star() {
    let (mut expert, mut coin) = (Expert::default(), Xoshiro256PlusPlus::seed_from_u64(1));
    for rung in &RUNGS {
        let mut starred = 0;
        for number in 1..=20 {
            let mut game = Game::new(rung.game, &(rung.rules)(), rung.seats()).unwrap();
            let chance = Chance::new(&Seed::new(rung.id), number);
            while !game.is_over() {
                let moves = game.referee().legal_moves();
                // Between hands, the first move plays on.
                let tossed =
                    game.referee().chooser().map_or(moves.first(), |_| moves.choose(&mut coin));
                game.play(game.outcome(&chance).or(tossed.copied()).unwrap()).unwrap();
            }
            let Reply::Review(review) = expert.ask(Request::Review(game.record().clone())) else {
                panic!()
            };
            starred += usize::from(Stars::of(&game, 0, Some(&review)).accuracy);
        }
        assert!(starred <= 2, "{}: {starred} of 20", rung.id);
    }
}
