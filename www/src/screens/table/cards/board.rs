//! The hands and the tally.

use push_your_luck::GameId;
use push_your_luck::ten_and_half::{Dealer, Holder, Outcome, Phase, Reason, Referee, Tally};

use super::scene::Place;
use super::{Scene, special_name, words};
use crate::pieces::{self, figures};
use crate::screens::table::Voice;
use crate::view::View;
use crate::words::Lang;

pub fn board(voice: &Voice, scene: &Scene, ending: Option<View>) -> View {
    let lang = voice.lang;
    if let Some(ending) = ending {
        return ending;
    }
    let limit = if let Dealer::Fixed(limit) = scene.dealer_rule { Some(limit) } else { None };
    let dealer = place(lang, scene, Holder::Dealer, &scene.dealer)
        .text("name", words::dealer(lang))
        .text_if("note", limit.map(|limit| words::dealer_draws(lang, limit)));
    let seat = |(seat, held): (usize, &Place)| {
        let computer = scene.players[seat].computer;
        place(lang, scene, Holder::Seat(seat), held)
            .key(seat + 1)
            .child("face", pieces::face(computer))
            .text("name", voice.names.label(seat))
            .text_if("id", (scene.seats.len() > 1).then(|| format!("#{}", seat + 1)))
            .text_if(
                "thinking",
                computer.map(|who| pieces::thinking(lang, GameId::TenAndHalf, who)),
            )
            .children("stars", computer.map(|who| pieces::stars(lang, GameId::TenAndHalf, who)))
            .text("note", words::tally(lang, &figures::signed(held.tally.points)))
            .flag("is-settled", held.outcome.is_some())
            .children("result", held.outcome.map(|outcome| result(lang, outcome)))
    };
    View::new("cards-board")
        .text("rows", (scene.seats.len() + 1).to_string())
        .flag("is-alone", scene.seats.len() == 1)
        .text("hand", words::hand_of(lang, scene.hand_number, Referee::HANDS))
        .children("places", [dealer].into_iter().chain(scene.seats.iter().enumerate().map(seat)))
}

fn place(lang: Lang, scene: &Scene, holder: Holder, place: &Place) -> View {
    // A new key for each hand, so that its cards are dealt with a slide.
    let cards =
        place.cards.iter().map(|&card| pieces::card(lang, card).key(scene.hand_number as usize));
    let hole_card =
        (holder == Holder::Dealer && scene.has_hole_card).then(|| pieces::card_back(lang));
    View::new("place")
        .flag("is-playing", scene.turn == Some(holder))
        .text("count", place.cards.len().to_string())
        .children("cards", cards.chain(hole_card))
        .text_if("total", (!place.cards.is_empty()).then(|| place.total.to_string()))
        .flag("is-over", place.total > push_your_luck::ten_and_half::HalfPoints::LIMIT)
}

fn result(lang: Lang, outcome: Outcome) -> View {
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
    View::new("stamp").text("kind", kind).text("text", text)
}

/// The summary after ten hands, or the farewell on leaving early.
pub fn ending(voice: &Voice, referee: &Referee) -> View {
    let lang = voice.lang;
    let seats = referee.players().iter().zip(referee.tallies());
    let line = |(seat, (player, tally)): (usize, (&push_your_luck::Player, &Tally))| {
        View::new("tally-line")
            .child("face", pieces::face(player.computer))
            .text("name", voice.names.label(seat))
            .text("hands", words::results(lang, tally.wins, tally.draws, tally.losses))
            .text("points", figures::signed(tally.points))
    };
    let is_ahead_alone = matches!(referee.tallies(), [alone] if alone.points > 0);
    View::new("ending")
        .flag(
            "is-won",
            seats.clone().any(|(player, tally)| player.computer.is_none() && tally.points > 0),
        )
        .children("face", is_ahead_alone.then(|| pieces::face(referee.players()[0].computer)))
        .text("headline", headline(lang, referee))
        .children("totals", seats.enumerate().map(line))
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
