//! Cases as an online judge takes them: `1.in`, `1.out`, `2.in` and so on, in a zip.

use platform::Download;
use play::context::Context;
use play::link;
use push_your_luck::exercise::Stage;
use ui::Phrase;

use super::task::Task;
use crate::packaging;
use crate::words::teach as words;

pub const TESTS: usize = 10;

/// The seed is random, so that no student can ask the page for these answers.
pub fn save(task: &Task, stage: Stage, cx: &mut Context) {
    let (seed, mut files) = (cx.random_seed(), Vec::new());
    for test in 1..=TESTS {
        let Some(cases) = task.cases(stage, &format!("{} {test}", seed.as_str())) else { return };
        files.extend([
            (format!("{test}.in"), cases.input()),
            (format!("{test}.out"), cases.output()),
        ]);
    }
    let Ok(bytes) = packaging::zip(files) else { return cx.notify(Phrase::new(words::not_made)) };
    let name = format!("{}-{}-cases.zip", task.game.id(), stage.id());
    let same_page = cx.page().link(&link::query(&task.parameters()));
    cx.download(Download { name, mime: "application/zip", bytes }, same_page);
}
