//! One table's connection to its solver.

use solver::{News, Reply, Request};
use wasm_bindgen::prelude::*;

use super::glue::{self, Line};
use crate::app::Message;
use crate::dom::Mailbox;
use crate::json;

pub struct SolverLine {
    line: Line,
    _listener: Closure<dyn Fn(u32, JsValue)>,
}

impl SolverLine {
    pub fn open(mailbox: Mailbox) -> Self {
        let listener = Closure::new(move |ticket, news: JsValue| {
            let news = match news.as_f64() {
                Some(share) => News::Progress(share as f32),
                None => {
                    News::Reply(serde_wasm_bindgen::from_value(news).unwrap_or(Reply::Unavailable))
                }
            };
            mailbox.post(Message::Solver { ticket, news });
        });
        Self { line: glue::open_solver(&listener), _listener: listener }
    }

    pub fn ask(&self, ticket: u32, request: Option<&Request>) {
        self.line.ask(ticket, &json::to_js(&request));
    }
}

impl Drop for SolverLine {
    fn drop(&mut self) {
        self.line.close();
    }
}
