//! The object that a worker steps through its requests.

use js_sys::Float32Array;
use push_your_luck::Step;
use solver::{Reply, Service};
use wasm_bindgen::prelude::*;

use super::convert::{read, to_js};

#[wasm_bindgen]
#[derive(Default)]
pub struct Solver(Service);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn begin(&mut self, request: JsValue) {
        self.0.begin(read("the argument", request));
    }

    /// A number while there is more to do: the share done.
    pub fn step(&mut self) -> JsValue {
        match self.0.step() {
            Step::Working(share) => share.into(),
            Step::Done(Reply::Table(table)) => Float32Array::from(&table[..]).into(),
            Step::Done(reply) => to_js(&reply),
        }
    }
}
