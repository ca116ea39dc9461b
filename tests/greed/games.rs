//! Seeded games through the real referee, against the chances that were worked out.

use std::sync::Arc;

use push_your_luck::greed::{Comparison, Players};
use push_your_luck::{Computer, Task};
use serde_json::json;

use crate::support::{play_game, rules, solve, table};

/// Whether `wins` of `games` is within four standard errors of `chance`.
#[track_caller]
fn assert_likely(wins: u32, games: u32, chance: f64) {
    let (share, games) = (f64::from(wins) / f64::from(games), f64::from(games));
    let error = (chance * (1.0 - chance) / games).sqrt();
    assert!((share - chance).abs() < 4.0 * error, "won {share}, expected {chance}");
}

#[test]
fn masters_win_as_often_as_solved() {
    const GAMES: u32 = 4000;
    let tables = [
        (json!("standard"), 2),
        (json!({"preset": "five-dice", "target": 1500}), 2),
        (json!({"preset": "tavern", "target": 1000}), 2),
        (json!({"target": 1000, "entryRule": "throw-wait"}), 3),
        (json!({"target": 700}), 4),
        (json!({"preset": "zilch", "target": 1000}), 2),
        (json!({"preset": "ten-thousand", "target": 1500}), 2),
        (json!({"target": 1500, "leastBank": 400, "bustPenalty": 1000}), 2),
    ];
    for (keys, seats) in tables {
        let rules = rules(keys);
        let (solution, players) = (solve(&rules, seats), Players::new(&rules));
        let mut wins = vec![0; seats];
        for number in 1..=GAMES {
            let master = |referee: &_| players.choose(Computer::Master, referee, Some(&solution));
            wins[play_game(table(&rules, seats), number, master)] += 1;
        }
        for (wins, chance) in wins.into_iter().zip(solution.win_chances()) {
            assert_likely(wins, GAMES, chance);
        }
    }
}

#[test]
fn computer_players_win_as_often_as_compared() {
    const GAMES: u32 = 6000;
    let pairs = [
        (json!("standard"), [Computer::Timid, Computer::Master]),
        (json!("tavern"), [Computer::Steady, Computer::Calculator]),
        (json!({"preset": "family", "target": 3000}), [Computer::Calculator, Computer::Reckless]),
        (
            json!({"preset": "three-strikes", "target": 2000}),
            [Computer::Reckless, Computer::Calculator],
        ),
        (
            json!({"preset": "ten-thousand", "target": 2000}),
            [Computer::Steady, Computer::Calculator],
        ),
        (
            json!({"preset": "tavern", "mustThrowHotDice": true, "target": 1000}),
            [Computer::Calculator, Computer::Master],
        ),
    ];
    for (keys, pair) in pairs {
        let rules = rules(keys);
        let (solution, players) = (Arc::new(solve(&rules, 2)), Players::new(&rules));
        let first_wins = |&number: &u32| {
            let first_seat = number as usize % 2;
            let winner = play_game(table(&rules, 2), number, |referee| {
                players.choose(pair[referee.seat() ^ first_seat], referee, Some(&solution))
            });
            winner == first_seat
        };
        let wins = (1..=GAMES).filter(first_wins).count() as u32;
        let comparison = Comparison::new(&rules, pair[0].into(), pair[1].into());
        assert_likely(wins, GAMES, comparison.with_solution(solution).run().unwrap());
    }
}
