//! What JavaScript can call; see www/js.

mod cards;
mod convert;
mod events;
mod exercise;
mod game;
mod greed;
mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = glue)]
    fn panicked(message: &str);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}
