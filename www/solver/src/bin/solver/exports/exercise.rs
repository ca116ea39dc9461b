//! `PushYourLuck.exercise`.

use push_your_luck::exercise::{Exercise, Stage};
use serde::Serialize;
use solver::Refusal;
use wasm_bindgen::prelude::*;

use super::convert::{field, read, read_game, read_seed, rules_in, to_js};

fn read_exercise(given: &JsValue) -> Result<Exercise, Refusal> {
    let game = read_game(given)?;
    let [one, other] = Stage::of(game).map(Stage::id);
    let stage = Stage::from_id(game, &field::<String>(given, "stage")?);
    let stage = stage.ok_or_else(|| format!("stage must be {one} or {other}"))?;
    Ok(Exercise::new(
        stage,
        &rules_in(given)?,
        &read_seed(given)?.ok_or("seed must be some text")?,
    )?)
}

#[wasm_bindgen(js_name = exerciseCases)]
pub fn cases(given: JsValue) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    struct Cases {
        input: String,
        output: String,
    }

    let exercise = read_exercise(&given)?;
    Ok(to_js(&Cases { input: exercise.input(), output: exercise.output() }))
}

#[wasm_bindgen(js_name = exerciseMark)]
pub fn mark(given: JsValue, output: JsValue) -> Result<JsValue, Refusal> {
    #[derive(Serialize)]
    struct Mark {
        passed: usize,
        total: usize,
        first: Option<WrongLine>,
    }

    #[derive(Serialize)]
    struct WrongLine {
        line: usize,
        expected: String,
        got: String,
    }

    let mark = read_exercise(&given)?.mark(&read::<String>("output", output)?);
    let first =
        mark.first.map(|it| WrongLine { line: it.line, expected: it.expected, got: it.got });
    Ok(to_js(&Mark { passed: mark.passed, total: mark.total, first }))
}
