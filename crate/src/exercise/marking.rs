//! Compares an output with the right one.

use super::output::{self, Fault};
use super::{Deal, Exercise, Line};

/// How much of an output is right.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The cases that are wholly right.
    pub passed: usize,
    /// All the cases.
    pub total: usize,
    /// `None` if every case is right.
    pub first: Option<WrongLine>,
    /// What is wrong with the output as a whole, if anything.
    pub fault: Option<Fault>,
    /// From 0 to 1, how well its words and its length fit this input. It tells which stage, or
    /// whose, an output is.
    pub likeness: f64,
}

/// A line that differs from the right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongLine {
    /// The input's line, counted from 1.
    pub line: usize,
    /// Its case, and its place in that case, counted from 0.
    pub place: (usize, usize),
    /// The right answer.
    pub expected: String,
    /// Empty if the output has ended.
    pub got: String,
}

impl WrongLine {
    /// The place of the first word that differs, the right word, and the one that was written.
    /// `None` if the two lines do not have the same form.
    pub fn first_difference(&self) -> Option<(usize, String, String)> {
        let [expected, got] = [&self.expected, &self.got].map(|line| output::words(line));
        let is_over = |words: &[String]| words.first().is_some_and(|word| word == "winner");
        let is_alike = expected.len() == got.len()
            && is_over(&expected) == is_over(&got)
            && self.expected != "error";
        let place = expected
            .iter()
            .zip(&got)
            .position(|(expected, got)| expected != got)
            .filter(|_| is_alike)?;
        Some((place, expected[place].clone(), got[place].clone()))
    }
}

impl Exercise {
    /// Marks what a program wrote for [`input`](Self::input).
    pub fn mark(&self, output: &str) -> Mark {
        let (got, expected) = (output::lines(output), Vec::from_iter(self.answers()));
        let (mut passed, mut first, mut line, mut alike) = (0, None, 0, 0.0);
        for (case, answers) in self.cases.iter().map(|case| &case.answers).enumerate() {
            let mut is_right = true;
            for (place, expected) in answers.iter().enumerate() {
                let got = got.get(line).cloned().unwrap_or_default();
                let [said, wanted] = [&got, expected].map(|it| output::words(it));
                line += 1;
                let same = said.iter().zip(&wanted).filter(|(said, wanted)| said == wanted).count();
                alike += same as f64 / wanted.len() as f64;
                if said != wanted {
                    is_right = false;
                    first.get_or_insert(WrongLine {
                        line,
                        place: (case, place),
                        expected: expected.clone(),
                        got,
                    });
                }
            }
            passed += usize::from(is_right);
        }
        let fault = output::find_fault(&got, &self.input(), &expected);
        Mark {
            passed,
            total: self.cases.len(),
            first,
            fault,
            likeness: 0.75 * alike / line as f64 + if got.len() == line { 0.25 } else { 0.0 },
        }
    }

    /// How a line of the stage `hand` is played out.
    pub fn deal(&self, line: &Line) -> Option<Deal> {
        let Line::Hand { hits, deck } = line else { return None };
        self.program.deal(hits, deck)
    }
}
