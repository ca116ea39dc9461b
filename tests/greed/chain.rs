//! The exact result of a small game, found by asking the real referee about every throw.

use std::collections::HashMap;

use push_your_luck::greed::{Move, Phase, Referee, Rules};
use push_your_luck_tests::plain_greed::every_throw;

use crate::support::{played, table};

/// The first seat's chance when `choose` makes every choice. Turns must be of bounded length.
pub fn first_seat_wins(rules: &Rules, choose: &dyn Fn(&Referee) -> Option<Move>) -> f64 {
    let throws: Vec<_> = (0..=rules.dice()).map(every_throw).collect();
    let mut states = vec![table(rules, 2)];
    let mut known = HashMap::from([(key(&states[0]), 0)]);
    let mut links: Vec<Vec<(usize, f64)>> = Vec::new();
    while let Some(state) = states.get(links.len()).cloned() {
        let mut from_here = Vec::new();
        for &(dice, chance) in throws[state.dice_left()].iter().filter(|_| winner(&state).is_none())
        {
            let mut next = played(&state, Move::Throw(dice));
            while let Some(choice) = choose(&next) {
                next.play(choice).unwrap();
            }
            let index = *known.entry(key(&next)).or_insert(states.len());
            if index == states.len() {
                states.push(next);
            }
            from_here.push((index, chance));
        }
        links.push(from_here);
    }

    let mut wins: Vec<f64> =
        states.iter().map(|state| f64::from(winner(state) == Some(0))).collect();
    loop {
        let mut moved: f64 = 0.0;
        for (state, links) in links.iter().enumerate().rev().filter(|(_, links)| !links.is_empty())
        {
            let average: f64 = links.iter().map(|&(next, chance)| chance * wins[next]).sum();
            moved = moved.max(average - wins[state]);
            wins[state] = average;
        }
        if moved < 1e-10 {
            return wins[0];
        }
    }
}

fn winner(referee: &Referee) -> Option<usize> {
    if let Phase::Over(winner) = referee.phase() { Some(winner) } else { None }
}

/// All that the rest of the game depends on.
fn key(referee: &Referee) -> Vec<usize> {
    if let Some(winner) = winner(referee) {
        return vec![winner];
    }
    let lines = referee.sheet().lines().iter();
    let totals = lines.map(|line| {
        line.total.get() as usize + usize::from(line.is_in) + 2 * usize::from(line.busts)
    });
    totals
        .chain([referee.seat(), referee.turn_points().get() as usize, referee.dice_left()])
        .collect()
}
