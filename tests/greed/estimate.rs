//! How far the estimates are from exact answers. `docs/solver.md` quotes what this prints.

use push_your_luck::Task;
use push_your_luck::greed::{Rules, Solution, Solver};
use serde_json::json;

use crate::support::{assert_close, play_game, position, rules, solve, table};

/// In percentage points.
#[derive(Debug, Default)]
struct Errors {
    mean: f64,
    worst: f64,
    /// The chance that a player gives up in a game by choosing as the estimate advises.
    cost: f64,
}

/// Compares every seat's chance at every moment of seeded games that follow the estimate.
fn measure(name: &str, exact: &Solution, estimate: &Solution) -> Errors {
    const GAMES: u32 = 100;
    assert!(!estimate.exact());
    let (mut errors, mut count) = (Errors::default(), 0.0);
    for number in 1..=GAMES {
        play_game(table(exact.rules(), exact.players()), number, |referee| {
            for (right, guessed) in exact.values(referee).iter().zip(estimate.values(referee)) {
                let error = 100.0 * (right - guessed).abs();
                (errors.mean, errors.worst) = (errors.mean + error, errors.worst.max(error));
                count += 1.0;
            }
            let (advised, options) = (estimate.options(referee).first()?.0, exact.options(referee));
            errors.cost += options[0].1 - options.iter().find(|option| option.0 == advised)?.1;
            Some(advised)
        });
    }
    errors.mean /= count;
    errors.cost *= 100.0 / f64::from(GAMES) / exact.players() as f64;
    println!("{name}: {errors:.3?}");
    errors
}

fn with_budget(rules: &Rules, players: usize, share: f64) -> Solution {
    Solver::new(rules, players).unwrap().with_budget(share).run()
}

#[test]
fn the_race_against_exact_answers() {
    let games = [
        (json!("standard"), 3),
        (json!({"preset": "five-dice", "target": 2000}), 3),
        (json!({"preset": "farkle", "target": 2000}), 3),
        (json!({"target": 1200}), 4),
        (json!({"preset": "three-strikes", "target": 3000}), 2),
        (json!({"preset": "zilch", "target": 2000}), 2),
    ];
    for (keys, seats) in games {
        let rules = rules(keys.clone());
        let race = Solver::new(&rules, seats).unwrap().estimating().run();
        let errors = measure(&format!("{keys} for {seats}"), &solve(&rules, seats), &race);
        // How far to go past the goal, with a final round to come, is the hardest thing to judge.
        let worst = if rules.final_round() { 11.0 } else { 8.0 };
        assert!(errors.mean < 1.0 && errors.worst < worst && errors.cost < 0.3);
    }
}

/// At the start, and among the turns at which a seat is told much the same chance.
#[test]
fn at_large_tables_a_seat_wins_as_often_as_it_is_told() {
    const GAMES: u32 = 4000;
    let tables = [
        (json!("standard"), 4),
        (json!("standard"), 8),
        (json!({"dice": 8, "target": 500}), 8),
        (json!({"preset": "five-dice", "target": 2000}), 6),
        (json!({"target": 2000, "leastBank": 350, "bustPenalty": 500}), 5),
        (json!({"preset": "tavern", "target": 2000, "finalRound": true}), 7),
    ];
    for (keys, seats) in tables {
        let rules = rules(keys.clone());
        let solution = solve(&rules, seats);
        // How many chances were stated, their sum, and the wins: by tenth, and then by seat.
        let mut tallies = vec![[0.0; 3]; 10 + seats];
        for number in 1..=GAMES {
            let mut stated = Vec::from_iter(
                solution.win_chances().into_iter().zip(0..).map(|(it, seat)| (10 + seat, seat, it)),
            );
            let winner = play_game(table(&rules, seats), number, |referee| {
                if referee.throws_this_turn() == 0 {
                    let values = solution.values(referee).into_iter().enumerate();
                    stated
                        .extend(values.map(|(seat, it)| (((it * 10.0) as usize).min(9), seat, it)));
                }
                solution.options(referee).first().map(|best| best.0)
            });
            for (group, seat, chance) in stated {
                let [count, sum, wins] = tallies[group];
                tallies[group] = [count + 1.0, sum + chance, wins + f64::from(seat == winner)];
            }
        }
        let worst = |groups: &[[f64; 3]]| {
            let large = groups.iter().filter(|[count, ..]| *count >= f64::from(GAMES));
            large.map(|[count, sum, wins]| 100.0 * (sum - wins).abs() / count).fold(0.0, f64::max)
        };
        let (in_play, by_seat) = (worst(&tallies[..10]), worst(&tallies[10..]));
        println!("{keys} for {seats}: {by_seat:.1} by seat, {in_play:.1} in play");
        assert!(by_seat < 2.0 && in_play < 3.0, "{keys} for {seats}: {tallies:?}");
    }
}

#[test]
fn one_of_seven_rivals_is_sure_to_be_quick() {
    let solution = solve(&Rules::default(), 8);
    let decide = |own, others, held| {
        let scores = [own, others, others, others, others, others, others, others].map(Some);
        solution.decision(&position(&scores, held, 1)).unwrap()
    };
    assert!(decide(2500, 2700, 450).bank.unwrap() < 0.0004);
    let close = decide(2000, 2400, 1000);
    assert_close(&[close.roll.unwrap(), close.bank.unwrap()], &[0.343, 0.2], 0.01);
}

#[test]
fn two_players_on_a_coarse_grid() {
    let rules = rules(json!({"preset": "five-dice", "target": 10000}));
    let exact = solve(&rules, 2);
    let fine = measure("gaps of 150", &exact, &with_budget(&rules, 2, 0.0075));
    assert!(fine.mean < 0.3 && fine.worst < 1.0 && fine.cost < 0.02);
    let coarse = measure("gaps of 600", &exact, &with_budget(&rules, 2, 0.00075));
    assert!(coarse.mean < 4.0 && coarse.worst < 8.0 && coarse.cost < 0.2);
}

#[test]
fn a_cycle_that_never_settles_is_not_called_exact() {
    assert!(!solve(&rules(json!({"preset": "farkle", "target": 1500})), 3).exact());
}

#[test]
fn no_budget_at_all_still_gives_an_answer() {
    for share in [0.0, f64::NAN] {
        let solution = with_budget(&Rules::default(), 8, share);
        assert!(!solution.exact());
        assert!((solution.win_chances().iter().sum::<f64>() - 1.0).abs() < 1e-5);
    }
}
