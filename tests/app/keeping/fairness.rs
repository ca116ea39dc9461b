//! "The dice are rigged."

use harness::{Device, Tab, assert_says};
use play::screens::profiles::chance_range;
use play::store::{EarlierTotals, Id, Profile, Totals};
use push_your_luck::{Computer, GameId, Overrides, Player};

use super::{add_games, games, open_profile, store};

const FAIR: &str = "Every count is within the range that chance allows";

fn fairness(id: GameId, totals: Totals) -> Tab {
    let (device, mut earlier) = (Device::default(), <[Totals; 2]>::default());
    earlier[id as usize] = totals;
    let earlier = vec![EarlierTotals::new(earlier)];
    let store = store(&device);
    store.add_profile(Profile { earlier, ..Profile::new(Id::random(), "Ann") }, &[]);
    store.receive();
    let mut tab = open_profile(&device, "Ann");
    match id {
        GameId::Greed => tab.press("Are the dice fair?"),
        GameId::TenAndHalf => tab.press("Ten and a Half").press("Are the cards fair?"),
    };
    tab
}

#[test]
fn the_range_is_that_of_the_binomial_distribution() {
    for (draws, chance, alarm) in
        [(0, 0.5, 0.05), (6, 1.0 / 6.0, 0.004), (100, 0.5, 0.05), (900, 1.0 / 13.0, 0.002)]
    {
        // Pascal's triangle, one draw at a time.
        let mut chances = vec![1.0];
        for _ in 0..draws {
            let (missed, hit) = (chances.iter().chain([&0.0]), [&0.0].into_iter().chain(&chances));
            chances = missed
                .zip(hit)
                .map(|(missed, hit)| missed * (1.0 - chance) + hit * chance)
                .collect();
        }
        let is_inside = |&count: &usize| {
            [&chances[..=count], &chances[count..]]
                .iter()
                .all(|tail| tail.iter().sum::<f64>() > alarm / 2.0)
        };
        let inside: Vec<u32> =
            (0..chances.len()).filter(is_inside).map(|count| count as u32).collect();
        assert_eq!(Vec::from_iter(chance_range(draws, chance, alarm)), inside);
    }
    assert_eq!(chance_range(100, 0.5, 0.05), 40..=60);
}

#[test]
fn each_side_sees_its_counts_beside_the_expected_ones() {
    let device = Device::default();
    add_games(&device, "Ann", 1);
    let mut tab = open_profile(&device, "Ann");
    let sides = tab.press("Are the dice fair?").page.all("tbody");
    let game = games::greed("Ann", "0");
    let thrown: String =
        game.record().moves.iter().filter_map(|it| it.strip_prefix("throw ")).collect();
    for (face, row) in ('1'..='6').zip(0..) {
        let cell = |side: usize, cell: usize| -> f64 {
            sides[side].children[row].children[cell].text().parse().unwrap()
        };
        assert_eq!(cell(0, 1) + cell(1, 1), thrown.matches(face).count() as f64);
        assert!((cell(0, 2) + cell(1, 2) - thrown.len() as f64 / 6.0).abs() < 0.11);
    }
}

#[test]
fn loaded_dice_show_and_fair_ones_seldom_raise_an_alarm() {
    let mut loaded = Totals { games: [1, 0, 0], ..Totals::default() };
    loaded.others_luck = [140.0, 92.0, 92.0, 92.0, 92.0, 92.0].map(|seen| [seen, 100.0]).into();
    let text = fairness(GameId::Greed, loaded).text();
    assert_says(&text, "Counts outside the range that chance allows: 1.");
    assert_says(&text, "140 outside");

    for id in GameId::ALL {
        let is_alarmed = |player: &usize| {
            let mut totals = Totals::default();
            for game in 0..5 {
                let players = vec![Player::person("Ann"), Player::computer(Computer::Timid)];
                let seed = format!("{player} {game}");
                totals.add(&games::finished(id, &Overrides::default(), players, &seed), 0, None);
            }
            !fairness(id, totals).text().contains(FAIR)
        };
        // At one in twenty, more than 11 in 100 has a chance of 0.4%.
        assert!((0..100).filter(is_alarmed).count() <= 11);
    }
}
