//! Picks worked examples that between them show the most.

use std::mem::discriminant;

use push_your_luck::exercise::{Case, Exercise, Line, Stage};
use push_your_luck::greed::Event;
use ui::{Lang, View, view};

use super::task::Task;
use super::working;

const MOST_SINGLE_LINES: usize = 8;
const MOST_GAME_LINES: usize = 14;

pub fn rows<A>(lang: Lang, task: &Task, examples: &Exercise) -> Vec<View<A>> {
    let row = |case: &Case, place: usize| {
        view!(ExerciseExample {
            input: case.lines[place].to_string(),
            output: &case.answers[place],
            why: working::in_words(lang, task, examples, case, place)
        })
    };
    let (mut single, games): (Vec<&Case>, Vec<&Case>) =
        examples.cases().iter().partition(|case| case.lines.len() == 1);
    if examples.stage() == Stage::Score {
        single.truncate(MOST_SINGLE_LINES);
    } else {
        single.sort_by_key(|case| kind(case));
        single.dedup_by_key(|case| kind(case));
    }
    let mut rows = Vec::from_iter(single.into_iter().map(|case| row(case, 0)));
    let duels =
        games.into_iter().filter(|case| matches!(case.lines[0], Line::Game { players: 2, .. }));
    if let Some(game) = duels.max_by_key(|case| kinds_of_event(task, case)) {
        let last = game.lines.len() - 1;
        rows.extend((0..last.min(MOST_GAME_LINES)).map(|place| row(game, place)));
        rows.extend(
            (last > MOST_GAME_LINES)
                .then(|| view!(ExerciseExample { input: "…", output: "…", why: "" })),
        );
        rows.push(row(game, last));
    }
    rows
}

/// Lines of one kind teach the same thing.
fn kind(case: &Case) -> (bool, bool, bool) {
    let answer = &case.answers[0];
    match &case.lines[0] {
        Line::Game { players, .. } => (*players > 1, false, false),
        Line::Hand { hits, .. } => {
            (answer.starts_with('-'), answer.starts_with('0'), hits.ends_with(&[true, false]))
        }
        _ => (answer.ends_with("bust"), answer.contains('.'), answer == "10.5"),
    }
}

fn kinds_of_event(task: &Task, game: &Case) -> usize {
    let lines = working::events(task, &game.lines[..game.lines.len().min(MOST_GAME_LINES)]);
    let kind =
        |event: &Event| (discriminant(event), matches!(event, Event::Banked { forced: false, .. }));
    std::collections::HashSet::<_>::from_iter(lines.iter().flatten().map(kind)).len()
}
