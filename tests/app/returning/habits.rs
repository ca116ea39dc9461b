use harness::{Tab, assert_says};
use push_your_luck::Referee;

use super::puzzles::on_table;
use super::{QUICK, device};

/// The profile of someone who banks at every chance, in `games` duels under each preset.
fn timid_profile(games: usize) -> Tab {
    let device = device();
    let mut last = None;
    for (preset, seed) in
        ["standard", "five-dice"].into_iter().flat_map(|it| (0..games).map(move |seed| (it, seed)))
    {
        let options = format!("{QUICK}&game=greed&preset={preset}&opponents=steady&seed={seed}");
        last.insert(Tab::open_on(&device, &options)).play_to_end();
    }
    let mut tab = last.unwrap();
    tab.press("profile").settle();
    tab
}

#[test]
fn the_profile_names_the_costliest_habits_and_drills_each() {
    let mut tab = timid_profile(5);
    let habits = tab.page.one(".habits").texts("li");
    assert!(
        habits.len() >= 2 && habits.iter().all(|it| it.contains("you bank too early")),
        "{habits:?}"
    );
    let dice: usize = habits[0].split(' ').nth(1).unwrap().parse().unwrap();
    tab.press("drill");
    for _ in 0..5 {
        let Referee::Greed(table) = on_table(tab.settle()).referee().clone() else { panic!() };
        assert_eq!(table.dice_left(), dice);
        assert_says(&tab.press("bank").text(), "A drill is not rated");
        tab.press("next");
    }
}

#[test]
fn accuracy_is_shown_for_each_rule_set() {
    let rows = timid_profile(2).page.one(".profile-table").texts("tr");
    assert_says(&rows[1], "Five dice 2 ");
    assert_says(&rows[2], "Standard 2 ");
}

#[test]
fn luck_that_is_played_twice_counts_once_on_the_fairness_page() {
    let mut tab = Tab::open(&format!("{QUICK}&game=greed&opponents=timid&seed=a"));
    let fairness = |tab: &mut Tab| {
        tab.play_to_end()
            .press("profile")
            .settle()
            .press("Are the dice fair?")
            .page
            .texts("caption")
    };
    let once = fairness(&mut tab);
    let options = format!("{QUICK}&game=greed&opponents=timid&seed=a");
    assert_eq!(fairness(&mut Tab::open_on(&tab.device, &options)), once);
}
