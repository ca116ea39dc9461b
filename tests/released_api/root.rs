//! What release 0.1.0 has in `push_your_luck`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::Arc;

use push_your_luck::{
    Analysis, Chance, Computer, Event, Game, GameId, Grade, GradedChoice, Move, MoveError,
    Overrides, Player, PlayerReview, Record, RecordError, Referee, Review, Reviewer, RulesError,
    SeatingError, Seed, SetupError, Step, Task, greed, keys, ten_and_half,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::is;

fn analysis(it: Analysis) {
    implements!(Analysis: Clone, Debug, From<greed::Solution>, From<ten_and_half::Solution>);
    match it {
        Analysis::Greed(field) => is::<Arc<greed::Solution>>(&field),
        Analysis::TenAndHalf(field) => is::<Arc<ten_and_half::Solution>>(&field),
    }
    let _: fn(&Analysis, &Referee) -> bool = Analysis::exact;
    let _: fn(&Analysis, &Referee) -> Vec<f64> = Analysis::values;
    let _: fn(&Analysis, &Referee) -> Vec<(Move, f64)> = Analysis::options;
}

fn chance() {
    implements!(Chance: Clone, Copy, Debug);
    let _: fn(&Seed, u32) -> Chance = Chance::new;
    let _: fn(&Chance, &greed::Referee) -> Option<greed::Dice> = Chance::throw;
    let _: fn(&Chance, &ten_and_half::Referee) -> Option<ten_and_half::Card> = Chance::card;
}

fn computer(it: Computer) {
    implements!(Computer: Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, DeserializeOwned);
    match it {
        Computer::Reckless => {}
        Computer::Timid => {}
        Computer::Steady => {}
        Computer::Calculator => {}
        Computer::Master => {}
        _ => {}
    }
    const _: () = assert!(Computer::Reckless as u8 == 0);
    const _: () = assert!(Computer::Timid as u8 == 1);
    const _: () = assert!(Computer::Steady as u8 == 2);
    const _: () = assert!(Computer::Calculator as u8 == 3);
    const _: () = assert!(Computer::Master as u8 == 4);
    const _: &[Computer] = Computer::ALL;
    let _: fn(Computer) -> &'static str = Computer::id;
    let _: fn(Computer, GameId) -> u8 = Computer::stars;
    let _: fn(&str) -> Option<Computer> = Computer::from_id;
}

fn event(it: Event) {
    implements!(Event: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        Event::Greed(field) => is::<greed::Event>(&field),
        Event::TenAndHalf(field) => is::<ten_and_half::Event>(&field),
    }
}

fn game() {
    implements!(Game: Clone, Debug, PartialEq);
    let _: fn(GameId, &keys::Overrides, Vec<Player>) -> Result<Game, SetupError> = Game::new;
    let _: fn(&Record) -> Result<Game, RecordError> = Game::replay;
    let _: fn(&Record, usize) -> Result<Game, RecordError> = Game::replay_to;
    let _: fn(&Game, &str) -> Result<Move, MoveError> = Game::read_move;
    let _: fn(&mut Game, Move) -> Result<&[Event], MoveError> = Game::play;
    let _: fn(&Game, &Chance) -> Option<Move> = Game::outcome;
    let _: fn(&mut Game) = Game::note_coach_seen;
    let _: fn(&mut Game, &Seed, u32) = Game::reveal_seed;
    let _: fn(&Game) -> GameId = Game::id;
    let _: fn(&Game) -> &Referee = Game::referee;
    let _: fn(&Game) -> &[Move] = Game::moves;
    let _: fn(&Game) -> &[Event] = Game::events;
    let _: fn(&Game) -> &Record = Game::record;
    let _: fn(&Game) -> bool = Game::is_over;
}

fn game_id(it: GameId) {
    implements!(GameId: Clone, Copy, Debug, PartialEq, Eq);
    match it {
        GameId::Greed => {}
        GameId::TenAndHalf => {}
    }
    const _: () = assert!(GameId::Greed as u8 == 0);
    const _: () = assert!(GameId::TenAndHalf as u8 == 1);
    const _: [GameId; 2] = GameId::ALL;
    let _: fn(GameId) -> &'static str = GameId::id;
    let _: fn(&str) -> Option<GameId> = GameId::from_id;
    let _: fn(GameId) -> &'static keys::RuleBook = GameId::rule_book;
    let _: fn(GameId) -> RangeInclusive<usize> = GameId::seats;
    let _: fn(GameId, &keys::Overrides) -> Result<keys::Settings, keys::RulesError> = GameId::check;
}

fn grade(it: Grade) {
    implements!(Grade: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord);
    match it {
        Grade::Best => {}
        Grade::Good => {}
        Grade::Inaccuracy => {}
        Grade::Mistake => {}
        Grade::Blunder => {}
        _ => {}
    }
    const _: () = assert!(Grade::Best as u8 == 0);
    const _: () = assert!(Grade::Good as u8 == 1);
    const _: () = assert!(Grade::Inaccuracy as u8 == 2);
    const _: () = assert!(Grade::Mistake as u8 == 3);
    const _: () = assert!(Grade::Blunder as u8 == 4);
    let _: fn(GameId, f64) -> Grade = Grade::of;
}

fn graded_choice(it: GradedChoice) {
    implements!(GradedChoice: Clone, Copy, Debug, PartialEq);
    let GradedChoice { place, seat, played, best, cost, accuracy, grade, .. } = it;
    is::<(usize, usize, Move, Move, f64, f64, Grade)>(&(
        place, seat, played, best, cost, accuracy, grade,
    ));
}

fn move_type(it: Move) {
    implements!(Move: Clone, Copy, Debug, PartialEq, Eq, Display);
    match it {
        Move::Greed(field) => is::<greed::Move>(&field),
        Move::TenAndHalf(field) => is::<ten_and_half::Move>(&field),
    }
    let _: fn(Move) -> Move = Move::sorted;
}

fn move_error(it: MoveError) {
    implements!(MoveError: Clone, Copy, Debug, PartialEq, Eq, Error, Display, From<greed::MoveError>, From<ten_and_half::MoveError>);
    match it {
        MoveError::Greed(field) => is::<greed::MoveError>(&field),
        MoveError::TenAndHalf(field) => is::<ten_and_half::MoveError>(&field),
        _ => {}
    }
}

const _: fn(Overrides) -> keys::Overrides = |same| same;

fn player(it: Player) {
    implements!(Player: Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);
    let Player { id, name, computer, .. } = it;
    is::<(u8, String, Option<Computer>)>(&(id, name, computer));
    const _: usize = Player::LONGEST_NAME;
    let _: fn(&str) -> Player = Player::person;
    let _: fn(Computer) -> Player = Player::computer;
}

fn player_review(it: PlayerReview) {
    implements!(PlayerReview: Clone, Copy, Debug, Default, PartialEq);
    let PlayerReview { start, luck, errors, gifts, result, choices, accuracy, .. } = it;
    is::<(f64, f64, f64, f64, f64, u32, Option<f64>)>(&(
        start, luck, errors, gifts, result, choices, accuracy,
    ));
}

fn record(it: Record) {
    implements!(Record: Clone, Debug, PartialEq, Serialize, DeserializeOwned);
    let Record { version, game, rules, players, seed, number, moves, coach_seen, .. } = it;
    is::<(
        u32,
        String,
        keys::Overrides,
        Vec<Player>,
        Option<String>,
        Option<u32>,
        Vec<String>,
        Vec<u32>,
    )>(&(version, game, rules, players, seed, number, moves, coach_seen));
    const _: u32 = Record::VERSION;
    const _: usize = Record::MOST_MOVES;
}

fn record_error(it: RecordError) {
    implements!(RecordError: Clone, Debug, PartialEq, Error, Display, From<SetupError>);
    match it {
        RecordError::Version(field) => is::<u32>(&field),
        RecordError::UnknownGame(field) => is::<String>(&field),
        RecordError::TooLong => {}
        RecordError::Setup(field) => is::<SetupError>(&field),
        RecordError::Move { number, text, cause } => {
            is::<(usize, String, MoveError)>(&(number, text, cause))
        }
        _ => {}
    }
}

fn referee(it: Referee) {
    implements!(Referee: Clone, Debug, PartialEq);
    match it {
        Referee::Greed(field) => is::<greed::Referee>(&field),
        Referee::TenAndHalf(field) => is::<ten_and_half::Referee>(&field),
    }
    let _: fn(&Referee) -> GameId = Referee::id;
    let _: fn(&Referee) -> &keys::Settings = Referee::settings;
    let _: fn(&Referee) -> Option<usize> = Referee::chooser;
    let _: fn(&Referee) -> &[Player] = Referee::players;
}

fn review(it: Review) {
    implements!(Review: Clone, Debug, Default, PartialEq);
    let Review { exact, players, values, choices, .. } = it;
    is::<(bool, Vec<PlayerReview>, Vec<Vec<f64>>, Vec<GradedChoice>)>(&(
        exact, players, values, choices,
    ));
}

fn reviewer() {
    implements!(Reviewer: Debug, Task<Output = Review>);
    let _: fn(&Game, Analysis) -> Reviewer = Reviewer::new;
}

const _: fn(RulesError) -> keys::RulesError = |same| same;

fn seating_error(it: SeatingError) {
    implements!(SeatingError: Clone, Debug, PartialEq, Eq, Error, Display);
    match it {
        SeatingError::TooFew { least } => is::<usize>(&least),
        SeatingError::TooMany { most } => is::<usize>(&most),
        SeatingError::LongName { id } => is::<u8>(&id),
        _ => {}
    }
}

fn seed() {
    implements!(Seed: Clone, Debug, PartialEq, Eq);
    let _: fn(&str) -> Seed = Seed::new;
    let _: fn() -> Seed = Seed::random;
    let _: fn(&Seed) -> &str = Seed::as_str;
}

fn setup_error(it: SetupError) {
    implements!(SetupError: Clone, Debug, PartialEq, Error, Display, From<keys::RulesError>, From<SeatingError>);
    match it {
        SetupError::Rules(field) => is::<keys::RulesError>(&field),
        SetupError::Seating(field) => is::<SeatingError>(&field),
        _ => {}
    }
}

fn step(it: Step<u8>) {
    implements!(Step<u8>: Clone, Debug, PartialEq);
    match it {
        Step::Working(field) => is::<f32>(&field),
        Step::Done(field) => is::<u8>(&field),
    }
}
