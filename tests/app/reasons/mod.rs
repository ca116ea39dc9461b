//! Each sentence of the coach follows from its figures, in seeded games under random rules.

mod cards;
mod greed;

use std::collections::BTreeMap;
use std::fmt::Debug;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use push_your_luck::{Chance, Game, GameId, Overrides, Player, Seed, Step};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use solver::{Advice, Prospect, Reply, Request, Service};

use crate::random_rules::seeded;

/// The first `count` rule sets of `keys` that can be played.
fn rule_sets(game: GameId, keys: impl Strategy<Value = Overrides>, count: usize) -> Vec<Overrides> {
    let mut runner = TestRunner::new(seeded(1));
    let drawn = std::iter::repeat_with(|| keys.new_tree(&mut runner).unwrap().current());
    drawn.filter(|rules| game.check_playable(rules).is_ok()).take(count).collect()
}

fn advice(service: &mut Service, game: &Game) -> Advice {
    service.begin(Ok(Request::Advice(game.record().clone())));
    loop {
        match service.step() {
            Step::Done(Reply::Advice(advice)) => return advice,
            Step::Done(_) => panic!("there is no advice for {:?}", game.record()),
            Step::Working(_) => {}
        }
    }
}

/// Plays `games` games, and calls `check` at each choice. A third of the moves are random, which
/// leads to lopsided positions.
fn at_each_choice(
    id: GameId,
    rules: &Overrides,
    seats: usize,
    games: u32,
    mut check: impl FnMut(&Game, &Advice),
) {
    let (mut service, mut random) = (Service::default(), Xoshiro256PlusPlus::seed_from_u64(1));
    for number in 1..=games {
        let chance = Chance::new(&Seed::new(&serde_json::to_string(rules).unwrap()), number);
        let mut game = Game::new(id, rules, vec![Player::person(""); seats]).unwrap();
        while !game.is_over() {
            let legal = game.referee().legal_moves();
            let mut played = game.outcome(&chance).unwrap_or_else(|| legal[0]);
            if game.referee().chooser().is_some() {
                let advice = advice(&mut service, &game);
                check(&game, &advice);
                played = match random.random_range(0..3) {
                    0 => legal[random.random_range(0..legal.len())],
                    _ => game.read_move(&advice.options[0].played).unwrap(),
                };
            }
            game.play(played).unwrap();
        }
    }
}

/// A game of people after `moves`, which are parted by commas.
fn game_after(id: GameId, rules: &str, seats: usize, moves: &str) -> Game {
    let rules: Overrides = serde_json::from_str(rules).unwrap();
    let mut game = Game::new(id, &rules, vec![Player::person(""); seats]).unwrap();
    for text in moves.split(", ") {
        game.play(game.read_move(text).unwrap()).unwrap();
    }
    game
}

fn option<'a>(options: &'a [Prospect], played: &str) -> Option<&'a Prospect> {
    options.iter().find(|option| option.played == played)
}

/// How often each kind of reason was given.
#[derive(Default, Debug)]
struct Census(BTreeMap<String, usize>);

impl Census {
    fn count(&mut self, reason: impl Debug) {
        let kind = format!("{reason:?}").split(' ').next().unwrap().to_string();
        *self.0.entry(kind).or_default() += 1;
    }

    #[track_caller]
    fn assert_kinds(&self, kinds: usize) {
        println!("{} reasons: {:?}", self.0.values().sum::<usize>(), self.0);
        assert_eq!(self.0.len(), kinds, "not every kind was given");
    }
}
