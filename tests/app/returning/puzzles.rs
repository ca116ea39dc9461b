use harness::{Device, Tab, assert_says};
use play::records;
use push_your_luck::puzzle::Theme;
use push_your_luck::{Game, GameId};

use super::{DAY_MS, Expert, QUICK, choose, device, open, play_as, store};

pub fn on_table(tab: &Tab) -> Game {
    records::read_puzzle(&tab.address()).unwrap()
}

fn answer(tab: &mut Tab, expert: &mut Expert, is_right: bool) {
    let options = expert.options(on_table(tab.settle()).record().clone());
    choose(tab, &options[usize::from(!is_right)]);
}

fn rating(device: &Device) -> i32 {
    store(device).progress().puzzles.rating(GameId::Greed).points()
}

#[test]
fn an_answer_brings_the_figures_and_a_reason_and_moves_the_rating_once() {
    for rules in ["game=greed", "game=greed&preset=tavern", "game=ten-and-a-half&preset=folk"] {
        let (device, mut expert) = (device(), Expert::default());
        let mut tab = open(&device, &format!("puzzles&{rules}"));
        for is_right in [true, false, true, false, true, true, false, true] {
            let before = tab.settle().page.one("h1").text();
            assert!(tab.page.all(".hint").is_empty() && !tab.can("next"));
            answer(&mut tab, &mut expert, is_right);
            assert_says(&tab.text(), if is_right { "Right! Rating +" } else { "Rating −" });
            assert!(tab.page.one(".hint").one("p").text().len() > 20);
            let shown = (tab.page.one("h1").text(), tab.text());
            assert_ne!(shown.0, before);
            assert_eq!((tab.reload().settle().page.one("h1").text(), tab.text()), shown);
            tab.press("next");
        }
    }
}

#[test]
fn the_next_puzzle_needs_no_solver_and_is_new() {
    let (mut tab, mut expert, mut seen) =
        (open(&device(), "puzzles"), Expert::default(), Vec::new());
    for _ in 0..25 {
        answer(&mut tab, &mut expert, true);
        assert_eq!(tab.press("next").screen(), "puzzle");
        assert!(!seen.contains(&on_table(&tab)));
        seen.push(on_table(&tab));
    }
}

#[test]
fn a_higher_rating_gets_harder_puzzles() {
    let mean_difficulty = |is_right| {
        let (mut tab, mut expert) = (open(&device(), "puzzles"), Expert::default());
        let difficulty = |_| {
            answer(&mut tab, &mut expert, is_right);
            let note = tab.page.one(".puzzle-note").text();
            tab.press("next");
            note.rsplit(' ').next().unwrap().parse::<u32>().unwrap()
        };
        (0..30).map(difficulty).skip(10).sum::<u32>() / 20
    };
    let (strong, weak) = (mean_difficulty(true), mean_difficulty(false));
    assert!(strong > weak + 100, "{strong} and {weak}");
}

#[test]
fn a_link_opens_the_same_puzzle_unanswered_and_a_second_answer_is_not_rated() {
    let (device, mut expert) = (device(), Expert::default());
    let mut tab = open(&device, "puzzles&game=greed&preset=tavern");
    answer(&mut tab, &mut expert, true);
    let mut friend = tab.press("copy-link").follow_copied();
    assert_eq!(on_table(friend.settle()), on_table(&tab));
    assert!(!friend.can("next"));

    let (before, mut again) = (rating(&device), Tab::open_on(&device, ""));
    answer(again.visit(tab.copied().unwrap()), &mut expert, true);
    assert_says(&again.text(), "not rated");
    assert_eq!(rating(&device), before);
}

#[test]
fn a_missed_puzzle_returns_after_three_days_until_it_is_solved() {
    let (device, mut expert) = (device(), Expert::default());
    let mut tab = open(&device, "puzzles");
    answer(&mut tab, &mut expert, false);
    let missed = on_table(&tab);
    let is_back = |days| {
        device.pass(days * DAY_MS);
        on_table(open(&device, "puzzles").settle()) == missed
    };
    assert_eq!([is_back(2), is_back(1)], [false, true]);
    let mut later = open(&device, "puzzles");
    assert_says(&later.settle().text(), "You missed this one before");
    answer(&mut later, &mut expert, true);
    assert!(!is_back(9));
}

#[test]
fn a_mistake_from_a_game_comes_back_to_its_owner_without_any_name() {
    let device = device();
    let mut game = Tab::open_on(&device, &format!("{QUICK}&seed=b"));
    game.press_nth("setup", 1).fill("name", "Ann").press("start").play_to_end();
    let mut tab = open(&device, "puzzles&game=ten-and-a-half");
    assert_says(&tab.settle().text(), "From one of your games");
    let puzzle = on_table(&tab).record().clone();
    assert!(game.records()[0].moves.starts_with(&puzzle.moves));
    assert_eq!(puzzle.players[0].name, "");
    play_as(tab.press("themes"), "Bo");
    assert!(!tab.text().contains("From one of your games"));
}

#[test]
fn a_theme_keeps_to_its_positions_through_a_reload() {
    let (mut tab, mut expert) = (open(&device(), "puzzles"), Expert::default());
    assert_says(&tab.settle().press("themes").text(), "comes from a model");
    assert!(!tab.can("Which dice to keep"));
    tab.press("Tavern").press("Which dice to keep").press("close-themes");
    for _ in 0..4 {
        assert!(Theme::Keeping.fits(on_table(tab.reload().settle()).referee()));
        answer(&mut tab, &mut expert, true);
        tab.settle().press("next");
    }
}

#[test]
fn a_seed_gives_one_series_whatever_the_answers() {
    let series = |is_right| {
        let (mut tab, mut expert) = (open(&device(), "puzzles&seed=w"), Expert::default());
        let next = |_| {
            answer(&mut tab, &mut expert, is_right);
            if is_right {
                tab.reload();
            }
            on_table(tab.settle().press("next").settle())
        };
        Vec::from_iter((0..4).map(next))
    };
    assert_eq!(series(true), series(false));
}

#[test]
fn where_there_can_be_no_puzzle_it_says_why() {
    let rules = r#"{"dice":3,"one":0,"five":0,"target":500}"#;
    let mut tab = open(&device(), &format!("puzzles&game=greed&rules={rules}"));
    assert_says(&tab.settle().text(), "No new puzzle was found");
    let mut tab = open(&device(), "puzzles");
    tab.solve_or_give_up(0);
    assert_says(&tab.text(), "need the solver");
    assert_eq!(tab.press("ask-again").settle().screen(), "puzzle");
    assert_says(&Tab::open("puzzle=PYL1abc").alerts().concat(), "The puzzle cannot be opened");
}

#[test]
fn the_right_dice_with_the_wrong_sequel_are_a_miss() {
    let (mut tab, mut expert, mut misses) =
        (open(&device(), "puzzles&game=greed&preset=tavern"), Expert::default(), 0);
    tab.settle().press("themes").press("Which dice to keep").press("close-themes");
    for _ in 0..8 {
        let mut best = expert.options(on_table(tab.settle()).record().clone()).remove(0);
        best.then.reverse();
        let is_costly =
            matches!(&best.then[..], [worse, better] if better.worth - worse.worth >= 0.005);
        choose(&mut tab, &best);
        assert_eq!(tab.text().contains("The right dice, but"), is_costly);
        assert_eq!(tab.text().contains("Rating −"), is_costly);
        misses += usize::from(is_costly);
        tab.press("next");
    }
    assert!(misses > 0);
}
