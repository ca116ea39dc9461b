use std::ops::RangeInclusive;

use proptest::prelude::*;
use push_your_luck::greed::{
    Calculator, Move, Phase, Position, Referee, Rules, Solution, Solver, bust_chance,
};
use push_your_luck::{Chance, GameId, Overrides, Player, Seed, Task};
pub use push_your_luck_tests::assert_close;
use serde_json::Value;

use crate::random_rules::any_keys;
pub use crate::random_rules::seeded;

/// The rules written as `json`.
pub fn rules(json: Value) -> Rules {
    Rules::new(&serde_json::from_value(json).unwrap()).unwrap()
}

pub fn solve(rules: &Rules, players: usize) -> Solution {
    Solver::new(rules, players).unwrap().run()
}

pub fn table(rules: &Rules, seats: usize) -> Referee {
    Referee::new(rules.clone(), vec![Player::person(""); seats]).unwrap()
}

/// The table after `script`, in which a word of digits is a throw: `111234 keep111 bank`.
pub fn after(rules: &Rules, seats: usize, script: &str) -> Referee {
    let mut referee = table(rules, seats);
    for word in script.split_whitespace() {
        referee.play(word.parse().or_else(|_| format!("throw {word}").parse()).unwrap()).unwrap();
    }
    referee
}

pub fn played(referee: &Referee, played: Move) -> Referee {
    let mut next = referee.clone();
    next.play(played).unwrap();
    next
}

pub fn position(scores: &[Option<u32>], turn_points: u32, dice: usize) -> Position {
    Position { scores: scores.to_vec(), turn_points, dice, turns_left: None }
}

/// Plays game `number` of a fixed seed, and returns the winner. `choose` sees the table before
/// every move, and its answer counts when a choice is pending.
pub fn play_game(
    mut referee: Referee,
    number: u32,
    mut choose: impl FnMut(&Referee) -> Option<Move>,
) -> usize {
    let chance = Chance::new(&Seed::new("dice"), number);
    for _ in 0..5_000_000 {
        if let Phase::Over(winner) = referee.phase() {
            return winner;
        }
        let choice = choose(&referee);
        referee.play(chance.throw(&referee).map(Move::Throw).or(choice).unwrap()).unwrap();
    }
    panic!("the game does not end");
}

/// Every combination pays, so that seven or eight dice cannot bust.
pub fn everything_scores(dice: i32, target: i32) -> Overrides {
    let rules = Overrides::preset("family").with("dice", dice).with("target", target);
    rules.with("lowRun", 500).with("highRun", 750).with("sixOnes", 5000)
}

/// Valid rules that mix all the keys, with a target of 500 to 750 and no combination over `most`.
pub fn any_rules(dice: RangeInclusive<i32>, most: i32) -> impl Strategy<Value = Rules> {
    let bounds = move |key: &str| match key {
        "dice" => dice.clone(),
        "target" => 500..=750,
        "entryPoints" => 0..=800,
        "leastBank" | "bustPenalty" => 0..=400,
        _ => 0..=most,
    };
    let keys = any_keys(GameId::Greed, bounds);
    // Half have no penalty, which takes the solver down another path.
    (keys, any::<bool>()).prop_filter_map("the rules are refused", |(keys, has_penalty)| {
        Rules::new(&if has_penalty { keys } else { keys.with("bustPenalty", 0) }).ok()
    })
}

/// Those of [`any_rules`] under which turns often count. Plain iteration creeps under the rest.
pub fn brisk_rules(dice: RangeInclusive<i32>, most: i32) -> impl Strategy<Value = Rules> {
    let is_brisk = |rules: &Rules| {
        bust_chance(rules, rules.dice()) < 0.9
            && rules.entry_chance() > 0.02
            && Calculator::new(rules).average() > 20.0
    };
    any_rules(dice, most).prop_filter("turns seldom count", is_brisk)
}

/// The keys of `rules` on one line, for a failure's message.
pub fn written(rules: &Rules) -> String {
    serde_json::to_string(&rules.settings().overrides()).unwrap()
}
