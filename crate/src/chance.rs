//! Seeds, and the streams of dice and cards that they stand for.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::greed::{self, Dice};
use crate::ten_and_half::{self, Card, Holder};

/// Text that fixes all the luck of a series of games, on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// The seed for `text`, trimmed and, with the default `nfc` feature, in Unicode NFC.
    pub fn new(text: &str) -> Self {
        let text = text.trim();
        #[cfg(feature = "nfc")]
        let text: String = unicode_normalization::UnicodeNormalization::nfc(text).collect();
        Self(text.to_string())
    }

    /// A seed of 64 bits from the system's source of randomness.
    ///
    /// # Panics
    /// If the system has none.
    pub fn random() -> Self {
        let Ok(bits) = getrandom::u64() else {
            panic!("the system has no source of randomness");
        };
        Self(format!("{bits:016x}"))
    }

    /// The seed's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The luck of one game. Every throw and every holder's cards have a stream of their own, so
/// nobody's choices change anyone's dice.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    hash: u64,
}

const DICE: u32 = 0;
const CARDS: u32 = 1;
const ORDER: u32 = 2;
const CASES: u32 = 3;
const DEALER: u32 = u32::MAX;

impl Chance {
    /// The luck of game `number` of `seed`, counting from 1.
    pub fn new(seed: &Seed, number: u32) -> Self {
        let hash = fnv1a(0xcbf2_9ce4_8422_2325, seed.0.as_bytes());
        Self { hash: fnv1a(hash, &number.to_le_bytes()) }
    }

    /// The throw that `referee` is waiting for, if any.
    pub fn throw(&self, referee: &greed::Referee) -> Option<Dice> {
        if referee.phase() != greed::Phase::Throwing {
            return None;
        }
        let seat = referee.seat() as u32;
        let mut stream = self.stream([DICE, seat, referee.round(), referee.throws_this_turn()]);
        let faces = [(); Dice::MOST].map(|()| stream.random_range(1..=6_u32) as u8);
        Dice::new(&faces[..referee.dice_left()])
    }

    /// The card that `referee` is waiting for, if any.
    pub fn card(&self, referee: &ten_and_half::Referee) -> Option<Card> {
        let ten_and_half::Phase::Dealing(holder) = referee.phase() else {
            return None;
        };
        let holder = match holder {
            Holder::Seat(seat) => seat as u32,
            Holder::Dealer => DEALER,
        };
        let mut order: Vec<Card> = Card::deck(referee.rules().jokers()).collect();
        order.shuffle(&mut self.stream([CARDS, holder, referee.hand_number(), 0]));
        order.into_iter().find(|&card| !referee.is_dealt(card))
    }

    pub(crate) fn shuffle<T>(&self, items: &mut [T]) {
        items.shuffle(&mut self.stream([ORDER, 0, 0, 0]));
    }

    pub(crate) fn for_cases(&self, stage: u32) -> Xoshiro256PlusPlus {
        self.stream([CASES, stage, 0, 0])
    }

    fn stream(&self, path: [u32; 4]) -> Xoshiro256PlusPlus {
        let hash = path.iter().fold(self.hash, |hash, step| fnv1a(hash, &step.to_le_bytes()));
        Xoshiro256PlusPlus::seed_from_u64(hash)
    }
}

/// The standard library's hashers may change between releases; a seed's meaning may not.
fn fnv1a(hash: u64, bytes: &[u8]) -> u64 {
    bytes.iter().fold(hash, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
