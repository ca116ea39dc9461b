//! The first wrong line of an output, in a sentence and on the table.

use play::pieces;
use push_your_luck::exercise::{Exercise, Line, Stage, WrongLine};
use push_your_luck::greed::{Move, Pattern};
use push_your_luck::ten_and_half::{Card, Rank};
use ui::{Lang, View, view};

use super::task::Task;
use super::working::{self, combinations, name};
use crate::words::exercise as words;

/// So many lines before a wrong one are shown with it, in a game.
const LINES_BEFORE: usize = 3;

/// What the `place`th word of an answer tells.
fn field(lang: Lang, stage: Stage, answer: &str, place: usize) -> String {
    let is_over = answer.starts_with("winner");
    match (stage, place) {
        (Stage::Game, 0 | 1) if is_over => words::the_winner(lang).into(),
        (Stage::Game, _) if is_over => words::total_of(lang, place - 1),
        (Stage::Game, 0) => words::the_mover(lang).into(),
        (Stage::Game, 1) => words::turn_points(lang).into(),
        (Stage::Game, 2) => words::dice_to_throw(lang).into(),
        (Stage::Game, _) => words::total_of(lang, place - 2),
        (Stage::Score, _) => words::dice_left(lang).into(),
        (Stage::Hand, 0) => words::players_points(lang).into(),
        (Stage::Hand, 1) => words::players_total(lang).into(),
        (Stage::Hand, _) => words::dealers_total(lang).into(),
        _ => words::the_total(lang).into(),
    }
}

/// Such as "Line 7: three 1s score 1000; you said 300."
pub fn sentence(lang: Lang, task: &Task, cases: &Exercise, wrong: &WrongLine) -> String {
    let (number, line) = (wrong.line, &cases.cases()[wrong.place.0].lines[wrong.place.1]);
    let Some((place, expected, got)) = wrong.first_difference() else {
        return match wrong.got.as_str() {
            "" => words::line_missing(lang, number, &wrong.expected),
            got => words::line_differs(lang, number, &wrong.expected, &pieces::shorten(got)),
        };
    };
    let got = pieces::shorten(&got);
    let (Line::Throw(dice), 0) = (line, place) else {
        return words::field_differs(
            lang,
            number,
            &field(lang, cases.stage(), &wrong.expected, place),
            &expected,
            &got,
        );
    };
    let parts = combinations(task, dice);
    let names = Vec::from_iter(parts.iter().map(|part| name(lang, part))).join(words::and(lang));
    match &parts[..] {
        [] => words::line_scores_nothing(lang, number, &got),
        [one]
            if !matches!(
                one.pattern,
                Pattern::OfAKind | Pattern::ThreePairs | Pattern::TwoTriples
            ) =>
        {
            words::line_scores(lang, number, &names, &expected, &got)
        }
        _ => words::line_score(lang, number, &names, &expected, &got),
    }
}

pub fn on_the_table<A>(lang: Lang, task: &Task, cases: &Exercise, wrong: &WrongLine) -> View<A> {
    let (case, place) = (&cases.cases()[wrong.place.0], wrong.place.1);
    let line = &case.lines[place];
    let group = |label: &str, pieces: Vec<View<A>>| view!(ExercisePieces { label, pieces });
    let why = working::in_words(lang, task, cases, case, place);
    let groups = match (line, cases.deal(line)) {
        (_, Some(deal)) => vec![
            group(words::dealer(lang), cards(lang, &deal.dealer, 2)),
            group(words::player(lang), cards(lang, &deal.player, 0)),
        ],
        (Line::Throw(dice) | Line::Move(Move::Throw(dice) | Move::Keep(dice)), _) => {
            vec![group(&why, vec![pieces::dice(lang, dice)])]
        }
        (Line::Total(ranks), _) => vec![group(&why, cards(lang, ranks, 0))],
        _ => vec![group(&why, Vec::new())],
    };
    let rows = (place.saturating_sub(LINES_BEFORE)..=place).map(|shown| {
        view!(ExerciseLine {
            number: wrong.line + shown - place,
            input: case.lines[shown].to_string(),
            expected: &case.answers[shown],
            got: if shown == place { pieces::shorten(&wrong.got) } else { "✓".into() },
            is_wrong: shown == place
        })
    });
    view!(ExerciseTable {
        groups,
        line_label: words::line(lang),
        input_label: words::input(lang),
        expected_label: words::right_answer(lang),
        got_label: words::yours(lang),
        rows
    })
}

/// The input has no suits, so they are taken in turn, from the `first`.
fn cards<A>(lang: Lang, ranks: &[Rank], first: usize) -> Vec<View<A>> {
    let card = |(&rank, turn)| {
        Vec::from_iter(Card::deck(true).filter(|card| card.rank() == rank))
            .into_iter()
            .cycle()
            .nth(turn)
    };
    ranks.iter().zip(first..).filter_map(card).map(|card| pieces::card(lang, card)).collect()
}
