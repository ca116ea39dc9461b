//! A student downloads their input, and has their output marked.

use std::collections::BTreeMap;

use play::context::Context;
use play::files::{self, OpenedFile};
use play::pieces;
use play::store::TypedText;
use push_your_luck::exercise::Stage;
use ui::{Lang, Phrase, View, view};

use super::marked::Marked;
use super::task::{PLAIN_BYTES, Task, stage_name};
use super::{number, wrong_line};
use crate::words::exercise as words;

pub struct Check {
    typed_number: TypedText,
    pasted: TypedText,
    /// At most one for each stage.
    marked: Vec<Marked>,
    refusals: Vec<Phrase>,
    /// The latest mark, for the top of the form, since a phone has the rest out of sight.
    news: Option<Phrase>,
}

#[derive(Clone)]
pub enum CheckAction {
    Number(String),
    SaveInput(Stage),
    Paste(String),
    Mark,
}

/// A student's latest output for each stage. The tab keeps them through a reload.
type Outputs = BTreeMap<String, String>;

impl Check {
    pub fn open(task: &Task, cx: &Context) -> Self {
        let [typed_number, pasted] =
            ["student-number", "output"].map(|field| TypedText::open(field, &cx.store));
        let mut check =
            Self { typed_number, pasted, marked: Vec::new(), refusals: Vec::new(), news: None };
        check.recall(task, cx);
        check
    }

    fn number(&self) -> Option<String> {
        number::read(self.typed_number.get())
    }

    fn recall(&mut self, task: &Task, cx: &Context) {
        let numbers = Vec::from_iter(self.number());
        let outputs =
            numbers.first().and_then(|number| cx.store.noted::<Outputs>(&key(task, number)));
        let mark = |(stage, output): (String, String)| {
            Marked::new(task, &numbers, numbers.first(), &stage, &output).ok()
        };
        self.marked = outputs.into_iter().flatten().filter_map(mark).collect();
    }

    pub fn update(&mut self, action: CheckAction, task: &Task, cx: &mut Context) {
        match action {
            CheckAction::Number(typed) => {
                self.typed_number.set(typed, &cx.store);
                (self.refusals, self.news) = (Vec::new(), None);
                self.recall(task, cx);
            }
            CheckAction::SaveInput(stage) => {
                if let Some(number) = self.number()
                    && let Some(cases) = task.cases(stage, &number)
                {
                    cx.download_text(input_name(&number, stage), PLAIN_BYTES, cases.input());
                }
            }
            CheckAction::Paste(text) => {
                self.pasted.set(text, &cx.store);
                cx.close_offer();
            }
            CheckAction::Mark => {
                self.add_files(
                    vec![OpenedFile { name: String::new(), text: Ok(self.pasted.get().into()) }],
                    task,
                    cx,
                );
                if self.refusals.is_empty() {
                    self.pasted.take(&cx.store);
                }
            }
        }
    }

    pub fn add_files(&mut self, opened: Vec<OpenedFile>, task: &Task, cx: &mut Context) {
        (self.refusals, self.news) = (Vec::new(), None);
        // The input has plainly been saved by now.
        cx.close_offer();
        for OpenedFile { name, text } in opened {
            if let Err(cause) = text.and_then(|output| self.mark(&name, output, task, cx)) {
                self.refusals.push(files::refusal(&name, &cause));
            }
        }
    }

    fn mark(
        &mut self,
        name: &str,
        output: String,
        task: &Task,
        cx: &mut Context,
    ) -> Result<(), Phrase> {
        let own = self.number().ok_or_else(|| Phrase::new(words::number_first))?;
        let numbers =
            Vec::from_iter([own.clone()].into_iter().chain(number::named(name, &task.stages).0));
        let marked = Marked::new(task, &numbers, Some(&own), name, &output)?;
        if marked.number != own {
            return Err(Phrase::new(|lang| words::other_number(lang, &marked.number, &own)));
        }
        let mut outputs: Outputs = cx.store.noted(&key(task, &own)).unwrap_or_default();
        outputs.insert(marked.stage().id().into(), output);
        cx.store.note_in_tab(&key(task, &own), &outputs);
        let news = Phrase::new(|lang| {
            words::checked(lang, marked.stage().id(), marked.mark.passed, marked.mark.total)
        });
        cx.announce(self.news.insert(news).say(cx.lang).into());
        self.marked.retain(|earlier| earlier.stage() != marked.stage());
        self.marked.push(marked);
        Ok(())
    }

    pub fn view(&self, task: &Task, lang: Lang) -> View<CheckAction> {
        let number = self.number();
        let input = |&stage: &Stage| {
            Some(view!(ExerciseDownload {
                label: words::save_input(lang, &input_name(number.as_ref()?, stage)),
                download: CheckAction::SaveInput(stage)
            }))
        };
        let result = |&stage: &Stage| {
            let marked = self.marked.iter().find(|marked| marked.stage() == stage);
            let wrong =
                marked.and_then(|marked| Some((&marked.cases, marked.mark.first.as_ref()?)));
            view!(ExerciseResult {
                heading: stage_name(lang, stage),
                score: marked.map_or(words::not_checked(lang).into(), |marked| score(lang, marked)),
                share: format!("{}%", marked.map_or(0, |it| 100 * it.mark.passed / it.mark.total)),
                cause: marked.and_then(|marked| marked.cause.as_ref()).map(|cause| cause.say(lang)),
                sentence: wrong
                    .map(|(cases, wrong)| wrong_line::sentence(lang, task, cases, wrong)),
                table: wrong
                    .map(|(cases, wrong)| wrong_line::on_the_table(lang, task, cases, wrong))
            })
        };
        let is_refused = number.is_none() && !self.typed_number.is_blank();
        view!(ExerciseCheck {
            rules_name: task.describe(lang),
            input_heading: words::get_input(lang),
            number_label: words::number(lang),
            typed_number: self.typed_number.get(),
            student_number: CheckAction::Number,
            is_refused,
            number_error: is_refused.then(|| words::bad_number(lang, number::LONGEST)),
            inputs: task.stages.iter().filter_map(input),
            output_heading: words::give_output(lang),
            news: self.news.as_ref().map(|news| news.say(lang)),
            intake: view!(PasteOrOpen {
                paste_label: words::paste(lang),
                pasted: self.pasted.get(),
                paste: CheckAction::Paste,
                add_label: words::mark(lang),
                add: CheckAction::Mark,
                picker: files::picker(lang, words::open_output(lang))
            }),
            refusals: self.refusals.iter().map(|refusal| pieces::paragraph(refusal.say(lang))),
            results: task.stages.iter().map(result),
            hand_in: words::hand_in(lang)
        })
    }
}

fn score(lang: Lang, Marked { mark, .. }: &Marked) -> String {
    if mark.passed == mark.total {
        words::all_right(lang, mark.total)
    } else {
        words::some_right(lang, mark.passed, mark.total)
    }
}

fn input_name(number: &str, stage: Stage) -> String {
    format!("{number}-{}.in", stage.id())
}

fn key(task: &Task, number: &str) -> String {
    format!("outputs:{}:{number}", task.key())
}
