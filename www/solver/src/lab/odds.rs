//! The odds, under the rules being studied and under `standard`.

use push_your_luck::ten_and_half::{self, Card, HalfPoints, Shape};
use push_your_luck::{Computer, Task, greed};
use serde::{Deserialize, Serialize};

use crate::contender::HandResult;

/// Under these rules, then under `standard` unless they are the same.
#[derive(Serialize, Deserialize)]
pub struct Compared<T>(pub T, pub Option<T>);

#[derive(Serialize, Deserialize)]
pub enum GameOdds {
    Dice(Compared<DiceOdds>),
    Cards(Compared<CardOdds>),
}

#[derive(Serialize, Deserialize)]
pub struct DiceOdds {
    /// For one die, two dice and so on.
    pub busts: Vec<f64>,
    /// The same, with each score and its chance.
    pub spreads: Vec<Vec<(f64, f64)>>,
    pub entry: f64,
    pub average_turn: f64,
}

#[derive(Serialize, Deserialize)]
pub struct FirstSeat {
    pub chance: Compared<f64>,
    pub exact: bool,
}

#[derive(Serialize, Deserialize)]
pub struct CardOdds {
    /// For a first card worth so many halves, the chance that the next is too much.
    pub busts: Vec<(u32, f64)>,
    pub best: HandResult,
    /// For each computer player.
    pub results: Vec<HandResult>,
}

fn unless_standard<R: Default + PartialEq>(rules: &R) -> Option<R> {
    Some(R::default()).filter(|standard| standard != rules)
}

pub(super) fn of_dice(rules: &greed::Rules) -> GameOdds {
    let odds = |rules: &greed::Rules| {
        let spread = |dice| {
            let scores = greed::score_spread(rules, dice).into_iter();
            scores.map(|(points, chance)| (points.get().into(), chance)).collect()
        };
        DiceOdds {
            busts: (1..=rules.dice()).map(|dice| greed::bust_chance(rules, dice)).collect(),
            spreads: (1..=rules.dice()).map(spread).collect(),
            entry: rules.entry_chance(),
            average_turn: greed::Calculator::new(rules).average(),
        }
    };
    GameOdds::Dice(Compared(odds(rules), unless_standard(rules).as_ref().map(odds)))
}

pub(super) fn first_seat(solution: &greed::Solution) -> FirstSeat {
    let solver = unless_standard(solution.rules()).and_then(|it| greed::Solver::new(&it, 2).ok());
    let chance = Compared(solution.win_chances()[0], solver.map(|it| it.run().win_chances()[0]));
    FirstSeat { chance, exact: solution.exact() }
}

pub(super) fn of_cards(solution: &ten_and_half::Solution) -> GameOdds {
    let odds = |solution: &ten_and_half::Solution| {
        let deck: Vec<Card> = Card::deck(solution.rules().jokers()).collect();
        let bust = |halves: u8| {
            let held = deck.iter().find(|card| card.value() == HalfPoints::from_halves(halves))?;
            let hand = Shape::default().with(held.value());
            let busting =
                deck.iter().filter(|&card| card != held && hand.with(card.value()).is_bust());
            Some((halves.into(), busting.count() as f64 / (deck.len() - 1) as f64))
        };
        CardOdds {
            busts: (1..HalfPoints::LIMIT.halves()).filter_map(bust).collect(),
            best: solution.summary().into(),
            results: Computer::ALL
                .iter()
                .map(|&it| solution.evaluate_computer(it).into())
                .collect(),
        }
    };
    let standard = unless_standard(solution.rules()).map(|it| ten_and_half::Solution::new(&it));
    GameOdds::Cards(Compared(odds(solution), standard.as_ref().map(odds)))
}
