//! A position as typed, and its exact answer.

use push_your_luck::greed::{self, Dice, PositionError};
use push_your_luck::ten_and_half::{self, Rank};
use push_your_luck::typed;
use serde::{Deserialize, Serialize};

use super::words;
use crate::full::lab::words as lab_words;
use crate::full::{Job, Refusal, Solutions};
use crate::pieces::shorten;
use crate::words::{Lang, Phrase};

#[derive(Serialize, Deserialize)]
pub struct Verdict {
    /// Each legal choice and its worth, best first.
    pub options: Vec<(Phrase, f64)>,
    pub exact: bool,
}

impl Verdict {
    /// Of two that are worth the same, `stop` comes first.
    fn between(stop: (Phrase, Option<f64>), press: (Phrase, Option<f64>), exact: bool) -> Self {
        let options = if press.1 > stop.1 { [press, stop] } else { [stop, press] };
        let options = options.into_iter().filter_map(|(name, worth)| Some((name, worth?)));
        Self { options: options.collect(), exact }
    }
}

pub fn of_greed(
    solutions: &mut Solutions,
    rules: &greed::Rules,
    fields: &[String],
) -> Result<Job<Result<Verdict, Phrase>>, Refusal> {
    let (position, thrown) = match read_greed(rules, fields) {
        Ok(read) => read,
        Err(cause) => return Ok(Job::done(Err(cause))),
    };
    Ok(solutions.of_greed(rules, position.scores.len())?.map(move |solution| {
        let verdict = match &thrown {
            Some(thrown) => rank_keeps(&solution, &position, thrown),
            None => solution.decision(&position).map(|it| {
                let [bank, roll] = [words::bank, words::roll].map(Phrase::new);
                Verdict::between((bank, it.bank), (roll, it.roll), solution.exact())
            }),
        };
        verdict.map_err(|error| Phrase::new(|lang| explain_greed(lang, error)))
    }))
}

fn rank_keeps(
    solution: &greed::Solution,
    position: &greed::Position,
    thrown: &Dice,
) -> Result<Verdict, PositionError> {
    let option = |(keep, chance): (greed::Keep, f64)| {
        let faces: Vec<String> = keep.dice.faces().iter().map(u8::to_string).collect();
        (Phrase::new(|lang| words::keep(lang, &faces.join(" "), keep.points.get())), chance)
    };
    let options = solution.keeps(position, thrown)?.into_iter().map(option).collect();
    Ok(Verdict { options, exact: solution.exact() })
}

fn read_greed(
    rules: &greed::Rules,
    fields: &[String],
) -> Result<(greed::Position, Option<Dice>), Phrase> {
    let field = |index: usize| fields.get(index).map_or(String::new(), |text| typed::fold(text));
    let whole = |label: fn(Lang) -> &'static str, text: &str| {
        let number = typed::number(text).filter(|number| number.fract() == 0.0 && *number <= 1e6);
        let refusal = || Phrase::new(|lang| words::not_a_number(lang, label(lang), &shorten(text)));
        number.map(|number| number as u32).ok_or_else(refusal)
    };
    let score = |label, text: &str| match text.trim() {
        "" | "-" => Ok(None),
        text => whole(label, text).map(Some),
    };
    let mut scores = vec![score(lab_words::your_score, &field(0))?];
    for text in field(1).split(['/', ';']) {
        scores.push(score(words::opponents_score, text)?);
    }
    if scores.len() > *greed::Referee::SEATS.end() {
        return Err(Phrase::new(|lang| {
            words::too_many_players(lang, *greed::Referee::SEATS.end())
        }));
    }
    // Whoever first has the goal began the final round, so those before that seat are yet to play.
    let opener = scores[1..].iter().position(|&score| score >= Some(rules.goal().get()));
    let thrown = match field(4).replace([' ', ','], "") {
        text if text.is_empty() || !rules.choose_keep() => None,
        text => {
            let faces: Vec<u8> = text.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
            Some(Dice::new(&faces).ok_or_else(|| Phrase::new(words::not_dice))?)
        }
    };
    let position = greed::Position {
        turn_points: whole(lab_words::turn_points, &field(2))?,
        dice: if thrown.is_some() { 0 } else { whole(lab_words::dice_left, &field(3))? as usize },
        turns_left: opener.filter(|_| rules.final_round()),
        scores,
    };
    Ok((position, thrown))
}

fn explain_greed(lang: Lang, error: PositionError) -> String {
    match error {
        PositionError::UnevenPoints(points) => words::uneven(lang, points),
        PositionError::EveryoneIsIn => words::everyone_is_in(lang).into(),
        PositionError::NotIn => words::not_in(lang).into(),
        PositionError::DiceCount(most) => words::dice_count(lang, most),
        PositionError::PastTheGoal(score) => words::past_the_goal(lang, score),
        _ => words::impossible(lang).into(),
    }
}

pub fn of_cards(solution: &ten_and_half::Solution, fields: &[String]) -> Result<Verdict, Phrase> {
    let ranks = |index: usize| -> Result<Vec<Rank>, Phrase> {
        let text = fields.get(index).map_or(String::new(), |text| typed::fold(text));
        let names = text.split(|c: char| c.is_whitespace() || ",+/;".contains(c));
        names.filter(|name| !name.is_empty()).map(read_rank).collect()
    };
    let dealer = if solution.rules().hole_card() { Vec::new() } else { ranks(1)? };
    let decision = solution
        .decision(&ranks(0)?, &dealer)
        .map_err(|error| Phrase::new(|lang| explain_cards(lang, error)))?;
    let [stand, hit] = [words::stand, words::hit].map(Phrase::new);
    Ok(Verdict::between((stand, Some(decision.stand)), (hit, decision.hit), true))
}

fn read_rank(name: &str) -> Result<Rank, Phrase> {
    let usual = match name {
        "1" => "A",
        "王" | "王牌" | "大王" | "小王" => "joker",
        _ => name,
    };
    Rank::from_name(usual)
        .ok_or_else(|| Phrase::new(|lang| words::not_a_card(lang, &shorten(name))))
}

fn explain_cards(lang: Lang, error: ten_and_half::PositionError) -> String {
    use ten_and_half::PositionError::*;
    match error {
        NoPlayerCard => words::no_card(lang).into(),
        TooManyCopies(rank) => words::too_many_copies(lang, rank.name()),
        NoJokers => words::no_jokers(lang).into(),
        Over => words::over(lang).into(),
        TooManyCards => words::too_many_cards(lang).into(),
        DealerCardMissing | TooManyDealerCards => words::one_dealer_card(lang).into(),
        _ => words::impossible(lang).into(),
    }
}
