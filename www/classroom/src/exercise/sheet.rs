//! The task, written from the rules in force.

use play::pieces;
use play::screens::rules_page::rules_in_words;
use push_your_luck::exercise::{Exercise, Stage};
use push_your_luck::greed::{EntryRule, Rules};
use ui::{Lang, View, view};

use super::cause::LARGEST_OUTPUT_MB;
use super::examples;
use super::starters::Starter;
use super::task::{Task, stage_name};

use crate::words::exercise as words;

/// No student can type this as their number.
const EXAMPLE_SEED: &str = "例题";

pub struct Sheet {
    examples: Vec<Exercise>,
}

#[derive(Clone)]
pub enum SheetAction {
    Print,
    Save(Starter),
}

impl Sheet {
    pub fn new(task: &Task) -> Self {
        Self {
            examples: task
                .stages
                .iter()
                .filter_map(|&stage| task.cases(stage, EXAMPLE_SEED))
                .collect(),
        }
    }

    pub fn view(&self, task: &Task, link: Option<String>, lang: Lang) -> View<SheetAction> {
        let stages = self.examples.iter().map(|examples| {
            view!(ExerciseStage {
                heading: words::stage(lang, stage_name(lang, examples.stage())),
                format: format(lang, task, examples.stage()).into_iter().map(pieces::list_item),
                input_label: words::input(lang),
                output_label: words::output(lang),
                why_label: words::why(lang),
                rows: examples::rows(lang, task, examples)
            })
        });
        let starters = Starter::of(task.game).map(|starter| {
            view!(ExerciseDownload {
                label: starter.language,
                download: SheetAction::Save(starter)
            })
        });
        let first = task.stages[0].id();
        view!(ExerciseSheet {
            heading: words::heading(lang, pieces::game_name(lang, task.game)),
            rules_name: task.describe(lang),
            intro: words::intro(lang),
            steps: [words::step_write, words::step_input, words::step_run, words::step_check]
                .map(|say| pieces::list_item(say(lang))),
            command: format!("program < 2026001-{first}.in > 2026001-{first}.out"),
            power_shell: words::power_shell(lang, first),
            address: link.map(|link| words::page_address(lang, &link)),
            starters_label: words::starters(lang),
            starters,
            print_label: words::print(lang),
            print: SheetAction::Print,
            rules: rules_in_words(lang, task.game, &task.rules),
            stages,
            marking_heading: words::marking(lang),
            marking: words::marking_text(lang, LARGEST_OUTPUT_MB)
        })
    }
}

fn format(lang: Lang, task: &Task, stage: Stage) -> Vec<String> {
    let say = |lines: &[fn(Lang) -> &'static str]| {
        Vec::from_iter(lines.iter().map(|say| say(lang).to_string()))
    };
    match (stage, task.greed_rules()) {
        (Stage::Game, Some(rules)) => {
            let mut lines = vec![words::game_start(lang, rules.dice())];
            lines.extend(say(&[words::game_moves, words::game_answer]));
            lines.extend(rules.choose_keep().then(|| words::game_keep(lang).into()));
            lines.push(who_is_in(lang, &rules).into());
            lines.extend(say(&[words::game_turn_ends, words::game_end]));
            lines
        }
        (Stage::Score, _) => say(&[words::score_line, words::score_answer]),
        (Stage::Total, _) => say(&[words::card_numbers, words::total_line, words::total_answer]),
        _ => say(&[words::card_numbers, words::hand_line, words::hand_play, words::hand_answer]),
    }
}

fn who_is_in(lang: Lang, rules: &Rules) -> &'static str {
    match rules.entry_rule() {
        _ if rules.entry_points().get() == 0 => words::in_from_start(lang),
        EntryRule::Turn => words::in_at_bank(lang),
        _ => words::in_at_throw(lang),
    }
}
