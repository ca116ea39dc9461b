//! The teacher's table of marks, made from the class's outputs.

use std::collections::VecDeque;

use play::context::Context;
use play::files::{self, OpenedFile};
use play::pieces;
use ui::{Lang, Phrase, View, view};

use super::marked::Marked;
use super::marks::{MOST_STUDENTS, Marks, StageMark};
use super::number;
use super::task::Task;
use crate::words::{exercise_class as words, hand_in as table_words};
use crate::{csv, slices};

pub struct Class {
    key: String,
    marks: Marks,
    waiting: VecDeque<OpenedFile>,
    /// The device has refused the table, so the stored one is older than this one.
    is_unsaved: bool,
}

#[derive(Clone)]
pub enum ClassAction {
    SaveCsv,
    /// The student with this number.
    Remove(String),
    Clear,
}

impl Class {
    pub fn open(task: &Task, cx: &Context) -> Self {
        let key = format!("exercise-marks:{}", task.key());
        Self {
            marks: cx.store.read(&key).unwrap_or_default(),
            key,
            waiting: VecDeque::new(),
            is_unsaved: false,
        }
    }

    pub fn read_again(&mut self, cx: &Context) {
        if !self.is_unsaved {
            self.marks = cx.store.read(&self.key).unwrap_or_default();
        }
    }

    pub fn add_files(&mut self, opened: Vec<OpenedFile>, task: &Task, cx: &mut Context) {
        self.waiting.extend(opened);
        self.mark_for_a_while(task, cx);
    }

    pub fn mark_for_a_while(&mut self, task: &Task, cx: &mut Context) {
        self.read_again(cx);
        if self.waiting.is_empty() {
            return;
        }
        slices::for_a_while(cx.store.host(), || self.mark_next(task));
        self.is_unsaved = !cx.store.write(&self.key, &self.marks);
        if self.waiting.is_empty() {
            cx.announce(self.status(cx.lang));
        } else {
            cx.set_timer(0);
        }
    }

    /// Returns whether there was a file.
    fn mark_next(&mut self, task: &Task) -> bool {
        let Some(OpenedFile { name, text }) = self.waiting.pop_front() else { return false };
        let (numbers, likeliest) =
            (number::guesses(&name, &task.stages), number::likeliest(&name, &task.stages));
        // So that a student who handed in only an empty file has a row.
        if let Some(number) = &likeliest
            && text.is_err()
            && number::named(&name, &task.stages).1.is_some()
        {
            self.marks.enrol(number.clone());
        }
        let mark = |output: String| Marked::new(task, &numbers, likeliest.as_ref(), &name, &output);
        self.marks.add(&name, text.and_then(mark));
        true
    }

    /// Tells the teacher of any files that are left unmarked.
    pub fn stop(&mut self, cx: &mut Context) {
        let left = std::mem::take(&mut self.waiting).len();
        if left > 0 {
            cx.notify(Phrase::new(|lang| words::stopped(lang, left)));
        }
    }

    pub fn update(&mut self, action: ClassAction, task: &Task, cx: &mut Context) {
        match action {
            ClassAction::SaveCsv => {
                let text = self.marks.csv(task, cx.lang);
                cx.download_text("push-your-luck-exercise.csv".into(), csv::MEDIA_TYPE, text);
            }
            ClassAction::Remove(number) => {
                let students = self.marks.students.remove_entry(&number).into_iter().collect();
                let what = Phrase::new(|lang| table_words::removed(lang, &number));
                self.save_without(Marks { students, ..Marks::default() }, what, cx);
            }
            ClassAction::Clear => {
                self.waiting.clear();
                let all = std::mem::take(&mut self.marks);
                self.save_without(all, Phrase::new(table_words::cleared), cx);
            }
        }
    }

    /// Stores the table, and offers to put back what was `removed` from it.
    fn save_without(&mut self, removed: Marks, what: Phrase, cx: &mut Context) {
        let key = self.key.clone();
        self.is_unsaved = !cx.store.write(&key, &self.marks);
        cx.offer_undo(what, move |cx| {
            let since: Marks = cx.store.read(&key).unwrap_or_default();
            cx.store.write(&key, &removed.with(since));
        });
    }

    fn status(&self, lang: Lang) -> String {
        match self.waiting.len() {
            0 => words::students(lang, self.marks.students.len()),
            left => words::files_left(lang, left),
        }
    }

    pub fn view(&self, task: &Task, lang: Lang) -> View<ClassAction> {
        let cell = |stage: &str, mark: Option<&StageMark>| {
            view!(ExerciseMark {
                stage,
                mark: mark.map_or("–".into(), |mark| format!("{}/{}", mark.passed, mark.total)),
                share: format!("{:.0}%", mark.map_or(0.0, StageMark::percent))
            })
        };
        let rows = self.marks.students.iter().map(|(number, student)| {
            view!(ExerciseStudent {
                number,
                marks: task.stages.iter().map(|stage| cell(stage.id(), student.get(stage.id()))),
                mean: (task.stages.len() > 1)
                    .then(|| words::mean_of(lang, Marks::mean(student, task))),
                remove_label: table_words::remove_row(lang, number),
                remove: ClassAction::Remove(number.clone()),
                notes: Marks::notes(student, task, lang).into_iter().map(pieces::list_item)
            })
        });
        let left_out =
            self.marks.left_out.iter().map(|(name, cause)| {
                view!(GradebookRefusal { source: name, cause: cause.say(lang) })
            });
        let has_any = !self.marks.students.is_empty() || !self.marks.left_out.is_empty();
        view!(ExerciseClass {
            rules_name: task.describe(lang),
            intro: words::intro(lang, MOST_STUDENTS),
            picker: files::zip_picker(lang, words::open(lang)),
            has_any,
            status: self.status(lang),
            csv_label: table_words::save_csv(lang),
            save_csv: self.waiting.is_empty().then_some(ClassAction::SaveCsv),
            rows,
            left_out_label: words::left_out(lang, self.marks.left_out.len()),
            left_out,
            clear_label: table_words::clear(lang),
            clear_table: ClassAction::Clear,
            caution: words::caution(lang)
        })
    }
}
