use push_your_luck::ten_and_half::{Card, Suit};
use ui::{Lang, View, view};

use crate::words::pieces as words;

/// Each is drawn about the origin, 20 units wide.
fn outline(suit: Option<Suit>) -> &'static str {
    match suit {
        Some(Suit::Spades) => {
            "M0-11C3-5 10-2 10 3c0 5-6 6-9 3l2 5h-6l2-5c-3 3-9 2-9-3C-10-2-3-5 0-11"
        }
        Some(Suit::Hearts) => "M0 10C-3 5-10 1-10-4c0-7 8-8 10-2 2-6 10-5 10 2C10 1 3 5 0 10",
        Some(Suit::Diamonds) => "M0-11Q4-5 9 0 4 5 0 11-4 5-9 0-4-5 0-11",
        Some(Suit::Clubs) => "M-3-2a5 5 0 1 1 6 0 5 5 0 1 1-2 7l2 6h-6l2-6a5 5 0 1 1-2-7",
        None => "M0-11 3-4 10-3 5 2 6 10 0 6-6 10-5 2-10-3-3-4",
    }
}

/// The pips of a number card's top half and middle row, on a card of 100 by 140. The top half is
/// mirrored below, except for the seven's odd pip.
fn pip_places(number: u8) -> Vec<(u8, u8)> {
    type Places = &'static [(u8, u8)];
    let (mirrored, single): (Places, Places) = match number {
        2 => (&[(50, 40)], &[]),
        3 => (&[(50, 40)], &[(50, 70)]),
        4 => (&[(37, 42), (63, 42)], &[]),
        5 => (&[(36, 42), (64, 42)], &[(50, 70)]),
        6 => (&[(37, 42), (63, 42)], &[(37, 70), (63, 70)]),
        7 => (&[(35, 40), (65, 40)], &[(35, 70), (65, 70), (50, 55)]),
        8 => (&[(35, 40), (65, 40), (50, 55)], &[(35, 70), (65, 70)]),
        9 => (&[(34, 37), (66, 37), (34, 59), (66, 59)], &[(50, 70)]),
        _ => (&[(34, 37), (66, 37), (34, 59), (66, 59), (50, 48)], &[]),
    };
    let below = mirrored.iter().map(|&(x, y)| (x, 140 - y));
    mirrored.iter().chain(single).copied().chain(below).collect()
}

fn headwear(rank: &str) -> Option<&'static str> {
    Some(match rank {
        "J" => "M36 56c-2-12 8-16 20-14l12-8-3 12c3 3 2 7 0 10z",
        "Q" => "M37 55l-3-12 9 4 7-11 7 11 9-4-3 12z",
        "K" => "M37 55l-3-21 9 9 7-12 7 12 9-9-3 21z",
        "joker" => {
            "M37 56c0-8-3-10-8-8 3-10 13-10 17-2-1-6 1-11 4-15 3 4 5 9 4 15 4-8 14-8 17 2-5-2-8 0-8 8z"
        }
        _ => return None,
    })
}

pub fn card<A>(lang: Lang, card: Card) -> View<A> {
    let (rank, outline) = (card.rank().name(), outline(card.suit()));
    let pip = |place: String| view!(CardPip { outline, place });
    let pips: Vec<View<A>> = match card.value().halves() / 2 {
        0 => Vec::new(),
        1 => vec![pip("translate(50 70)scale(2.2)".into())],
        number => {
            let turn = |y| if y > 70 { "-" } else { "" };
            let place = |(x, y)| format!("translate({x} {y})scale({}.8)", turn(y));
            pip_places(number).into_iter().map(place).map(pip).collect()
        }
    };
    view!(Card {
        label: card_name(lang, card),
        is_red: matches!(card.suit(), Some(Suit::Hearts | Suit::Diamonds) | None),
        rank: if card.suit().is_some() { rank } else { "★" },
        outline,
        headwear: headwear(rank),
        pips
    })
}

pub fn card_name(lang: Lang, card: Card) -> String {
    let rank = match card.rank().name() {
        "A" => words::ace(lang),
        "J" => words::jack(lang),
        "Q" => words::queen(lang),
        "K" => words::king(lang),
        number => number,
    };
    match card.suit() {
        Some(Suit::Spades) => words::of_spades(lang, rank),
        Some(Suit::Hearts) => words::of_hearts(lang, rank),
        Some(Suit::Diamonds) => words::of_diamonds(lang, rank),
        Some(Suit::Clubs) => words::of_clubs(lang, rank),
        None => words::joker(lang).into(),
    }
}
