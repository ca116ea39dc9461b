//! What the screens need to know of each game. Its board, coach and rules page have their own code.

mod greed;
mod ten_and_half;

use push_your_luck::keys::Settings;
use push_your_luck::{Computer, GameId, Player};
use ui::Lang;

type Label = fn(Lang) -> &'static str;
/// A sentence around one figure.
type Sentence = fn(Lang, &str) -> String;

pub struct Descriptor {
    pub name: Label,
    /// One line about it, on the home screen.
    pub summary: Label,
    pub picture: Picture,
    /// Who is seated when nobody has chosen.
    pub usual_opponents: &'static [Computer],
    /// Whether a person who wins is offered a stronger opponent.
    pub offers_next_opponent: bool,
    /// How a computer player plays. One without an arm reads as master, and a test fails.
    pub computer_style: fn(Computer) -> Label,
    /// Tells the measured strength of a computer player.
    pub computer_strength: Sentence,
    pub measure: Measure,
    pub coach: CoachWords,
    pub review: ReviewWords,
    pub fairness: FairnessWords,
}

pub enum Picture {
    Dice(&'static [u8]),
    Cards(&'static [&'static str]),
}

/// What the solver's figures are.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// The chance of winning, which the seats share.
    Chance,
    /// Each seat's expected points.
    Points,
}

pub struct CoachWords {
    pub worth: Sentence,
    pub risk: Sentence,
    pub live_bar: Label,
}

pub struct ReviewWords {
    pub graph: Sentence,
    /// The same heading without a figure.
    pub curve: Label,
    pub unit: Label,
}

/// For a profile's check of the dice or cards.
pub struct FairnessWords {
    pub title: Label,
    /// What is counted: a die's face, or a card.
    pub kind: Label,
    /// The captions for the player's own draws and for the others', given how many there were.
    pub sides: [fn(Lang, u32) -> String; 2],
}

pub fn describe(game: GameId) -> &'static Descriptor {
    match game {
        GameId::Greed => &greed::DESCRIPTOR,
        GameId::TenAndHalf => &ten_and_half::DESCRIPTOR,
    }
}

/// Seats a computer beside a person who is alone, under rules that need a second player.
pub fn fill_seats(game: GameId, rules: &Settings, seats: &mut Vec<Player>) {
    let least = *game.seats_under(&rules.overrides()).start();
    seats.resize(seats.len().max(least), Player::computer(Computer::Steady));
}
