//! A class's marks under one set of rules, as the device stores them and as a CSV file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ui::{Lang, Phrase};

use super::marked::Marked;
use super::task::Task;
use crate::csv::{self, Cell};
use crate::words::exercise_class as words;

pub const MOST_STUDENTS: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Marks {
    /// By number.
    pub students: BTreeMap<String, Student>,
    /// Why each file that has no mark has none.
    pub left_out: BTreeMap<String, Phrase>,
}

/// By the ID of the stage.
pub type Student = BTreeMap<String, StageMark>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StageMark {
    pub passed: usize,
    pub total: usize,
    wrong_line: Option<usize>,
    cause: Option<Phrase>,
    file: String,
}

impl StageMark {
    pub fn percent(&self) -> f64 {
        100.0 * self.passed as f64 / self.total as f64
    }
}

impl Marks {
    pub fn add(&mut self, file: &str, marked: Result<Marked, Phrase>) {
        self.left_out.remove(file);
        match marked {
            Ok(Marked { number, cases, mark, cause }) => {
                let wrong_line = mark.first.map(|wrong| wrong.line);
                let mark = StageMark {
                    passed: mark.passed,
                    total: mark.total,
                    wrong_line,
                    cause,
                    file: file.into(),
                };
                self.insert(number, cases.stage().id().into(), mark);
            }
            Err(cause) => _ = self.left_out.insert(file.into(), cause),
        }
    }

    pub fn enrol(&mut self, number: String) {
        if self.students.len() < MOST_STUDENTS {
            self.students.entry(number).or_default();
        }
    }

    /// Of two outputs for one stage the better counts, so the order of the files does not matter.
    fn insert(&mut self, number: String, stage: String, mut mark: StageMark) {
        if self.students.len() >= MOST_STUDENTS && !self.students.contains_key(&number) {
            self.left_out.insert(mark.file, Phrase::new(|lang| words::full(lang, MOST_STUDENTS)));
            return;
        }
        let student = self.students.entry(number).or_default();
        if let Some(mut other) = student.remove(&stage) {
            if other.passed > mark.passed {
                std::mem::swap(&mut other, &mut mark);
            }
            if other.file != mark.file {
                self.left_out
                    .insert(other.file, Phrase::new(|lang| words::second_output(lang, &mark.file)));
            }
        }
        student.insert(stage, mark);
    }

    pub fn with(mut self, more: Self) -> Self {
        self.left_out.extend(more.left_out);
        for (number, student) in more.students {
            student.into_iter().for_each(|(stage, mark)| self.insert(number.clone(), stage, mark));
        }
        self
    }

    /// In percent. A missing stage counts as 0.
    pub fn mean(student: &Student, task: &Task) -> f64 {
        let marks = task.stages.iter().filter_map(|stage| student.get(stage.id()));
        marks.fold(0.0, |sum, mark| sum + mark.percent()) / task.stages.len() as f64
    }

    /// What went wrong, or is missing, in each stage.
    pub fn notes(student: &Student, task: &Task, lang: Lang) -> Vec<String> {
        let note = |stage: &str| match student.get(stage) {
            None => Some(words::missing(lang, stage)),
            Some(StageMark { cause: Some(cause), .. }) => {
                Some(words::told(lang, stage, cause.say(lang)))
            }
            Some(mark) => mark.wrong_line.map(|line| words::wrong_from(lang, stage, line)),
        };
        task.stages.iter().filter_map(|stage| note(stage.id())).collect()
    }

    pub fn csv(&self, task: &Task, lang: Lang) -> String {
        let mut headings = vec![Cell::text(words::number(lang))];
        headings.extend(task.stages.iter().map(|stage| Cell::text(&format!("{} (%)", stage.id()))));
        headings.extend(
            [words::mean, words::notes, words::files, words::rules]
                .map(|say| Cell::text(say(lang))),
        );
        let row = |(number, student): (&String, &Student)| {
            let marks = Vec::from_iter(task.stages.iter().map(|stage| student.get(stage.id())));

            let files = Vec::from_iter(marks.iter().flatten().map(|mark| mark.file.as_str()));
            let mut cells = vec![Cell::text(number)];
            cells.extend(
                marks
                    .iter()
                    .map(|mark| mark.map(|it| Cell::number(it.percent(), 1)).unwrap_or_default()),
            );
            cells.push(Cell::number(Self::mean(student, task), 1));
            cells.extend(
                [
                    lang.sentences(&Self::notes(student, task, lang)),
                    files.join(" | "),
                    task.describe(lang),
                ]
                .map(|text| Cell::text(&text)),
            );
            cells
        };
        // So that nobody drops out of the marks unnoticed.
        let left_out = self.left_out.iter().map(|(file, cause)| {
            let mut cells = vec![Cell::default(); task.stages.len() + 2];
            cells.extend([cause.say(lang), file].map(Cell::text));
            cells
        });
        csv::write([headings].into_iter().chain(self.students.iter().map(row)).chain(left_out))
    }
}
