//! The hands and the tally.

use push_your_luck::GameId;
use push_your_luck::ten_and_half::{
    Dealer, HalfPoints, Holder, Outcome, Phase, Reason, Referee, Tally,
};
use ui::{Lang, View, view};

use super::{Scene, special_name};
use crate::board::{Ending, Voice};
use crate::pieces::{self, figures};
use crate::words::cards as words;

pub fn board<A>(voice: &Voice, scene: &Scene) -> View<A> {
    let seats =
        (0..scene.players.len()).map(|seat| place(voice, scene, Holder::Seat(seat)).key(seat + 1));
    view!(CardsBoard {
        rows: scene.players.len() + 1,
        is_alone: scene.players.len() == 1,
        hand: words::hand_of(voice.lang, scene.now.hand_number, Referee::HANDS),
        places: place(voice, scene, Holder::Dealer).into_iter().chain(seats),
    })
}

fn place<A>(voice: &Voice, scene: &Scene, holder: Holder) -> View<A> {
    let lang = voice.lang;
    let (hand, seat) = match holder {
        Holder::Dealer => (&scene.now.dealer, None),
        Holder::Seat(seat) => (&scene.now.hands[seat], Some(seat)),
    };
    let note = match (holder, scene.dealer_rule) {
        (Holder::Seat(seat), _) => {
            Some(words::tally(lang, &figures::signed(scene.now.tallies[seat].points)))
        }
        (Holder::Dealer, Dealer::Fixed(limit)) => Some(words::dealer_draws(lang, limit)),
        (Holder::Dealer, _) => None,
    };
    let computer = seat.and_then(|seat| scene.players[seat].computer);
    let outcome = seat.and_then(|seat| scene.now.outcomes[seat]);
    // A new key for each hand, so that its cards are dealt with a slide.
    let cards = hand
        .cards()
        .iter()
        .map(|&card| pieces::card(lang, card).key(scene.now.hand_number as usize));
    let hole_card =
        (holder == Holder::Dealer && scene.has_hole_card).then(|| pieces::card_back(lang));
    view!(Place {
        is_playing: scene.now.turn == Some(holder),
        face: seat.map(|_| pieces::face(computer)),
        name: seat.map_or(words::dealer(lang), |seat| voice.names.label(seat)),
        id: seat.filter(|_| scene.players.len() > 1).map(|seat| format!("#{}", seat + 1)),
        thinking: computer.map(|who| pieces::thinking(lang, GameId::TenAndHalf, who)),
        stars: computer.map(|who| pieces::stars(lang, GameId::TenAndHalf, who)),
        note,
        count: hand.cards().len(),
        cards: cards.chain(hole_card),
        total: (!hand.cards().is_empty()).then(|| hand.total().to_string()),
        is_over: hand.total() > HalfPoints::LIMIT,
        is_settled: outcome.is_some(),
        result: outcome.map(|outcome| result(lang, outcome)),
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

/// The summary after ten hands, or the farewell on leaving early.
pub fn ending<A>(voice: &Voice, referee: &Referee) -> Ending<A> {
    let lang = voice.lang;
    let seats = referee.players().iter().zip(referee.tallies());
    let line = |(seat, (player, tally)): (usize, (&push_your_luck::Player, &Tally))| {
        view!(TallyLine {
            face: pieces::face(player.computer),
            name: voice.names.label(seat),
            hands: words::results(lang, tally.wins, tally.draws, tally.losses),
            points: figures::signed(tally.points)
        })
    };
    let is_ahead_alone = matches!(referee.tallies(), [alone] if alone.points > 0);
    Ending {
        is_won: seats.clone().any(|(player, tally)| player.computer.is_none() && tally.points > 0),
        face: is_ahead_alone.then(|| pieces::face(referee.players()[0].computer)),
        headline: headline(lang, referee),
        detail: None,
        totals: seats.enumerate().map(line).collect(),
    }
}

fn headline(lang: Lang, referee: &Referee) -> String {
    match (referee.hand_number(), referee.tallies()) {
        (Referee::HANDS, [alone]) => match alone.points {
            1.. => words::beat_dealer(lang).into(),
            0 => words::level_with_dealer(lang).into(),
            _ => words::lost_to_dealer(lang).into(),
        },
        (Referee::HANDS, _) => words::summary(lang, Referee::HANDS),
        _ => words::farewell(lang).into(),
    }
}

/// What the tallies show once a hand is over, for a player who cannot see them.
pub fn standing(voice: &Voice, referee: &Referee) -> Vec<String> {
    let tally = |(seat, tally): (usize, &Tally)| {
        format!("{} {}", voice.names.of(seat), figures::signed(tally.points))
    };
    let tallies = Vec::from_iter(referee.tallies().iter().enumerate().map(tally));
    let tallies = words::tallies(voice.lang, &voice.lang.list(&tallies));
    match referee.phase() {
        Phase::BetweenHands => vec![tallies],
        Phase::Over => vec![headline(voice.lang, referee), tallies],
        _ => Vec::new(),
    }
}
