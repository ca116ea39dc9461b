//! The object that a worker steps through its requests.

use std::rc::Rc;

use js_sys::Float32Array;
use push_your_luck::Step;
use solver::{Reply, Service, TableCache};
use wasm_bindgen::prelude::*;

use super::convert::{read, to_js};

#[wasm_bindgen]
extern "C" {
    /// See www/js/solved-tables.js.
    pub type StoredTables;

    #[wasm_bindgen(method, js_name = lookUp)]
    fn begin_look_up(this: &StoredTables, key: &str);

    #[wasm_bindgen(method, js_name = takeFound)]
    fn found(this: &StoredTables, key: &str) -> Option<Vec<f32>>;

    #[wasm_bindgen(method, js_name = save)]
    fn store(this: &StoredTables, key: &str, table: &[f32]);
}

impl TableCache for StoredTables {
    fn look_up(&self, key: &str) {
        self.begin_look_up(key);
    }

    fn take_found(&self, key: &str) -> Option<Vec<f32>> {
        self.found(key)
    }

    fn save(&self, key: &str, table: &[f32]) {
        self.store(key, table);
    }
}

#[wasm_bindgen]
pub struct Solver(Service);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(tables: StoredTables) -> Self {
        Self(Service::with_cache(Rc::new(tables)))
    }

    pub fn begin(&mut self, request: JsValue) {
        self.0.begin(read("the argument", request));
    }

    /// Work between requests. False when there is no more.
    pub fn refine(&mut self) -> bool {
        self.0.refine()
    }

    /// A number while there is more to do: the share done.
    pub fn step(&mut self) -> JsValue {
        match self.0.step() {
            Step::Working(share) => share.into(),
            Step::Done(Reply::Solution(table)) => Float32Array::from(&table[..]).into(),
            Step::Done(reply) => to_js(&reply),
        }
    }
}
