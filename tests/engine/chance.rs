//! Seeds mean the same for ever, and chance is fair to every seat.

use std::collections::BTreeMap;

use push_your_luck::ten_and_half::{self, Card, Holder};
use push_your_luck::{Chance, Computer, Event, Game, GameId, Move, Overrides, Player, Referee};
use push_your_luck::{Seed, greed};

use crate::support::{chance, people, play_out};

/// The choices with keeps richest first, and without leaving a card game early.
fn choices(game: &Game) -> Vec<Move> {
    if let Referee::Greed(referee) = game.referee()
        && let greed::Phase::Keeping(_) = referee.phase()
    {
        let keeps = referee.keeps().into_iter();
        return keeps.map(|keep| Move::Greed(greed::Move::Keep(keep.dice))).collect();
    }
    let mut choices = game.referee().legal_moves();
    choices.retain(|&choice| choice != Move::TenAndHalf(ten_and_half::Move::Leave));
    choices
}

fn bold(game: &Game) -> Move {
    choices(game)[0]
}

/// Banks or stands whenever it may.
fn shy(game: &Game) -> Move {
    *choices(game).last().unwrap()
}

/// The first `count` moves of a game whose players always go on.
fn opening(id: GameId, preset: &str, chance: &Chance, count: usize) -> String {
    let mut game = Game::new(id, &Overrides::preset(preset), people(2)).unwrap();
    for _ in 0..count {
        game.play(game.outcome(chance).unwrap_or_else(|| bold(&game))).unwrap();
    }
    game.record().moves.join(", ")
}

/// People have shared links with these seeds. If this fails, restore the streams, not the vectors.
#[test]
fn a_seed_gives_fixed_dice_and_cards() {
    for (id, preset, seed, number, wanted) in [
        (
            GameId::Greed,
            "standard",
            "lesson 1",
            1,
            "436665, roll, 41, roll, 2, 525251, roll, 15, 314314",
        ),
        (
            GameId::Greed,
            "standard",
            "lesson 1",
            2,
            "212154, 565152, roll, 46, 633362, roll, 544, roll, 65",
        ),
        (
            GameId::Greed,
            "farkle",
            "见好就收",
            1,
            "645523, keep 55, roll, 6135, keep 15, roll, 43, 633213, keep 1333",
        ),
        (
            GameId::TenAndHalf,
            "standard",
            "lesson 1",
            1,
            "8C, KH, QS, hit, AD, hit, AS, hit, 7C, hit, KD, hit, 8S, hit, AC",
        ),
        (
            GameId::TenAndHalf,
            "folk",
            "见好就收",
            3,
            "5S, 7D, hit, 5C, hit, 8D, hit, KS, hit, 3H, 10D, again, 8D, 8S",
        ),
    ] {
        let found = opening(id, preset, &chance(seed, number), wanted.split(", ").count());
        assert_eq!(found.replace("throw ", "").replace("card ", ""), wanted);
    }
}

#[test]
fn a_seed_is_trimmed_and_normalised_but_keeps_its_case() {
    assert_eq!(Seed::new(" cafe\u{301}\u{3000}\r\n").as_str(), "caf\u{e9}");
    let dice = |seed| opening(GameId::Greed, "standard", &chance(seed, 1), 10);
    assert_eq!(dice("cafe\u{301} "), dice("caf\u{e9}"));
    assert_ne!(dice("Café"), dice("café"));
    assert_ne!(Seed::random(), Seed::random());
}

/// Fails if the counts are further from even than chance allows about once in 10,000 tries.
#[track_caller]
fn assert_even(counts: &[u32]) {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 = counts.iter().map(|&n| (f64::from(n) - mean).powi(2) / mean).sum();
    let freedom = (counts.len() - 1) as f64;
    assert!(mean > 20.0 && chi_squared < freedom + 5.0 * (2.0 * freedom).sqrt(), "{counts:?}");
}

#[test]
fn every_seat_gets_every_face_evenly_and_no_die_predicts_the_next() {
    let mut pairs = [[0; 36]; 3];
    for number in 1..=400 {
        let game = Game::new(GameId::Greed, &Overrides::default(), people(3)).unwrap();
        let mut last = None;
        for event in play_out(game, &chance("fair", number), shy).events() {
            let Event::Greed(greed::Event::Thrown { seat, dice }) = event else { continue };
            for &face in dice.faces() {
                if let Some(last) = last.replace(face) {
                    pairs[*seat][usize::from(6 * (last - 1) + face - 1)] += 1;
                }
            }
        }
    }
    pairs.iter().for_each(|counts| assert_even(counts));
}

#[test]
fn every_holder_gets_every_card_evenly() {
    let mut counts = [[0; 54]; 4];
    let rules = Overrides::default().with("jokers", true);
    for number in 1..=800 {
        let game = Game::new(GameId::TenAndHalf, &rules, people(3)).unwrap();
        for event in play_out(game, &chance("fair", number), shy).events() {
            let Event::TenAndHalf(ten_and_half::Event::Dealt { holder, card, shape }) = *event
            else {
                continue;
            };
            let holder = if let Holder::Seat(seat) = holder { seat } else { 3 };
            let card = Card::deck(true).position(|each| each == card).unwrap();
            counts[holder][card] += u32::from(shape.cards == 1);
        }
    }
    counts.iter().for_each(|counts| assert_even(counts));
}

/// The throws of the first rounds, by seat, round and throw of the turn.
fn throws(players: Vec<Player>, choose: fn(&Game) -> Move) -> BTreeMap<[u32; 3], greed::Dice> {
    let rules = Overrides::preset("farkle").with("target", 20_000);
    let (mut game, chance) =
        (Game::new(GameId::Greed, &rules, players).unwrap(), chance("same", 1));
    let mut throws = BTreeMap::new();
    loop {
        let Referee::Greed(referee) = game.referee() else { unreachable!() };
        if referee.round() > 10 {
            return throws;
        }
        if let Some(dice) = chance.throw(referee) {
            throws
                .insert([referee.seat() as u32, referee.round(), referee.throws_this_turn()], dice);
        }
        game.play(game.outcome(&chance).unwrap_or_else(|| choose(&game))).unwrap();
    }
}

#[test]
fn no_player_type_or_choice_changes_the_dice() {
    let plain = throws(people(2), bold);
    assert_eq!(throws(vec![Player::computer(Computer::Master); 2], bold), plain);

    // These players keep the least and throw on, at a larger table.
    let others =
        throws(
            people(4),
            |game| if bold(game).to_string() == "roll" { bold(game) } else { shy(game) },
        );
    let shared: Vec<_> = plain.iter().filter_map(|(at, a)| Some((a, others.get(at)?))).collect();
    assert!(shared.len() > 40 && shared.iter().any(|(a, b)| a.len() != b.len()));
    for (a, b) in shared {
        assert!(a.faces().iter().zip(b.faces()).all(|(a, b)| a == b), "{a} and {b}");
    }
}

#[test]
fn no_choice_changes_the_first_cards_of_a_hand() {
    let first_cards = |choose: fn(&Game) -> Move| {
        let game = Game::new(GameId::TenAndHalf, &Overrides::default(), people(3)).unwrap();
        let mut events = play_out(game, &chance("same", 1), choose).events().to_vec();
        events.retain(|event| {
            matches!(event, Event::TenAndHalf(ten_and_half::Event::Dealt { shape, .. }) if shape.cards == 1)
        });
        events
    };
    assert_eq!(first_cards(bold).len(), 40);
    assert_eq!(first_cards(bold), first_cards(shy));
}
