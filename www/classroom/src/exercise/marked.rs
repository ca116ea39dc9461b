//! An output, with the cases that it answers and its mark.

use push_your_luck::exercise::{Exercise, Mark, Stage};
use ui::Phrase;

use super::task::Task;
use super::{cause, number};
use crate::words::exercise_causes as words;

/// An output of another input, or one with no right word, is less alike than this.
const FITS: f64 = 0.55;
/// An output that fits this well is not tried against other inputs.
const CERTAIN: f64 = 0.8;

pub struct Marked {
    pub number: String,
    pub cases: Exercise,
    pub mark: Mark,
    /// What explains all that is wrong, if one thing does.
    pub cause: Option<Phrase>,
}

impl Marked {
    /// Marks `output` for whichever of `numbers` it fits, or else for the `likeliest`. The stage is
    /// the one in the file's `name`, or else the one that it fits best.
    pub fn new(
        task: &Task,
        numbers: &[String],
        likeliest: Option<&String>,
        name: &str,
        output: &str,
    ) -> Result<Self, Phrase> {
        cause::check_size(output)?;
        let stages = match number::named(name, &Stage::of(task.game)).1 {
            Some(stage) if task.stages.contains(&stage) => vec![stage],
            Some(stage) => return Err(Phrase::new(|lang| words::other_stage(lang, stage.id()))),
            None => task.stages.clone(),
        };
        let mut best: Option<Self> = None;
        for (number, &stage) in
            numbers.iter().flat_map(|number| stages.iter().map(move |stage| (number, stage)))
        {
            let Some(cases) = task.cases(stage, number) else { continue };
            let mark = cases.mark(output);
            cause::check_kind(&mark)?;
            let likeness = mark.likeness;
            if (likeness >= FITS || Some(number) == likeliest)
                && best.as_ref().is_none_or(|best| likeness > best.mark.likeness)
            {
                best = Some(Self { number: number.clone(), cases, mark, cause: None });
            }
            if likeness >= CERTAIN {
                break;
            }
        }
        let best = best.ok_or_else(|| {
            Phrase::new(if numbers.is_empty() { words::no_number } else { words::fits_no_number })
        })?;
        let unlike = || (best.mark.likeness < FITS).then(|| Phrase::new(words::unlike));
        Ok(Self {
            cause: cause::find(task, &best.cases, output, &best.mark).or_else(unlike),
            ..best
        })
    }

    pub fn stage(&self) -> Stage {
        self.cases.stage()
    }
}
