//! The cases catch mistakes, whatever the seed.

use super::program::{Program, Rules};
use super::{Diagnosis, Exercise, Line, Slip, Stage};
use crate::greed::Dice;
use crate::keys::{Kind, Range, Value};
use crate::{GameId, Overrides, Seed};

const SEEDS: usize = 25;

/// Each stage under each preset that allows it, with the cases of many seeds.
fn stages() -> impl Iterator<Item = (String, Vec<Exercise>)> {
    let of_game = |game: GameId| {
        game.rule_book().presets.iter().flat_map(move |preset| {
            let rules = game.rule_book().settings_of(preset).overrides();
            Stage::of(game).into_iter().filter_map(move |stage| {
                let cases = (0..SEEDS)
                    .map(|seed| Exercise::new(stage, &rules, &Seed::new(&seed.to_string())).ok());
                Some((
                    format!("{} under {}", stage.id(), preset.name),
                    cases.collect::<Option<_>>()?,
                ))
            })
        })
    };
    GameId::ALL.into_iter().flat_map(of_game)
}

/// Every other choice of each key. A number goes one step each way, to 0, and far up.
fn changed_programs(right: &Program) -> Vec<(String, Program)> {
    let near = |range: &Range, now: f64| {
        [now - range.step, now + range.step, 0.0, 2.0 * now, now + 20.0 * range.step]
    };
    let mut programs = Vec::new();
    for (key, value) in right.settings().iter() {
        let values: Vec<Value> = match (&key.kind, value) {
            (Kind::Choice(names), _) => names.iter().map(|&name| name.into()).collect(),
            (Kind::Number(range), &Value::Number(now)) => {
                near(range, now).map(Value::Number).into()
            }
            (Kind::PerFace(range) | Kind::PerCount(range), Value::List(list)) => {
                let with = |place: usize, number| {
                    Value::List([&list[..place], &[number], &list[place + 1..]].concat().into())
                };
                (0..list.len())
                    .flat_map(|place| near(range, list[place]).map(|it| with(place, it)))
                    .collect()
            }
            _ => vec![false.into(), true.into()],
        };
        for other in values.into_iter().filter(|other| other != value) {
            let name = format!("{} = {other:?}", key.name);
            programs.extend(right.with_rule(key.name, other).map(|program| (name, program)));
        }
    }
    programs
}

fn fails(program: &Program, exercise: &Exercise) -> bool {
    exercise.cases.iter().any(|case| program.run(&case.lines).ne(case.answers.iter().cloned()))
}

/// Every throw of up to `most` dice, in rising order.
fn throws(faces: Vec<u8>, most: usize) -> Vec<Dice> {
    let longer = (faces.last().copied().unwrap_or(1)..=6).filter(|_| faces.len() < most);
    let mut all =
        Vec::from_iter(longer.flat_map(|face| throws([&faces[..], &[face]].concat(), most)));
    all.extend(Dice::new(&faces).filter(|dice| !dice.is_empty()));
    all
}

#[test]
fn a_changed_rule_or_a_slip_that_can_show_fails_for_every_seed() {
    let mut missed = Vec::new();
    for (name, seeds) in stages() {
        let right = &seeds[0].program;
        let all_throws = match &right.rules {
            Rules::Greed(rules) => {
                // In a game where players choose their dice, only what is kept gets a score.
                let is_chosen = rules.choose_keep() && seeds[0].stage == Stage::Game;
                let is_scored =
                    |dice: &Dice| !is_chosen || dice.score(rules).dice.len() == dice.len();
                throws(Vec::new(), rules.dice())
                    .into_iter()
                    .filter(is_scored)
                    .map(Line::Throw)
                    .collect()
            }
            Rules::Cards(_) => Vec::new(),
        };
        let answers = Vec::from_iter(right.run(&all_throws));
        let slips = Slip::ALL
            .iter()
            .map(|&slip| (format!("{slip:?}"), Program { slip: Some(slip), ..right.clone() }));
        for (change, program) in changed_programs(right).into_iter().chain(slips) {
            let caught = seeds.iter().filter(|exercise| fails(&program, exercise)).count();
            let is_scored = program.slip.is_none() || seeds[0].stage == Stage::Score;
            let can_show = || {
                caught > 0 || (is_scored && program.run(&all_throws).ne(answers.iter().cloned()))
            };
            if caught < SEEDS && can_show() {
                missed.push(format!("{name}: {change} fails for {caught} seeds"));
            }
        }
    }
    assert_eq!(missed, [""; 0]);
}

/// So that the test above cannot pass by missing something for every seed alike.
#[test]
fn every_key_and_every_slip_shows_in_some_stage() {
    let mut unseen: Vec<String> = Slip::ALL.iter().map(|slip| format!("{slip:?}")).collect();
    unseen.extend(
        GameId::ALL.iter().flat_map(|game| game.rule_book().keys).map(|key| key.name.to_string()),
    );
    for (_, seeds) in stages() {
        let right = &seeds[0].program;
        let slips = Slip::ALL
            .iter()
            .map(|&slip| (format!("{slip:?}"), Program { slip: Some(slip), ..right.clone() }));
        for (change, program) in changed_programs(right).into_iter().chain(slips) {
            unseen.retain(|name| {
                change.split(' ').next() != Some(name) || !fails(&program, &seeds[0])
            });
        }
    }
    // The input says which cards fall, and a program sees them all.
    assert_eq!(unseen, ["jokers", "holeCard"]);
}

#[test]
fn each_slip_is_named_from_the_output() {
    for &slip in Slip::ALL {
        let stages = GameId::ALL.into_iter().flat_map(Stage::of);
        let mut all = stages
            .map(|stage| Exercise::new(stage, &Overrides::default(), &Seed::new("1")).unwrap());
        let with_slip =
            |exercise: &Exercise| Program { slip: Some(slip), ..exercise.program.clone() };
        let exercise = all.find(|exercise| fails(&with_slip(exercise), exercise)).unwrap();
        let program = with_slip(&exercise);
        let output =
            Vec::from_iter(exercise.cases.iter().flat_map(|case| program.run(&case.lines)));
        assert_eq!(exercise.diagnose(&output.join("\n")), Some(Diagnosis::Slip(slip)));
    }
}
