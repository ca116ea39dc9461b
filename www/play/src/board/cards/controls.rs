//! What a person is asked, and the two buttons.

use push_your_luck::Move as AnyMove;
use push_your_luck::ten_and_half::{Move, Phase, Referee};
use ui::{Lang, View, view};

use crate::board::Voice;
use crate::pieces::figures;
use crate::words::cards as words;

fn person_deciding(referee: &Referee) -> Option<usize> {
    let Phase::Deciding(seat) = referee.phase() else { return None };
    referee.players()[seat].computer.is_none().then_some(seat)
}

/// `referee` is `None` while the table is busy.
pub fn buttons(lang: Lang, referee: Option<&Referee>) -> View<Vec<AnyMove>> {
    let legal = referee.map(Referee::legal_moves).unwrap_or_default();
    let play = |played| legal.contains(&played).then(|| vec![AnyMove::TenAndHalf(played)]);
    if legal.contains(&Move::Again) {
        return view!(NextHandButton {
            again_label: words::another_hand(lang),
            again: play(Move::Again)
        });
    }
    let total =
        referee.and_then(|referee| Some(referee.hand_of(person_deciding(referee)?).total()));
    view!(CardsButtons {
        hit_label: words::hit(lang),
        hit: total.and(play(Move::Hit)),
        stand_label: total.map_or(words::stand(lang).into(), |total| words::stand_on(
            lang,
            &figures::total(lang, total)
        )),
        stand: total.and(play(Move::Stand))
    })
}

pub fn question(voice: &Voice, referee: &Referee) -> Option<String> {
    let lang = voice.lang;
    if referee.phase() == Phase::BetweenHands {
        return Some(words::ask_another(lang).into());
    }
    let seat = person_deciding(referee)?;
    let ask = if referee.dealer_seat() == Some(seat) {
        words::ask_dealer
    } else {
        words::ask_hit_or_stand
    };
    Some(voice.names.ask(lang, seat, ask(lang)))
}
