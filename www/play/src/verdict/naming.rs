//! A choice in words.

use push_your_luck::{Move, Referee, greed, ten_and_half};
use ui::Lang;

use crate::pieces::{self, figures};
use crate::words::review as words;

pub fn when(lang: Lang, referee: &Referee) -> String {
    match referee {
        Referee::Greed(referee) => words::in_round(lang, referee.round()),
        Referee::TenAndHalf(referee) => words::in_hand(lang, referee.hand_number()),
    }
}

pub fn name_move(lang: Lang, referee: &Referee, played: Move) -> String {
    match (referee, played) {
        (_, Move::Greed(greed::Move::Keep(dice))) => {
            words::keep(lang, &pieces::faces_aloud(lang, &dice))
        }
        (Referee::Greed(referee), Move::Greed(greed::Move::Bank)) => {
            words::bank(lang, referee.turn_points())
        }
        (Referee::Greed(referee), _) if referee.dice_left() == 1 => {
            words::roll_one(lang, referee.turn_points())
        }
        (Referee::Greed(referee), _) => {
            words::roll(lang, referee.dice_left(), referee.turn_points())
        }
        (Referee::TenAndHalf(table), _) => {
            let total = table.hand_of(referee.chooser().unwrap_or_default()).total();
            let total = &figures::total(lang, total);
            if played == Move::TenAndHalf(ten_and_half::Move::Hit) {
                words::hit(lang, total)
            } else {
                words::stand(lang, total)
            }
        }
    }
}
