//! Seeded games to read, write and spoil.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use push_your_luck::{Chance, Computer, Game, GameId, Overrides, Player, Referee, Seed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// A finished game in which everyone banks or stands at every second chance.
pub fn finished(id: GameId, rules: &Overrides, players: Vec<Player>, seed: &str) -> Game {
    let (mut game, seed) = (Game::new(id, rules, players).unwrap(), Seed::new(seed));
    let chance = Chance::new(&seed, 1);
    while !game.is_over() {
        let keep = match game.referee() {
            Referee::Greed(referee) => {
                referee.keeps().pop().map(|keep| format!("keep {}", keep.dice))
            }
            Referee::TenAndHalf(_) => None,
        };
        let outcome = game.outcome(&chance).map(|outcome| outcome.to_string());
        let choices = match game.moves().len() % 3 {
            0 => ["roll", "hit", "bank", "stand", "again"],
            _ => ["bank", "stand", "roll", "hit", "again"],
        };
        let mut tries = outcome.iter().chain(&keep).map(String::as_str).chain(choices);
        assert!(tries.any(|text| game.read_move(text).is_ok_and(|m| game.play(m).is_ok())));
    }
    game.reveal_seed(&seed, 1);
    game
}

pub fn greed(name: &str, seed: &str) -> Game {
    let players = vec![Player::person(name), Player::computer(Computer::Timid)];
    finished(GameId::Greed, &Overrides::default(), players, seed)
}

/// Either game, under any preset, with any names.
pub fn any_game() -> impl Strategy<Value = Game> {
    (0..2_usize, 0..5_usize, "\\PC{0,12}", "\\PC{1,12}").prop_map(|(id, preset, name, seed)| {
        let (id, presets) = (GameId::ALL[id], GameId::ALL[id].rule_book().presets);
        let rules = Overrides::preset(presets[preset % presets.len()].name);
        finished(id, &rules, vec![Player::person(&name), Player::computer(Computer::Master)], &seed)
    })
}

/// Where to cut, drop, repeat or overwrite a text, and with what.
pub fn any_damage() -> impl Strategy<Value = Vec<(prop::sample::Index, u8, String)>> {
    prop::collection::vec((any::<prop::sample::Index>(), 0..4_u8, "[ -~“”，：中]{1,3}"), 1..4)
}

pub fn damage(text: &str, damage: &[(prop::sample::Index, u8, String)]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for (place, kind, new) in damage {
        let start = place.index(chars.len() + 1);
        let end = (start + new.len()).min(chars.len());
        match kind {
            0 => chars.truncate(start),
            1 => drop(chars.drain(start..end)),
            2 => drop(chars.splice(start..start, chars[start..end].to_vec())),
            _ => drop(chars.splice(start..end, new.chars())),
        }
    }
    chars.into_iter().collect()
}
