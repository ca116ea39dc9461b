//! Finds one slip, or one changed rule, that explains all of a wrong output.

use super::program::Program;
use super::{Exercise, Slip, Stage, WrongLine, output};
use crate::keys::{Key, Kind, Range, Value};
use crate::typed;

/// A key with no more values than this has all of them tried.
const FEW_VALUES: f64 = 25.0;

/// What a program does differently.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It makes this slip.
    Slip(Slip),
    /// It plays as if this key had this value.
    Rule(&'static Key, Value),
}

impl Exercise {
    /// A program with that difference alone would have written every line of `output`, up to the
    /// first wrong one of each case. `None` if the output is right, or there is no such difference.
    pub fn diagnose(&self, output: &str) -> Option<Diagnosis> {
        let (first, got) = (self.mark(output).first?, output::lines(output));
        let with_slip =
            |&slip| (Diagnosis::Slip(slip), Program { slip: Some(slip), ..self.program.clone() });
        let with_rule = |(key, value): (&'static Key, Value)| {
            Some((Diagnosis::Rule(key, value.clone()), self.program.with_rule(key.name, value)?))
        };
        // "Reaching the target wins" says more than "the target is 2950", so choices come first.
        let (numbers, choices): (Vec<_>, Vec<_>) = self
            .changes(&first)
            .into_iter()
            .partition(|(_, value)| matches!(value, Value::Number(_) | Value::List(_)));
        let mut suspects = Slip::ALL
            .iter()
            .map(with_slip)
            .chain(choices.into_iter().chain(numbers).filter_map(with_rule));
        suspects
            .find(|(_, program)| self.is_explained_by(program, &got, &first))
            .map(|(found, _)| found)
    }

    fn changes(&self, first: &WrongLine) -> Vec<(&'static Key, Value)> {
        let numbers = |line: &str| {
            Vec::from_iter(
                output::words(line).iter().map(|word| typed::number(word).unwrap_or(0.0)),
            )
        };
        let mut pairs = numbers(&first.got).into_iter().zip(numbers(&first.expected));
        let gap = pairs
            .rfind(|(got, expected)| (got - expected).abs() >= 50.0)
            .map_or(0.0, |(got, expected)| got - expected);
        let said = numbers(&first.got);
        let mut changes = Vec::new();
        // A throw to be scored shows its own dice. Fewer would only switch other rules off.
        let is_suspect = |key: &Key| self.stage != Stage::Score || key.name != "dice";
        for (key, value) in self.program.settings().iter().filter(|(key, _)| is_suspect(key)) {
            let values: Vec<Value> = match (&key.kind, value) {
                (Kind::Choice(names), _) => names.iter().map(|&name| name.into()).collect(),
                (Kind::Number(range), &Value::Number(now)) => {
                    guesses(range, now, gap, &said).map(Value::Number).collect()
                }
                (Kind::PerFace(range) | Kind::PerCount(range), Value::List(list)) => {
                    let with = |place: usize, guess| {
                        Value::List([&list[..place], &[guess], &list[place + 1..]].concat().into())
                    };
                    let of_place = |place| {
                        // Three 1s that pay 300 are more likely meant than three 1s that are no triple.
                        let mut all = Vec::from_iter(guesses(range, list[place], gap, &said));
                        all.sort_by_key(|&guess| guess == 0.0);
                        all.into_iter().map(move |guess| with(place, guess))
                    };
                    (0..list.len()).flat_map(of_place).collect()
                }
                _ => vec![false.into(), true.into()],
            };
            changes.extend(
                values.into_iter().filter(|other| other != value).map(|other| (key, other)),
            );
        }
        changes
    }

    fn is_explained_by(&self, program: &Program, got: &[String], first: &WrongLine) -> bool {
        let (case, place) = first.place;
        let foretold = program.run(&self.cases[case].lines).nth(place);
        if foretold.is_none_or(|it| output::words(&it) != output::words(&first.got)) {
            return false;
        }
        let mut start = 0;
        self.cases.iter().all(|case| {
            let said = got.get(start..).unwrap_or_default();
            start += case.lines.len();
            for (place, answer) in program.run(&case.lines).enumerate() {
                if said.get(place).is_none_or(|line| output::words(line) != output::words(&answer))
                {
                    return false;
                } else if answer != case.answers[place] {
                    break;
                }
            }
            true
        })
    }
}

/// Values in place of `now`, likeliest first, for a program whose first wrong number is off by `gap`.
fn guesses(range: &Range, now: f64, gap: f64, said: &[f64]) -> impl Iterator<Item = f64> {
    let steps = (range.most - range.least) / range.step;
    let mut guesses = vec![
        0.0,
        now + gap,
        now - gap,
        now + gap / 2.0,
        now + gap / 3.0,
        now + gap / 4.0,
        now + gap / 8.0,
    ];
    guesses.extend(said.iter().take(2));
    guesses.extend([1.0, -1.0, 2.0, -2.0, 4.0].map(|steps| now + steps * range.step));
    if steps <= FEW_VALUES {
        guesses =
            (0..=steps as u32).map(|step| range.least + f64::from(step) * range.step).collect();
    }
    guesses.into_iter().filter(|&guess| range.contains(guess))
}
