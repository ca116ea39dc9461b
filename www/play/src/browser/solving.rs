//! Takes the app's requests to the solver, and its news back.

use std::marker::PhantomData;
use std::rc::Rc;

use platform::browser::Worker;
use platform::json;
use serde::de::DeserializeOwned;
use solver::{News, Reply, Request};
use wasm_bindgen::JsValue;

/// Gets a request's ticket, and news of it.
pub type Listener = Rc<dyn Fn(u32, News)>;

pub trait Solver {
    /// Replaces the pending request. `None` only cancels it.
    fn ask(&mut self, ticket: u32, request: Option<&Request>, listener: Listener);
}

/// Opens its worker when it is first asked. `R` lists the replies that it can read.
pub struct WorkerSolver<R>(Option<Worker>, PhantomData<R>);

impl<R> Default for WorkerSolver<R> {
    fn default() -> Self {
        Self(None, PhantomData)
    }
}

impl<R: DeserializeOwned + Into<Reply>> Solver for WorkerSolver<R> {
    fn ask(&mut self, ticket: u32, request: Option<&Request>, listener: Listener) {
        let post = move |ticket, news| listener(ticket, read::<R>(news));
        self.0.get_or_insert_with(|| Worker::open(post)).ask(ticket, &json::to_js(&request));
    }
}

fn read<R: DeserializeOwned + Into<Reply>>(news: JsValue) -> News {
    match (news.as_f64(), news.as_string().as_deref()) {
        (Some(share), _) => News::Progress(share as f32),
        (_, Some("Stalled")) => News::Stalled,
        (_, Some("Available")) => News::Available,
        _ => News::Reply(serde_wasm_bindgen::from_value(news).map_or(Reply::Unavailable, R::into)),
    }
}
