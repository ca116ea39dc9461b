//! The keys and presets of Greed.

use super::Dice;
use crate::keys::{Key, Kind, Preset, Range, RuleBook, Value};

const POINTS: Range = Range::new(0.0, 10_000.0, 50.0);

pub(crate) static RULE_BOOK: RuleBook = RuleBook {
    keys: &[
        Key::number("dice", Range::new(3.0, Dice::MOST as f64, 1.0), 6.0),
        Key::number("target", Range::new(500.0, 20_000.0, 50.0), 3000.0),
        Key::choice("win", &["exceed", "reach"]),
        Key::flag("finalRound"),
        Key::number("entryPoints", POINTS, 300.0),
        Key::choice("entryRule", &["throw", "throw-bank", "throw-wait", "turn"]),
        Key::choice("keep", &["all", "choose"]),
        Key::flag("hotDice"),
        Key::number("one", POINTS, 100.0),
        Key::number("five", POINTS, 50.0),
        Key {
            name: "triples",
            kind: Kind::PerFace(POINTS),
            standard: Value::list(&[1000.0, 200.0, 300.0, 400.0, 500.0, 600.0]),
        },
        Key::choice("moreOfAKind", &["none", "double", "add", "flat"]),
        Key::number("sixOnes", POINTS, 3000.0),
        Key::number("straight", POINTS, 0.0),
        Key::number("lowRun", POINTS, 0.0),
        Key::number("highRun", POINTS, 0.0),
        Key::number("threePairs", POINTS, 0.0),
        Key::number("fourAndPair", POINTS, 0.0),
        Key::number("twoTriples", POINTS, 0.0),
    ],
    presets: &[
        Preset { name: "standard", keys: &[] },
        Preset {
            name: "five-dice",
            keys: &[
                ("dice", Value::Number(5.0)),
                ("win", Value::name("reach")),
                ("finalRound", Value::Flag(true)),
                ("entryRule", Value::name("turn")),
                ("hotDice", Value::Flag(true)),
                ("sixOnes", Value::Number(0.0)),
            ],
        },
        Preset {
            name: "farkle",
            keys: &[
                ("target", Value::Number(10_000.0)),
                ("win", Value::name("reach")),
                ("entryPoints", Value::Number(0.0)),
                ("keep", Value::name("choose")),
                ("hotDice", Value::Flag(true)),
                ("sixOnes", Value::Number(0.0)),
            ],
        },
        Preset {
            name: "family",
            keys: &[
                ("target", Value::Number(10_000.0)),
                ("win", Value::name("reach")),
                ("finalRound", Value::Flag(true)),
                ("entryPoints", Value::Number(500.0)),
                ("entryRule", Value::name("turn")),
                ("keep", Value::name("choose")),
                ("hotDice", Value::Flag(true)),
                ("triples", Value::list(&[300.0, 200.0, 300.0, 400.0, 500.0, 600.0])),
                ("moreOfAKind", Value::name("flat")),
                ("sixOnes", Value::Number(0.0)),
                ("straight", Value::Number(1500.0)),
                ("threePairs", Value::Number(1500.0)),
                ("fourAndPair", Value::Number(1500.0)),
                ("twoTriples", Value::Number(2500.0)),
            ],
        },
        Preset {
            name: "tavern",
            keys: &[
                ("target", Value::Number(4000.0)),
                ("win", Value::name("reach")),
                ("entryPoints", Value::Number(0.0)),
                ("keep", Value::name("choose")),
                ("hotDice", Value::Flag(true)),
                ("moreOfAKind", Value::name("double")),
                ("sixOnes", Value::Number(0.0)),
                ("straight", Value::Number(1500.0)),
                ("lowRun", Value::Number(500.0)),
                ("highRun", Value::Number(750.0)),
            ],
        },
    ],
};
