//! The teacher picks the game, rules and stages, and hands them out.

use platform::Download;
use play::context::{Context, RulesOwner};
use play::link;
use play::pieces::{chip, chips};
use push_your_luck::GameId;
use push_your_luck::exercise::Stage;
use ui::{Phrase, View, view};

use super::judge;
use super::task::{Task, stage_name};
use crate::game_choice::GameChoice;
use crate::hosting::Hosting;
use crate::packaging;
use crate::words::{exercise as words, teach as teach_words};

const FILE: &str = "push-your-luck-exercise.html";

#[derive(Clone)]
pub enum HandOutAction {
    Choose(GameChoice),
    Stage(Stage),
    Address(String),
    Copy(String),
    SaveFile,
    SaveForJudge(Stage),
}

/// The lock hides the teacher's tabs.
fn for_students(task: &Task) -> String {
    format!("locked&{}", link::query(&task.parameters()))
}

pub fn link_for_students(task: &Task, hosting: &Hosting, cx: &Context) -> Option<String> {
    Some(format!("{}?{}", hosting.address(cx).ok()?.page, for_students(task)))
}

pub fn save_single_file(task: &Task, cx: &mut Context) {
    let Ok(page) = packaging::with_settings(&cx.store.host().single_file(), &for_students(task))
    else {
        return cx.notify(Phrase::new(teach_words::not_made));
    };
    let same_page = cx.page().link(&link::query(&task.parameters()));
    cx.download(Download { name: FILE.into(), mime: "text/html", bytes: page.into() }, same_page);
    cx.announce(teach_words::saved(cx.lang, FILE));
}

pub fn view(task: &Task, hosting: &Hosting, cx: &Context) -> View<HandOutAction> {
    let lang = cx.lang;
    let choices = GameChoice::views(RulesOwner::Exercise, task.game, cx)
        .map(|it| it.map(HandOutAction::Choose));
    let stages = Stage::of(task.game).map(|stage| {
        chip(stage_name(lang, stage), task.wanted.contains(&stage), HandOutAction::Stage(stage))
    });
    let page = hosting.address(cx).ok().map(|address| address.page);
    let link = link_for_students(task, hosting, cx);
    let own_link = page.map(|page| format!("{page}?{}", link::query(&task.parameters())));
    let judge_files = task.stages.iter().map(|&stage| {
        view!(ExerciseDownload {
            label: words::judge_file(lang, stage.id()),
            download: HandOutAction::SaveForJudge(stage)
        })
    });
    view!(ExerciseHandOut {
        settings_heading: teach_words::settings(lang),
        groups: choices.into_iter().chain([chips(words::stages(lang), stages)]),
        has_stages: !task.stages.is_empty(),
        heading: teach_words::hand_out(lang),
        address: hosting.field(cx).map(HandOutAction::Address),
        link: link.as_ref(),
        link_label: teach_words::copy_link(lang),
        link_hint: words::link_hint(lang),
        copy_link: link.clone().map(HandOutAction::Copy),
        own_label: words::own_link(lang),
        own_hint: words::own_link_hint(lang),
        copy_own_link: own_link.map(HandOutAction::Copy),
        file_label: teach_words::save_file(lang),
        file_hint: teach_words::file_hint(lang),
        save_file: HandOutAction::SaveFile,
        judge_heading: words::judge(lang),
        judge_hint: words::judge_hint(lang, judge::TESTS),
        halves_hint: (task.game == GameId::TenAndHalf).then(|| words::halves_hint(lang)),
        judge_files
    })
}
