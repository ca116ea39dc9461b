use push_your_luck::ten_and_half::{Card, Dealer, Referee, Rules, Special, Ties};
use ui::{Lang, View};

use super::{Text, row};
use crate::board::special_name;
use crate::pieces::{self, figures};
use crate::words::rules_page as words;

pub(super) fn text<A>(lang: Lang, rules: &Rules) -> Text<A> {
    let deal = if rules.hole_card() { words::deal_hole_card } else { words::deal_face_up };
    let hit = if rules.special_hands() { words::hit_or_stand_special } else { words::hit_or_stand };
    let dealer = match rules.dealer() {
        Dealer::Fixed(limit) => words::dealer_fixed(lang, &figures::total(lang, limit)),
        Dealer::Rotating => words::dealer_rotating(lang).into(),
        _ => words::dealer_optimal(lang).into(),
    };
    let ties = match rules.ties() {
        Ties::Dealer => words::ties_dealer,
        Ties::MoreCards => words::ties_more_cards,
        _ => words::ties_draw,
    };
    let mut steps = vec![deal(lang).into(), hit(lang).into(), dealer, ties(lang).into()];
    steps.extend(rules.special_hands().then(|| words::special_hands(lang).to_string()));
    if rules.dealer() == Dealer::Rotating {
        steps.insert(0, words::deal_rotates(lang).into());
        steps.push(words::tally_rotating(lang, Referee::HANDS));
    } else {
        steps.push(words::tally(lang, Referee::HANDS));
    }

    let hand = |names: &str| -> Vec<View<A>> {
        names.split(' ').filter_map(Card::from_name).map(|card| pieces::card(lang, card)).collect()
    };
    let halves = if rules.jokers() { "JC QH KS joker1" } else { "JC QH KS" };
    let mut table = vec![
        row(hand("AS"), "", "1".into()),
        row(hand("2H 6C 10D"), words::their_number(lang), "2–10".into()),
        row(hand(halves), "", "½".into()),
    ];
    for &special in Special::ALL.iter().filter(|_| rules.special_hands()) {
        let (example, describe): (_, fn(Lang, &str) -> String) = match special {
            Special::TenAndHalf => ("10S KH", words::ten_and_half),
            Special::FiveSmall => ("AS 2H JC 3D 2S", words::five_small),
            Special::HeavenlyKing => ("AS 2H 3C 4D KS", words::heavenly_king),
            _ => ("JS QH KC JD KS", words::five_faces),
        };
        let caption = describe(lang, special_name(lang, special));
        table.push(row(hand(example), &caption, figures::signed(rules.pays(special))));
    }
    let deck = Card::deck(rules.jokers()).count();
    Text { steps, table, note: words::fresh_deck(lang, deck) }
}
