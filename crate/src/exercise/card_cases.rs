//! Hands of Ten and a Half that between them reach every corner of the rules.
//!
//! A hand is planned as values in halves, and then dealt as any cards that have those values.

use super::{Line, Random};
use crate::ten_and_half::{Card, HalfPoints, Rank, Rules, Shape};

const RANDOM_LINES: usize = 60;
/// A line of `total` has at most this many cards, and one of `hand` more, so a program can tell them apart.
const MOST_TO_ADD: usize = 7;
/// So that a dealer who draws too often still finds cards.
const SPARE_CARDS: usize = 6;

/// 10½, and then each special hand of five cards.
const SPECIAL: [&[u8]; 5] =
    [&[1, 20], &[2, 1, 4, 14], &[1, 1, 1, 2, 4], &[1, 1, 1, 2, 16], &[1; 5]];

pub(super) fn totals(rules: &Rules, random: &mut Random) -> Vec<Line> {
    let ranks = Rank::all().filter(|&rank| rank != Rank::JOKER || rules.jokers());
    let mut hands = Vec::from_iter(ranks.flat_map(|rank| [vec![rank], vec![rank, rank]]));
    let near_the_limit: [&[u8]; 5] = [&[20, 2], &[20, 1, 1], &[18, 1, 1], &[10, 10], &[20, 20, 1]];
    for values in SPECIAL.into_iter().chain(near_the_limit) {
        hands.push(deck(rules, values, 0, random));
    }
    for number in 0..RANDOM_LINES {
        let small = Vec::from_iter((0..number % 4).map(|_| [1, 2, 4][random.below(3)]));
        hands.push(deck(rules, &small, 1 + random.below(MOST_TO_ADD - 3), random));
    }
    hands.into_iter().map(Line::Total).collect()
}

/// The dealer draws on `limit` or less.
pub(super) fn hands(rules: &Rules, limit: u8, random: &mut Random) -> Vec<Line> {
    // The lowest total on which the dealer stands, in as few cards as it takes and in one more.
    let stands = cards_for(limit + 1);
    let longer = split_first(&stands);
    let (high, on_limit) = (vec![20], cards_for(limit));
    let mut plans: Vec<(Vec<u8>, Vec<u8>)> = vec![
        (vec![1], high.clone()),
        (vec![1], [&on_limit[..], &[1]].concat()),
        (high.clone(), [&on_limit[..], &[2]].concat()),
        (high.clone(), [&on_limit[..], &[20, 20]].concat()),
        (vec![20, 2], vec![1]),
        (vec![18, 1, 1, 1, 1], vec![2]),
        (vec![1, 1, 1, 1, 2, 2], high.clone()),
    ];
    for (player, dealer) in
        [(&stands, &stands), (&longer, &stands), (&stands, &longer), (&high, &stands)]
    {
        plans.push((player.clone(), dealer.clone()));
    }
    for special in SPECIAL {
        plans.extend([(special.to_vec(), vec![1, 20]), (high.clone(), special.to_vec())]);
    }
    for number in 0..RANDOM_LINES {
        let player = (0..1 + number % 4)
            .map(|card| [1, 2, 4, 6, 8, 10, 12, 14, 16, 18][random.below(10 - 2 * card)]);
        plans.push((player.collect(), Vec::new()));
    }
    plans.iter().map(|(player, dealer)| hand(rules, player, dealer, random)).collect()
}

fn cards_for(total: u8) -> Vec<u8> {
    [total & !1, total & 1].into_iter().filter(|&value| value > 0).collect()
}

/// The same total in one more card.
fn split_first(values: &[u8]) -> Vec<u8> {
    let parts: &[u8] = if values[0] == 2 { &[1, 1] } else { &[2, values[0] - 2] };
    [parts, &values[1..]].concat()
}

/// The player takes the planned cards for as long as the rules allow. The dealer's follow.
fn hand(rules: &Rules, player: &[u8], dealer: &[u8], random: &mut Random) -> Line {
    let (mut shape, mut values, mut hits) = (Shape::default(), Vec::new(), Vec::new());
    for &value in player {
        if shape.cards == 0 || rules.can_draw(shape) {
            hits.extend((shape.cards > 0).then_some(true));
            shape = shape.with(HalfPoints::from_halves(value));
            values.push(value);
        }
    }
    hits.extend(rules.can_draw(shape).then_some(false));
    values.insert(1, dealer.first().copied().unwrap_or(0));
    values.extend(dealer.iter().skip(1));
    let mut deck = deck(rules, &values, 54, random);
    // However small the cards, the dealer is past 10½ before the deck ends.
    let mut total = 0;
    let needed = deck[hits.iter().filter(|&&hit| hit).count() + 2..].iter().take_while(|rank| {
        total += u32::from(rank.value().halves());
        total <= HalfPoints::LIMIT.halves().into()
    });
    let count = (hits.len() + 3 + needed.count()).max(values.len()).max(2 + SPARE_CARDS) + 1;
    deck.truncate(count);
    Line::Hand { hits, deck }
}

/// Cards with `values`, and up to `more` others. Any card stands in for a value that has run out.
fn deck(rules: &Rules, values: &[u8], more: usize, random: &mut Random) -> Vec<Rank> {
    let mut cards = Vec::from_iter(Card::deck(rules.jokers()).map(Card::rank));
    random.shuffle(&mut cards);
    let mut take = |value: u8| {
        cards
            .iter()
            .position(|rank| rank.value().halves() == value)
            .map(|place| cards.remove(place))
    };
    let planned = Vec::from_iter(values.iter().map(|&value| take(value)));
    let mut others = cards.into_iter();
    let mut deck =
        Vec::from_iter(planned.into_iter().filter_map(|rank| rank.or_else(|| others.next())));
    deck.extend(others.take(more));
    deck
}
