//! Seeded games through the referee come out as the solver says.

use push_your_luck::ten_and_half::{self, Referee, Rules, Solution};
use push_your_luck::{Computer, Overrides};

use crate::support::{PRESETS, figures, play_game, preset, rules, table};

/// Checks the points, wins, draws and losses per hand, each to four standard errors.
fn check(rules: &Rules, computer: Computer, seats: usize, games: u32) {
    let solution = Solution::new(rules);
    let choose = |referee: &Referee| ten_and_half::choose(computer, referee, Some(&solution));
    let mut samples = [const { Vec::new() }; 4];
    for number in 1..=games {
        let finished = play_game(table(rules, seats), number, choose);
        // The seats share a dealer, so a game is one sample.
        let mut sums = [0.0; 4];
        for tally in finished.tallies() {
            let counts = [tally.points, tally.wins as i32, tally.draws as i32, tally.losses as i32];
            sums = std::array::from_fn(|figure| sums[figure] + f64::from(counts[figure]));
        }
        let hands = f64::from(Referee::HANDS) * seats as f64;
        samples.iter_mut().zip(sums).for_each(|(sample, sum)| sample.push(sum / hands));
    }
    for (sample, wanted) in samples.iter().zip(figures(solution.evaluate_computer(computer))) {
        let games = f64::from(games);
        let mean = sample.iter().sum::<f64>() / games;
        let error = sample.iter().map(|x| (x - mean).powi(2)).sum::<f64>().sqrt() / games;
        assert!((mean - wanted).abs() <= 4.0 * error, "{computer:?}: {mean} ± {error}, {wanted}");
    }
}

#[test]
fn master_alone() {
    for rules in PRESETS.map(preset) {
        check(&rules, Computer::Master, 1, 1000);
    }
    check(&rules(&Overrides::preset("folk").with("dealer", "optimal")), Computer::Master, 1, 1000);
}

#[test]
fn the_other_computers_alone() {
    for computer in [Computer::Reckless, Computer::Timid, Computer::Steady, Computer::Calculator] {
        check(&preset("standard"), computer, 1, 4000);
        check(&preset("folk"), computer, 1, 4000);
    }
}

#[test]
fn full_tables_under_a_fixed_dealer() {
    check(&preset("standard"), Computer::Steady, 5, 2000);
    check(&preset("folk"), Computer::Master, 5, 200);
}
