//! Hands a student's code to www/js/sandbox.js, in the solver's place.

use js_sys::{Function, Uint8Array};
use platform::json::to_js;
use play::browser::Listener;
use serde::Serialize;
use solver::lab::{Answer, Fault, Subject};
use solver::{News, Request, positions};
use wasm_bindgen::prelude::*;

const LEAST_SECONDS: usize = 5;
/// Larger rules get a second more for this many more positions.
const POSITIONS_A_SECOND: usize = 1_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = runUntrusted)]
    fn run_untrusted(job: JsValue, listener: &Closure<dyn Fn(JsValue)>) -> Function;
}

#[derive(Serialize)]
struct Job<'a> {
    code: &'a str,
    fields: [&'static str; 3],
    #[serde(with = "serde_wasm_bindgen::preserve")]
    questions: JsValue,
    bytes: usize,
    seconds: usize,
}

/// Dropping it ends the code's run.
pub struct Sandbox {
    stop: Function,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Sandbox {
    /// `None` for a request that is the solver's to answer, or to refuse.
    pub fn start(request: &Request, ticket: u32, tell: Listener) -> Option<Self> {
        let Request::Lab(question) = request else { return None };
        let ((code, detail), subject) = (question.code()?, question.subject().ok()?);
        let (questions, count, bytes) = match &subject {
            Subject::Greed(rules) => {
                let loops = positions::of_greed(&detail.questions(rules).ok()?);
                (to_js(&loops), loops.count, loops.count.div_ceil(8))
            }
            Subject::Cards(rules) => {
                let positions = positions::of_cards(rules);
                (to_js(&positions), positions.len(), positions.len())
            }
        };
        let seconds = LEAST_SECONDS + count / POSITIONS_A_SECOND;
        let job = to_js(&Job { code, fields: subject.fields(), questions, bytes, seconds });
        let listener = Closure::new(move |outcome: JsValue| {
            let strategy = match outcome.dyn_into::<Uint8Array>() {
                Ok(answers) => subject.accept(answers.to_vec(), detail),
                Err(fault) => {
                    Err(serde_wasm_bindgen::from_value::<Fault>(fault).unwrap_or_default())
                }
            };
            tell(ticket, News::Reply(Answer::Strategy(strategy).into()));
        });
        Some(Self { stop: run_untrusted(job, &listener), _listener: listener })
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
