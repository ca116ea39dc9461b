//! A position as typed, and its exact answer.

use push_your_luck::greed::{self, Dice};
use push_your_luck::ten_and_half::{self, Rank};
use push_your_luck::typed;
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::refusal::Refusal;
use crate::solutions::Solutions;

#[derive(Serialize, Deserialize)]
pub struct Verdict {
    /// Each legal choice and its worth, best first.
    pub options: Vec<(Choice, f64)>,
    pub exact: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Choice {
    Bank,
    Roll,
    /// The faces kept, and their points.
    Keep(Vec<u8>, u32),
    Stand,
    Hit,
}

/// Why what was typed is not a position.
#[derive(Serialize, Deserialize)]
pub enum Mistake {
    NotANumber(NumberField, String),
    /// The most that a table seats.
    TooManyPlayers(usize),
    NotDice,
    Busts,
    UnevenPoints(u32),
    EveryoneIsIn,
    NotIn,
    /// The most dice that there can be.
    DiceCount(usize),
    PastTheGoal(u32),
    NotACard(String),
    NoPlayerCard,
    /// The name of the rank.
    TooManyCopies(String),
    NoJokers,
    Over,
    TooManyCards,
    NotOneDealerCard,
    Impossible,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum NumberField {
    OwnScore,
    OpponentsScore,
    TurnPoints,
    DiceLeft,
}

impl From<greed::PositionError> for Mistake {
    fn from(error: greed::PositionError) -> Self {
        use greed::PositionError::*;
        match error {
            UnevenPoints(points) => Self::UnevenPoints(points),
            EveryoneIsIn => Self::EveryoneIsIn,
            NotIn => Self::NotIn,
            Busts => Self::Busts,
            DiceCount(most) => Self::DiceCount(most),
            PastTheGoal(score) => Self::PastTheGoal(score),
            _ => Self::Impossible,
        }
    }
}

impl From<ten_and_half::PositionError> for Mistake {
    fn from(error: ten_and_half::PositionError) -> Self {
        use ten_and_half::PositionError::*;
        match error {
            NoPlayerCard => Self::NoPlayerCard,
            TooManyCopies(rank) => Self::TooManyCopies(rank.name().into()),
            NoJokers => Self::NoJokers,
            Over => Self::Over,
            TooManyCards => Self::TooManyCards,
            DealerCardMissing | TooManyDealerCards => Self::NotOneDealerCard,
            _ => Self::Impossible,
        }
    }
}

impl Verdict {
    /// Of two that are worth the same, `stop` comes first.
    fn between(stop: (Choice, Option<f64>), press: (Choice, Option<f64>), exact: bool) -> Self {
        let options = if press.1 > stop.1 { [press, stop] } else { [stop, press] };
        let options = options.into_iter().filter_map(|(choice, worth)| Some((choice, worth?)));
        Self { options: options.collect(), exact }
    }
}

pub(super) fn of_greed(
    solutions: &mut Solutions,
    rules: &greed::Rules,
    fields: &[String],
) -> Result<Job<Result<Verdict, Mistake>>, Refusal> {
    let read = read_greed(rules, fields).and_then(|(position, thrown)| {
        Ok((read_busts(rules, fields, position.scores.len())?, position, thrown))
    });
    let (busts, position, thrown) = match read {
        Ok(read) => read,
        Err(mistake) => return Ok(Job::done(Err(mistake))),
    };
    Ok(solutions.of_greed(rules, position.scores.len())?.map(move |solution| match &thrown {
        Some(thrown) => rank_keeps(&solution, &busts, &position, thrown),
        None => {
            let decision = solution.decision_after(&busts, &position)?;
            let (bank, roll) = ((Choice::Bank, decision.bank), (Choice::Roll, decision.roll));
            Ok(Verdict::between(bank, roll, solution.exact()))
        }
    }))
}

fn rank_keeps(
    solution: &greed::Solution,
    busts: &[u8],
    position: &greed::Position,
    thrown: &Dice,
) -> Result<Verdict, Mistake> {
    let option = |(keep, chance): (greed::Keep, f64)| {
        (Choice::Keep(keep.dice.faces().into(), keep.points.get()), chance)
    };
    let options = solution.keeps_after(busts, position, thrown)?.into_iter().map(option).collect();
    Ok(Verdict { options, exact: solution.exact() })
}

fn read_greed(
    rules: &greed::Rules,
    fields: &[String],
) -> Result<(greed::Position, Option<Dice>), Mistake> {
    let field = |index: usize| fields.get(index).map_or(String::new(), |text| typed::fold(text));
    let whole = |name: NumberField, text: &str| {
        let number = typed::number(text).filter(|number| number.fract() == 0.0 && *number <= 1e6);
        number.map(|number| number as u32).ok_or_else(|| Mistake::NotANumber(name, text.into()))
    };
    let score = |name, text: &str| match text.trim() {
        "" | "-" => Ok(None),
        text => whole(name, text).map(Some),
    };
    let mut scores = vec![score(NumberField::OwnScore, &field(0))?];
    for text in field(1).split(['/', ';']) {
        scores.push(score(NumberField::OpponentsScore, text)?);
    }
    if scores.len() > *greed::Referee::SEATS.end() {
        return Err(Mistake::TooManyPlayers(*greed::Referee::SEATS.end()));
    }
    // Whoever first has the goal began the final round, so those before that seat are yet to play.
    let opener = scores[1..].iter().position(|&score| score >= Some(rules.goal().get()));
    let thrown = match field(4).replace([' ', ','], "") {
        text if text.is_empty() || !rules.choose_keep() => None,
        text => {
            let faces: Vec<u8> = text.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
            Some(Dice::new(&faces).ok_or(Mistake::NotDice)?)
        }
    };
    let position = greed::Position {
        turn_points: whole(NumberField::TurnPoints, &field(2))?,
        dice: if thrown.is_some() { 0 } else { whole(NumberField::DiceLeft, &field(3))? as usize },
        turns_left: opener.filter(|_| rules.final_round()),
        scores,
    };
    Ok((position, thrown))
}

/// Runs that are left out are 0.
fn read_busts(rules: &greed::Rules, fields: &[String], seats: usize) -> Result<Vec<u8>, Mistake> {
    let text = fields
        .get(5)
        .filter(|_| rules.bust_penalty() > greed::Points::ZERO)
        .map_or(String::new(), |text| typed::fold(text));
    let runs = text.split(['/', ';', ',', ' ']).filter(|run| !run.is_empty());
    let mut busts: Vec<u8> =
        runs.map(str::parse).collect::<Result<_, _>>().map_err(|_| Mistake::Busts)?;
    busts.resize(busts.len().max(seats), 0);
    Ok(busts)
}

pub(super) fn of_cards(
    solution: &ten_and_half::Solution,
    fields: &[String],
) -> Result<Verdict, Mistake> {
    let ranks = |index: usize| -> Result<Vec<Rank>, Mistake> {
        let text = fields.get(index).map_or(String::new(), |text| typed::fold(text));
        let names = text.split(|c: char| c.is_whitespace() || ",+/;".contains(c));
        names.filter(|name| !name.is_empty()).map(read_rank).collect()
    };
    let dealer = if solution.rules().hole_card() { Vec::new() } else { ranks(1)? };
    let decision = solution.decision(&ranks(0)?, &dealer)?;
    Ok(Verdict::between((Choice::Stand, Some(decision.stand)), (Choice::Hit, decision.hit), true))
}

fn read_rank(name: &str) -> Result<Rank, Mistake> {
    let usual = match name {
        "1" => "A",
        "王" | "王牌" | "大王" | "小王" => "joker",
        _ => name,
    };
    Rank::from_name(usual).ok_or_else(|| Mistake::NotACard(name.into()))
}
