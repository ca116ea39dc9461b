//! Puts the solver's answer about a typed position into words.

use play::pieces::shorten;
use solver::lab::position::{Choice, Mistake, NumberField};
use ui::Lang;

use crate::words::{lab as lab_words, lab_best as words};

pub fn choice_name(lang: Lang, choice: &Choice) -> String {
    match choice {
        Choice::Bank => words::bank(lang).into(),
        Choice::Roll => words::roll(lang).into(),
        Choice::Keep(faces, points) => {
            let faces: Vec<String> = faces.iter().map(u8::to_string).collect();
            words::keep(lang, &faces.join(" "), *points)
        }
        Choice::Stand => words::stand(lang).into(),
        Choice::Hit => words::hit(lang).into(),
    }
}

pub fn explain(lang: Lang, mistake: &Mistake) -> String {
    match mistake {
        Mistake::NotANumber(field, text) => {
            words::not_a_number(lang, field_name(lang, *field), &shorten(text))
        }
        Mistake::TooManyPlayers(most) => words::too_many_players(lang, *most),
        Mistake::NotDice => words::not_dice(lang).into(),
        Mistake::Busts => words::bad_busts(lang).into(),
        Mistake::UnevenPoints(points) => words::uneven(lang, *points),
        Mistake::EveryoneIsIn => words::everyone_is_in(lang).into(),
        Mistake::NotIn => words::not_in(lang).into(),
        Mistake::DiceCount(most) => words::dice_count(lang, *most),
        Mistake::PastTheGoal(score) => words::past_the_goal(lang, *score),
        Mistake::NotACard(name) => words::not_a_card(lang, &shorten(name)),
        Mistake::NoPlayerCard => words::no_card(lang).into(),
        Mistake::TooManyCopies(rank) => words::too_many_copies(lang, rank),
        Mistake::NoJokers => words::no_jokers(lang).into(),
        Mistake::Over => words::over(lang).into(),
        Mistake::TooManyCards => words::too_many_cards(lang).into(),
        Mistake::NotOneDealerCard => words::one_dealer_card(lang).into(),
        Mistake::Impossible => words::impossible(lang).into(),
    }
}

fn field_name(lang: Lang, field: NumberField) -> &'static str {
    match field {
        NumberField::OwnScore => lab_words::your_score(lang),
        NumberField::OpponentsScore => words::opponents_score(lang),
        NumberField::TurnPoints => lab_words::turn_points(lang),
        NumberField::DiceLeft => lab_words::dice_left(lang),
    }
}
