//! The keys and presets of Ten and a Half.

use crate::keys::{Key, Preset, Range, RuleBook, Value};

const PAYS: Range = Range::new(1.0, 20.0, 1.0);

pub(crate) static RULE_BOOK: RuleBook = RuleBook {
    keys: &[
        Key::choice("dealer", &["fixed", "optimal", "rotating"]),
        Key::number("dealerDrawsTo", Range::new(0.5, 10.0, 0.5), 7.0),
        Key::choice("ties", &["draw", "dealer", "more-cards"]),
        Key::flag("jokers"),
        Key::flag("holeCard"),
        Key::flag("specialHands"),
        Key::number("tenAndHalfPays", PAYS, 2.0),
        Key::number("fiveSmallPays", PAYS, 3.0),
        Key::number("heavenlyKingPays", PAYS, 4.0),
        Key::number("fiveFacesPays", PAYS, 5.0),
    ],
    presets: &[
        Preset { name: "standard", keys: &[] },
        Preset {
            name: "hole-card",
            keys: &[
                ("dealer", Value::name("optimal")),
                ("ties", Value::name("dealer")),
                ("holeCard", Value::Flag(true)),
            ],
        },
        Preset {
            name: "folk",
            keys: &[
                ("ties", Value::name("more-cards")),
                ("jokers", Value::Flag(true)),
                ("holeCard", Value::Flag(true)),
                ("specialHands", Value::Flag(true)),
            ],
        },
        Preset {
            name: "home",
            keys: &[
                ("dealer", Value::name("rotating")),
                ("ties", Value::name("more-cards")),
                ("jokers", Value::Flag(true)),
                ("holeCard", Value::Flag(true)),
                ("specialHands", Value::Flag(true)),
            ],
        },
    ],
};
