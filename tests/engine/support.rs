use proptest::prelude::*;
use push_your_luck::{Chance, Game, GameId, Move, Overrides, Player, Seed};
use push_your_luck::{greed, ten_and_half};
use serde_json::Value;

use crate::random_rules::any_keys;
pub use crate::random_rules::seeded;

pub fn overrides(written: Value) -> Overrides {
    serde_json::from_value(written).unwrap()
}

pub fn people(count: usize) -> Vec<Player> {
    (1..=count).map(|id| Player::person(&format!("P{id}"))).collect()
}

pub fn chance(seed: &str, number: u32) -> Chance {
    Chance::new(&Seed::new(seed), number)
}

/// Plays to the end, asking `choose` whenever chance has no move.
pub fn play_out(mut game: Game, chance: &Chance, mut choose: impl FnMut(&Game) -> Move) -> Game {
    while !game.is_over() {
        assert!(game.moves().len() < 50_000, "the game does not end");
        let played = game.outcome(chance).unwrap_or_else(|| choose(&game));
        game.play(played).unwrap();
    }
    game
}

/// Valid rules that mix every key, and under which a game does not take all day.
pub fn greed_rules() -> impl Strategy<Value = Overrides> {
    let bounds = |key: &str| match key {
        "target" => 500..=2000,
        "entryPoints" => 0..=600,
        "one" | "five" => 0..=200,
        "triples" => 0..=1000,
        "leastBank" | "bustPenalty" => 0..=300,
        _ => 0..=3000,
    };
    any_keys(GameId::Greed, bounds).prop_filter("too slow to play", |keys| {
        greed::Rules::new(keys).is_ok_and(|rules| {
            let scores_often = rules.combinations().iter().any(|each| each.dice().len() == 1);
            let is_brisk = GameId::Greed.check_playable(keys).is_ok()
                && greed::Calculator::new(&rules).average() > 40.0;
            is_brisk && rules.entry_chance() > 0.05 && (scores_often || rules.dice() >= 6)
        })
    })
}

pub fn card_rules() -> impl Strategy<Value = Overrides> {
    any_keys(GameId::TenAndHalf, |_| 0..=i32::MAX)
}

/// A finished game with any number of players, who make any legal choices.
pub fn finished(
    id: GameId,
    rules: impl Strategy<Value = Overrides>,
) -> impl Strategy<Value = Game> {
    let parts = (rules, id.seats(), any::<u32>()).no_shrink();
    parts.prop_perturb(move |(rules, seats, number), mut random| {
        let seats = seats.max(*id.seats_under(&rules).start());
        let game = Game::new(id, &rules, people(seats)).unwrap();
        play_out(game, &chance("any", number), |game| {
            let mut choices = game.referee().legal_moves();
            // Leaving is rare, so that most card games last several hands.
            if random.next_u32() > u32::MAX / 5 {
                choices.retain(|&choice| choice != Move::TenAndHalf(ten_and_half::Move::Leave));
            }
            choices[random.next_u32() as usize % choices.len()]
        })
    })
}

pub fn any_finished() -> impl Strategy<Value = Game> {
    prop_oneof![finished(GameId::Greed, greed_rules()), finished(GameId::TenAndHalf, card_rules())]
}
