//! The card table: the dealer and the deck, the rules printed on the felt, and the seats.

use push_your_luck::GameId;
use push_your_luck::ten_and_half::{
    Card, Dealer, HalfPoints, Holder, Outcome, Reason, Rules, Special,
};
use ui::{Lang, View, view};

use super::{Scene, special_name};
use crate::board::Voice;
use crate::pieces::{self, figures};
use crate::words::cards as words;

pub fn board<A>(voice: &Voice, scene: &Scene, ending: Option<View<A>>) -> View<A> {
    let (lang, seats) = (voice.lang, scene.table.players().len());
    let remark = scene.audience.remark(lang);
    if let Some(ending) = ending {
        let lines = (0..seats).map(|seat| tally_line(voice, scene, seat));
        return view!(CardsResult { seats, is_crowded: seats > 3, lines, remark, ending });
    }
    let playing = Vec::from_iter(scene.table.order_in(scene.now.hand_number));
    let seat_place = |(spot, &seat): (usize, &usize)| {
        place(voice, scene, Holder::Seat(seat), Some((2 * spot + 1).abs_diff(playing.len())))
            .key(seat)
    };
    view!(CardsBoard {
        seats: playing.len(),
        is_first_hand: scene.now.hand_number <= 1,
        hand: words::hand_of(lang, scene.now.hand_number, scene.table.hands_in_game()),
        dealer: place(voice, scene, Holder::Dealer, None).key(scene.seat_of(Holder::Dealer)),
        deck: dealt_card(lang, scene.next_card, None),
        remark,
        dealer_rule: match scene.table.rules().dealer() {
            Dealer::Fixed(limit) => words::dealer_draws(lang, &figures::total(lang, limit)),
            Dealer::Rotating =>
                words::deals(lang, voice.names.label(scene.seat_of(Holder::Dealer))),
            _ => words::dealer_thinks(lang).into(),
        },
        specials_label: words::specials(lang),
        specials: special_hands(lang, scene.table.rules()),
        places: playing.iter().enumerate().map(seat_place),
    })
}

fn special_hands<A>(lang: Lang, rules: &Rules) -> Vec<View<A>> {
    let hands = [
        (Special::TenAndHalf, words::ten_and_half_is(lang)),
        (Special::FiveSmall, words::five_small_is(lang)),
        (Special::HeavenlyKing, words::heavenly_king_is(lang)),
        (Special::FiveFaces, words::five_faces_is(lang)),
    ];
    let line = |(special, meaning)| {
        let pays = format!("+{}", rules.pays(special));
        view!(SpecialHand { name: special_name(lang, special), meaning, pays })
    };
    if rules.special_hands() { hands.map(line).into() } else { Vec::new() }
}

/// A card that is `None` lies face down.
fn dealt_card<A>(lang: Lang, id: usize, card: Option<Card>) -> View<A> {
    view!(DealtCard {
        piece: format!("card-{id}"),
        is_down: card.is_none(),
        down_label: words::face_down(lang),
        card: card.map(|card| pieces::card(lang, card))
    })
    .key(id)
}

fn place<A>(voice: &Voice, scene: &Scene, holder: Holder, from_middle: Option<usize>) -> View<A> {
    let (lang, hand, seats) = (voice.lang, scene.hand(holder), scene.table.players().len());
    let seat = Some(scene.seat_of(holder)).filter(|&seat| seat < seats);
    let computer = seat.and_then(|seat| scene.table.players()[seat].computer);
    let outcome = seat.and_then(|seat| scene.now.outcomes[seat]);
    let card = |(place, id)| dealt_card(lang, id, hand.cards().get(place).copied());
    let is_special = outcome.is_some_and(|it| matches!(it.reason, Reason::Special(_)));
    view!(Place {
        is_playing: scene.now.turn == Some(holder),
        from_middle,
        face: scene.audience.face(scene.seat_of(holder)),
        name: seat.map_or(words::dealer(lang), |seat| voice.names.label(seat)),
        id: seat.filter(|_| seats > 1).map(|seat| seat + 1),
        thinking: computer.map(|who| pieces::thinking(lang, GameId::TenAndHalf, who)),
        tally_label: words::tally(lang),
        tally: seat.map(|seat| figures::signed(scene.now.tallies[seat].points)),
        count: scene.card_ids(holder).count(),
        cards: scene.card_ids(holder).enumerate().map(card),
        total: (!hand.cards().is_empty()).then(|| figures::halves(hand.total())),
        is_over: hand.total() > HalfPoints::LIMIT,
        result: outcome.map(|outcome| result(lang, outcome)),
        burst: is_special.then(pieces::burst),
    })
}

fn result<A>(lang: Lang, outcome: Outcome) -> View<A> {
    let (kind, verdict) = match (outcome.reason, outcome.points) {
        (Reason::Special(special), _) => ("gain", special_name(lang, special)),
        (Reason::Bust, _) => ("loss", words::stamp_bust(lang)),
        (_, 1..) => ("gain", words::stamp_win(lang)),
        (_, 0) => ("plain", words::stamp_draw(lang)),
        _ => ("loss", words::stamp_loss(lang)),
    };
    let text = if outcome.points == 0 {
        verdict.into()
    } else {
        format!("{verdict} {}", figures::signed(outcome.points))
    };
    view!(Stamp { kind, text })
}

fn tally_line<A>(voice: &Voice, scene: &Scene, seat: usize) -> View<A> {
    let tally = scene.now.tallies[seat];
    view!(TallyLine {
        face: scene.audience.face(seat),
        name: voice.names.label(seat),
        points: figures::signed(tally.points),
        hands: words::results(voice.lang, tally.wins, tally.draws, tally.losses)
    })
}
